//! How an attempt's time grows, and the lines at which its time or memory goes.

use crate::judge::compile::Source;
use crate::judge::measure::{CostlyLine, CostlyLines, Curve, Growth, Point, Resource, PROBE_LIMIT};
use crate::judge::run::Failure;
use crate::output::text::{table, time, wrap};
use crate::problems::Problem;

const MOST_ROWS: usize = 4;
/// Each row of the table is at least this many times quicker than the one below it.
const LEAST_STEP: u32 = 3;

const HOW_TO_READ_TIME: &str = "A copy or a scan there is the cause; if these lines are only the \
    search's own loop, the search is being run again and again.";
const HOW_TO_READ_MEMORY: &str = "The memory in use rose at these lines. Look there for a copy, \
    or for a list that only grows.";
const LINK: &str = "  See problems/rust.md#queues-and-sets\n";
const WITHOUT_LINES: &str = "The judge could not measure which line is costly. Look inside the \
    search for copying, such as `clone()`, and for a scan, such as `remove(0)` or `contains` on a \
    `Vec`.";

/// The law, and the times that show it.
pub fn growth(problem: &Problem, curve: &Curve) -> String {
    let place = curve.probe.place;
    let unit = problem.domain.unit();
    let ratio = format!("twice the {unit} take {:.1} times as long", curve.power.exp2());
    let law = match curve.growth {
        Growth::Linear => format!("linear {place}, but each step costs too much"),
        Growth::Between => format!("{place}, {ratio}"),
        Growth::QuadraticOrWorse => format!("quadratic or worse {place}: {ratio}"),
        Growth::Exponential => format!("exponential {place}"),
    };
    wrap(&format!("Growth: {law}")) + &times(problem, &curve.points)
}

/// The costly lines and how to read them, or else the likely cause.
pub fn cause(source: &Source, curve: Option<&Curve>, costly: Option<&CostlyLines>) -> String {
    if let Some(costly) = costly {
        let how_to_read = match costly.resource {
            Resource::Time => HOW_TO_READ_TIME,
            Resource::Memory => HOW_TO_READ_MEMORY,
        };
        return lines(source, costly, &wrap(how_to_read));
    }
    match curve {
        Some(curve) if curve.growth == Growth::Exponential => {
            let mut measured = format!("The time explodes {}", curve.probe.place);
            if let Some(place) = curve.linear_place {
                measured += &format!(", but grows only in proportion {place}");
            }
            wrap(&format!("{measured}."))
        }
        _ => likely_cause(WITHOUT_LINES),
    }
}

pub fn likely_cause(text: &str) -> String {
    wrap(&format!("Likely cause: {text}"))
}

/// `advice` is whole lines, or empty.
pub fn lines(source: &Source, costly: &CostlyLines, advice: &str) -> String {
    let entry = |line: &CostlyLine, remark: &str| {
        let margin = match costly.resource {
            Resource::Time => format!(" {:>3}%  ", line.percent),
            Resource::Memory => "  ".to_owned(),
        };
        let indent = " ".repeat(margin.len());
        let code = source.line(line.number);
        format!("{margin}{}:{}{remark}\n{indent}{code}\n", source.name, line.number)
    };
    let mut text = match costly.resource {
        Resource::Time => "In an unoptimised build, this is where the time goes:\n".to_owned(),
        Resource::Memory => "Where the memory goes:\n".to_owned(),
    };
    for line in &costly.lines {
        text += &entry(line, "");
    }
    if let Some(caller) = &costly.caller {
        text += &entry(caller, &format!(", which calls line {}", costly.lines[0].number));
    }
    text + advice + LINK
}

fn times(problem: &Problem, points: &[Point]) -> String {
    let heading = ["", "size", "this attempt", "interview answer"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for point in well_apart(points) {
        let attempt = match point.attempt_time {
            Ok(taken) => time(taken),
            Err(Failure::OutOfMemory) => "out of memory".to_owned(),
            Err(_) => format!("over {}", time(PROBE_LIMIT)),
        };
        let size = problem.domain.describe(&point.test.case);
        rows.push(vec![String::new(), size, attempt, time(point.interview_time)]);
    }
    table(&rows, 1)
}

/// A few of the biggest points, in their order.
fn well_apart(points: &[Point]) -> Vec<&Point> {
    let mut shown: Vec<&Point> = Vec::new();
    for point in points.iter().rev() {
        let is_too_near =
            match (&point.attempt_time, shown.last().map(|bigger| &bigger.attempt_time)) {
                (Ok(time), Some(Ok(bigger))) => *time * LEAST_STEP >= *bigger,
                _ => false,
            };
        if !is_too_near && shown.len() < MOST_ROWS {
            shown.push(point);
        }
    }
    shown.reverse();
    shown
}
