//! Puts verdicts into words. The first line is always the verdict alone.

mod accepted;
mod failed;
mod growth;

use super::compile::Library;
use super::verdict::{Judged, Verdict};
use crate::output::terminal::Colour;
use crate::output::text::{clip, excerpt, WIDTH};
use crate::problems::Problem;
pub use failed::verdict_of;

const MOST_ERROR_LINES: usize = 50;
const MOST_WARNINGS: usize = 3;
const MOST_PRINTED_LINES: usize = 20;

/// `next_steps` is a paragraph, or empty.
pub fn of(problem: &Problem, judged: &Judged, next_steps: &str) -> String {
    let Judged { library, verdict } = judged;
    let mut paragraphs = Vec::new();
    let mut printed = "";
    match verdict {
        Verdict::CompileError(advice) => {
            paragraphs.push(format!("{}\n{advice}", Colour::Red.paint("Compile Error")));
            paragraphs.push(errors(library));
        }
        Verdict::Accepted(passed) => {
            paragraphs = accepted::paragraphs(problem, &library.source, passed);
            if passed.slowest.is_none() {
                printed = &passed.prints;
            }
        }
        Verdict::Failed(failed) => {
            paragraphs = failed::paragraphs(problem, &library.source.name, failed);
            if !failed::is_blank(failed) {
                paragraphs.push(warnings(library));
            }
            printed = &failed.prints;
        }
    }
    paragraphs.push(next_steps.to_owned());
    if !printed.trim().is_empty() {
        paragraphs.push(format!("It printed:\n{}", excerpt(printed, MOST_PRINTED_LINES)));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n")
}

pub fn errors(library: &Library) -> String {
    let own = library.errors().filter(|error| !error.is_about_glue);
    excerpt(&own.map(|error| error.text.as_str()).collect::<Vec<_>>().join("\n"), MOST_ERROR_LINES)
}

fn warnings(library: &Library) -> String {
    let source = &library.source;
    let mut warnings: Vec<_> = library
        .messages
        .iter()
        .filter_map(|warning| Some((warning.heading(), warning.line?)))
        .collect();
    // A result that is dropped or never read is likelier to be the fault than a matter of style.
    warnings.sort_by_key(|(heading, _)| {
        !["must be used", "never read"].iter().any(|it| heading.contains(it))
    });
    let mut text = String::new();
    for (heading, line) in warnings.iter().take(MOST_WARNINGS) {
        let code = source.text.lines().nth(line - 1).unwrap_or_default().trim();
        let place = format!("  {}:{line}: ", source.name);
        let room = WIDTH.saturating_sub(place.chars().count()).max(30);
        text += &format!("{}\n{place}{}\n", clip(heading, WIDTH), clip(code, room));
    }
    if warnings.len() > MOST_WARNINGS {
        text += &format!("… and {} more\n", warnings.len() - MOST_WARNINGS);
    }
    text
}
