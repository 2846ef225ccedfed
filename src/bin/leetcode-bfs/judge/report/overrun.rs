//! What was measured of a test that ran out of time or memory.

use super::cost::{self, likely_cause};
use crate::judge::compile::Source;
use crate::judge::explain::{Diagnosis, FailedTest, Findings, Overrun};
use crate::judge::run::{Failure, TIME_LIMIT};
use crate::output::text::{time, wrap, WIDTH};
use crate::problems::Problem;
use crate::value::written;

const ENDLESS: &str = "The search is stuck in a loop. That happens when nothing is marked as \
    visited, when the mark is never written (`==` for `=`) or never tested, or when a loop's \
    condition never changes.";
const ALWAYS_TOO_BIG: &str = "The size does not come from the input. Look for a table of a fixed, \
    huge size, or a loop that only adds.";
const PRINTS: &str = "It prints, and a `println!` or `dbg!` inside the search can cost far more \
    than the step that it reports.";

pub fn paragraphs(
    problem: &Problem,
    source: &Source,
    failed: &FailedTest,
    overrun: &Overrun,
) -> Vec<String> {
    let costly = overrun.costly_lines.as_ref();
    let lines_and = |advice: String| match costly {
        Some(costly) => cost::lines(source, costly, &advice),
        None => advice,
    };
    let mut paragraphs = match &overrun.diagnosis {
        Diagnosis::PassesAlone => vec![lines_and(String::new())],
        Diagnosis::Endless => vec![
            wrap("Growth: endless or very slow, since even this tiny input is over the limit"),
            lines_and(likely_cause(ENDLESS)),
        ],
        Diagnosis::AlwaysTooBig => vec![
            wrap("Growth: unclear, since it runs out of memory even on the simplest input"),
            lines_and(likely_cause(ALWAYS_TOO_BIG)),
        ],
        Diagnosis::Measured(curve) => {
            vec![cost::growth(problem, curve), cost::cause(source, Some(curve), costly)]
        }
        Diagnosis::Unclear => vec![
            wrap("Growth: unclear, since no shape that was timed accounts for this failure"),
            cost::cause(source, None, costly),
        ],
        Diagnosis::NothingToGrow => vec![
            wrap("Growth: not measured, since the judge has no growing inputs for this problem"),
            cost::cause(source, None, costly),
        ],
    };
    // Prints cost time, but they take no memory and do not make a loop endless.
    let is_endless = matches!(overrun.diagnosis, Diagnosis::Endless);
    if !failed.prints.is_empty() && failed.failure == Failure::OutOfTime && !is_endless {
        paragraphs.push(wrap(PRINTS));
    }
    // A longer input is only saved.
    let input = written(&failed.case);
    if input.lines().all(|line| line.len() <= WIDTH) {
        paragraphs.push(format!("The failing input:\n{input}"));
    }
    paragraphs
}

pub fn out_of_time(failed: &FailedTest) -> String {
    let mut text = format!("A test may take {} s of processor time.", TIME_LIMIT.as_secs());
    let Findings::Overrun(overrun) = &failed.findings else { return text };
    if let Some(taken) = overrun.time_alone.filter(|&taken| taken >= TIME_LIMIT) {
        text += &format!(" This one takes {}.", time(taken));
    }
    if overrun.is_a_near_miss {
        text += " That is a near miss, since no large test is far over the limit either. \
            LeetCode's own tests may be milder.";
    }
    text
}
