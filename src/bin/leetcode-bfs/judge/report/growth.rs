//! How an attempt's time grows, and the mistakes that behave so.

use std::time::Duration;

use crate::case::{Case, Puzzle};
use crate::judge::failure::{Failed, PATIENT};
use crate::judge::growth::{Curve, Diagnosis, Point};
use crate::judge::run::Failure;
use crate::judge::series::{Growth, PROBING};
use crate::output::text::{hang, table, time, wrap};
use crate::problems::Problem;

const MOST_ROWS: usize = 4;
const MOST_INPUT_LINES: usize = 3;
/// The waste shows where the attempt takes this many times as long as the interview answer.
const WASTE: u32 = 5;

const ENDLESS: &str = "It does not finish even on this tiny input, so the search goes round in a \
    loop. That happens when nothing is marked as visited, when the mark is never written (`==` for \
    `=`) or never tested, or when a loop's condition never changes.";
const ALWAYS_TOO_BIG: &str = "It runs out of memory even on the simplest input, so the size does \
    not come from the input. Look for a table of a fixed, huge size, or a loop that only adds.";
const UNCLEAR: &str = "None stands out, as the times on these shapes do not account for the \
    failure. Try parts of the failing input with `judge --input`, to find what sets it off.";
const PRINTS: &str = "It prints, and a `println!` or `dbg!` inside the search costs far more than \
    the step that it reports.";
const PRINTS_TOO_MUCH: &str = "It prints, and printing the queue or the whole input at each step \
    is enough to cause that. Remove the prints, and judge it again.";
const COSTLY_STEPS: &str = "Look inside the search for a print, or for a big allocation, copy or \
    loop of a fixed size.";

pub fn of_failure(problem: &Problem, failed: &Failed, diagnosis: &Diagnosis) -> Vec<String> {
    let mut paragraphs = match diagnosis {
        Diagnosis::Measured(curve) => of_curve(problem, curve, !failed.prints.is_empty()),
        &Diagnosis::Endless(interview) => {
            let point = Point {
                case: failed.case.clone(),
                attempt: Err(failed.failure.clone()),
                interview,
            };
            let rows = rows(problem, &[&point], PATIENT.limit_millis);
            vec![format!("Growth: endless\n{rows}"), likely_cause(ENDLESS)]
        }
        Diagnosis::AlwaysTooBig => {
            vec!["Growth: unclear\n".to_owned(), likely_cause(ALWAYS_TOO_BIG)]
        }
        Diagnosis::Unsettled => vec!["Growth: unclear\n".to_owned(), likely_cause(UNCLEAR)],
    };
    let waste = match diagnosis {
        Diagnosis::Measured(curve) => waste(curve),
        _ => None,
    };
    let whole = || Some(format!("The failing input:\n{}", small(&failed.case)?));
    paragraphs.extend(waste.or_else(whole));
    paragraphs
}

pub fn of_curve(problem: &Problem, curve: &Curve, prints: bool) -> Vec<String> {
    let Curve { growth, probe, contrast, points, .. } = curve;
    let place = probe.place;
    let but = contrast.map(|place| format!(", but only in proportion {place}"));
    let but = but.unwrap_or_default();
    let (name, cause) = match growth {
        Growth::Exponential => {
            ("exponential", format!("The time explodes {place}{but}. {}", probe.if_exponential))
        }
        Growth::Quadratic => {
            let unit = if matches!(points[0].case, Case::Board(_)) { "cells" } else { "words" };
            let measured =
                format!("The time grows about as the square of the number of {unit} {place}");
            let cause =
                if prints { PRINTS_TOO_MUCH } else { probe.if_quadratic.unwrap_or_default() };
            ("quadratic", format!("{measured}{but}. {cause}"))
        }
        Growth::Linear => {
            let measured =
                "The time grows only in proportion to the size, but each step costs too much.";
            ("linear", format!("{measured} {}", if prints { PRINTS } else { COSTLY_STEPS }))
        }
        Growth::Unclear if prints => ("unclear", format!("The times do not settle it. {PRINTS}")),
        Growth::Unclear => ("unclear", UNCLEAR.to_owned()),
    };

    // From the biggest down, each a good deal quicker than the last.
    let mut shown: Vec<&Point> = Vec::new();
    for point in points.iter().rev() {
        let is_apart = |last: &&Point| match (&point.attempt, &last.attempt) {
            (Ok(smaller), Ok(bigger)) => *smaller * 3 < *bigger,
            _ => true,
        };
        if shown.len() < MOST_ROWS && shown.first().map_or(true, is_apart) {
            shown.insert(0, point);
        }
    }
    let rows = rows(problem, &shown, PROBING.limit_millis);
    vec![format!("Growth: {name} {place}\n{rows}"), likely_cause(&cause)]
}

fn rows(problem: &Problem, points: &[&Point], limit_millis: usize) -> String {
    let mut rows =
        vec![["", "size", "this attempt", "interview answer"].map(String::from).to_vec()];
    for Point { case, attempt, interview } in points {
        let attempt = match attempt {
            Ok(taken) => time(*taken),
            Err(Failure::OutOfMemory) => "out of memory".to_owned(),
            Err(_) => format!("over {}", time(Duration::from_millis(limit_millis as u64))),
        };
        rows.push(vec![String::new(), problem.family.describe(case), attempt, time(*interview)]);
    }
    table(&rows, 1)
}

fn likely_cause(text: &str) -> String {
    wrap(&format!("Likely cause: {text}"))
}

/// The biggest input that is short enough to show, if the attempt already lags on it.
fn waste(curve: &Curve) -> Option<String> {
    let shown =
        |point: &Point| Some((*point.attempt.as_ref().ok()?, point.interview, small(&point.case)?));
    let (attempt, interview, input) = curve.points.iter().rev().find_map(shown)?;
    let times = format!("{} against {}", time(attempt), time(interview));
    let shows = curve.growth != Growth::Unclear
        && attempt > (interview * WASTE).max(Duration::from_micros(10));
    shows.then(|| format!("The waste already shows on this small input, at {times}:\n{input}"))
}

/// The case in a form that `run` and `trace` read, if that is short.
fn small(case: &Case) -> Option<String> {
    let lines = match case {
        Case::Board(board) => hang("  ", &board.0.join("/ ")).replace("/ ", "/"),
        Case::Puzzle(Puzzle { begin, end, words }) => {
            hang("  ", &format!("begin = {begin}, end = {end}, list = {}", words.join(" ")))
        }
    };
    (lines.lines().count() <= MOST_INPUT_LINES).then_some(lines)
}
