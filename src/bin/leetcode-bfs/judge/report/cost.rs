//! How an attempt's time grows, and the lines at which its time or memory goes.

use crate::judge::compile::Source;
use crate::judge::measure::{CostlyLine, CostlyLines, Curve, Growth, Resource};
use crate::output::text::wrap;
use crate::problems::Problem;

pub fn growth(problem: &Problem, curve: &Curve) -> String {
    let Some(growth) = curve.growth() else { return String::new() };
    let place = curve.probe.place;
    let unit = problem.domain.unit();
    let ratio = format!("twice the {unit} take {:.1} times as long", curve.series.power().exp2());
    let law = match growth {
        Growth::Linear => format!("linear {place}"),
        Growth::Between => format!("{place}, {ratio}"),
        Growth::QuadraticOrWorse => format!("quadratic or worse {place}: {ratio}"),
        Growth::Exponential => format!("exponential {place}"),
    };
    wrap(&format!("Growth: {law}"))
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
        // A full list grows at whichever line adds the next item, however few that line adds.
        Resource::Memory => "The memory in use grows at:\n".to_owned(),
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
