//! How an attempt's time grows, and the lines at which its time or memory goes.

use crate::judge::compile::Source;
use crate::judge::measure::{CostlyLine, CostlyLines, Curve, Growth, Point, Resource, PROBE_LIMIT};
use crate::judge::run::Failure;
use crate::output::text::{table, time, wrap};
use crate::problems::Problem;

const MOST_ROWS: usize = 4;
/// Each row of the table is at least this many times quicker than the one below it.
const LEAST_STEP: u32 = 3;

/// The law, and the times that show it.
pub fn growth(problem: &Problem, curve: &Curve) -> String {
    let place = curve.probe.place;
    let unit = problem.domain.unit();
    let ratio = format!("twice the {unit} take {:.1} times as long", curve.power.exp2());
    let law = match curve.growth {
        Growth::Linear => format!("linear {place}"),
        Growth::Between => format!("{place}, {ratio}"),
        Growth::QuadraticOrWorse => format!("quadratic or worse {place}: {ratio}"),
        Growth::Exponential => format!("exponential {place}"),
    };
    wrap(&format!("Growth: {law}")) + &times(problem, &curve.points)
}

pub fn lines(source: &Source, costly: &CostlyLines) -> String {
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
        Resource::Time => {
            let input = costly.other_input.as_ref().map(|it| format!(", on another input ({it})"));
            let input = input.unwrap_or_default();
            wrap(&format!("In an unoptimised build{input}, this is where the time goes:"))
        }
        Resource::Memory => "Where the memory goes:\n".to_owned(),
    };
    for line in &costly.lines {
        text += &entry(line, "");
    }
    if let Some(caller) = &costly.caller {
        text +=
            &entry(caller, &format!(", including line {}, which it calls", costly.lines[0].number));
    }
    text
}

fn times(problem: &Problem, points: &[Point]) -> String {
    let heading = ["", "other input", "this attempt", "interview answer"];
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
