//! What follows an Accepted.

use super::{attempt, progress};
use crate::args::Args;
use crate::judge::compile::Source;
use crate::output::shell::{shell_word, suggestion};
use crate::output::terminal::note;
use crate::output::text::wrap;
use crate::problems::{self, Problem};

/// Also records the progress, if the attempt has passed all the tests.
pub fn next_steps(problem: &Problem, args: &Args, judged: &Source) -> String {
    let file = attempt::find(problem, args);
    let number = problem.number;
    let subject = match &args.approach {
        Some(name) => format!("{number} --approach {name}"),
        None => format!("{number} {}", shell_word(&file)),
    };
    if args.input.is_some() {
        let command = suggestion(&format!("judge {subject}"));
        return format!("Next, judge it on all the tests:\n  {command}\n");
    }
    if args.approach.is_none() {
        if let Err(error) = progress::record(problem, &file, &judged.text) {
            note(&format!("`list` will not show this Accepted, which cannot be recorded: {error}"));
        }
    }
    let paste = suggestion(&format!("paste {subject}"));
    let editorial = suggestion(&format!("show {number} --editorial"));
    let mut text = format!(
        "Next, print it, and replace all the text in LeetCode's editor with it:\n  {paste}\n\
        Then read the editorial:\n  {editorial}\n"
    );
    if let Some(next) = problems::after(problem) {
        text += &wrap(&format!("The next problem of the course is {}:", next.statement.title));
        text += &format!("  {}\n", suggestion(&format!("start {}", next.number)));
    }
    text
}
