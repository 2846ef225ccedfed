//! Puts verdicts into words. The first line is always the verdict alone.

mod accepted;
mod cost;
mod count;
mod failed;
mod messages;
mod overrun;
mod reasons;
mod steps;

use super::compile::Compiled;
use super::review::Review;
use super::Verdict;
use crate::output::colour::Colour;
use crate::output::text::excerpt;
use crate::problems::Problem;
pub use failed::{is_blank, verdict_of};
pub use messages::errors;
pub use steps::steps;

const MOST_PRINTED_LINES: usize = 20;

/// `next_steps` is a paragraph, or empty.
pub fn of(problem: &Problem, compiled: &Compiled, verdict: &Verdict, next_steps: &str) -> String {
    let mut paragraphs = Vec::new();
    let mut printed = "";
    match verdict {
        Verdict::CompileError { advice } => {
            paragraphs.push(format!("{}\n{advice}", Colour::Red.paint("Compile Error")));
            paragraphs.push(errors(compiled));
        }
        Verdict::Accepted { run, review } => {
            paragraphs = accepted::paragraphs(problem, compiled, run, review);
            if let Review::Given { prints } = review {
                printed = prints;
            }
        }
        Verdict::Failed(failed) => {
            paragraphs = failed::paragraphs(problem, &compiled.source, failed);
            if !failed::is_blank(failed) {
                paragraphs.push(messages::warnings(compiled));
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
