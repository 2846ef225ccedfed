//! What was measured of a test that ran out of time or memory.

use super::{cost, count, reasons};
use crate::judge::compile::Source;
use crate::judge::explain::{Diagnosis, FailedTest, Findings, Overrun};
use crate::judge::measure::Count;
use crate::judge::run::{Failure, TIME_LIMIT};
use crate::output::shell::suggestion;
use crate::output::text::{time, wrap, WIDTH};
use crate::problems::Problem;
use crate::value::written;

const PUSHES_FIRST: &str = "Look at the pushes first, since each item adds to the cost.\n";
const PRINTS: &str = "It prints, and a `println!` or `dbg!` inside the search can cost far more \
    than the step that it reports.";

pub fn paragraphs(
    problem: &Problem,
    source: &Source,
    failed: &FailedTest,
    overrun: &Overrun,
) -> Vec<String> {
    let mut paragraphs = Vec::new();
    paragraphs.extend(overrun.count.iter().map(|it| count::paragraph(problem, source, it)));
    let is_out_of_time = failed.failure == Failure::OutOfTime;
    paragraphs.push(match &overrun.diagnosis {
        Diagnosis::FailsWhenTiny if is_out_of_time => {
            wrap("Growth: endless or very slow, since even this tiny input is over the limit")
        }
        Diagnosis::FailsWhenTiny => wrap("Even this tiny input runs out of memory."),
        Diagnosis::Measured(curve) => cost::growth(problem, curve),
        Diagnosis::PassesAlone | Diagnosis::Unclear => String::new(),
    });
    let pushes_too_often = overrun.count.as_ref().is_some_and(Count::is_far_too_many);
    if let Some(costly) = &overrun.costly_lines {
        let advice = if pushes_too_often { PUSHES_FIRST } else { "" };
        paragraphs.push(cost::lines(source, costly) + advice);
    }
    // In these two cases, the report has given its reasons already.
    if !pushes_too_often && !matches!(overrun.diagnosis, Diagnosis::PassesAlone) {
        let command = suggestion("show rust queues-and-sets");
        let more = format!("To read about queues and sets:\n  {command}\n");
        paragraphs.push(reasons::for_overrun(overrun, &failed.failure) + &more);
    }
    // Prints cost time, but they take no memory and do not make a loop endless.
    let is_tiny = matches!(overrun.diagnosis, Diagnosis::FailsWhenTiny);
    if !failed.prints.is_empty() && is_out_of_time && !is_tiny {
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
