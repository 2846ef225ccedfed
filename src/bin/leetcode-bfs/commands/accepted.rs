//! What follows an Accepted.

use super::attempt;
use crate::args::Args;
use crate::judge::compile::Source;
use crate::output::shell::{shell_word, suggestion};
use crate::output::text::wrap;
use crate::problems::{self, Problem};

pub fn next_steps(problem: &Problem, args: &Args, _judged: &Source) -> String {
    let number = problem.number;
    let subject = match &args.approach {
        Some(name) => format!("{number} --approach {name}"),
        None => format!("{number} {}", shell_word(&attempt::find(problem, args))),
    };
    if args.input.is_some() {
        let command = suggestion(&format!("judge {subject}"));
        return format!("Next, judge it on all the tests:\n  {command}\n");
    }
    let paste = suggestion(&format!("paste {subject}"));
    let mut text = format!("Next, print it for LeetCode's editor:\n  {paste}\n");
    text +=
        &format!("Then read the editorial.\n  See problems/{}/editorial.md\n", problem.folder());
    if let Some(next) = problems::after(problem) {
        text += &wrap(&format!("The next problem of the course is {}:", next.statement.title));
        text += &format!("  {}\n", suggestion(&format!("start {}", next.number)));
    }
    text
}
