//! `hint`: one of a statement's hints.

use crate::args::Args;
use crate::error::{Error, Result};
use crate::output::shell::suggestion;
use crate::output::terminal::print;
use crate::output::text::wrap;
use crate::problems::Problem;

pub fn hint(problem: &Problem, args: &Args) -> Result<()> {
    let hints = &problem.statement.hints;
    let wanted = args.hint.unwrap_or(1);
    let number = problem.number;
    let count = hints.len();
    let Some((title, text)) = wanted.checked_sub(1).and_then(|i| hints.get(i)) else {
        return Err(Error::new(format!("{number} has hints 1 to {count}, and no hint {wanted}")));
    };
    let (next, command) = if wanted < count {
        ("For the next:", format!("hint {number} {}", wanted + 1))
    } else {
        ("That is the last. To give up and read the answer:", format!("show {number} --editorial"))
    };
    let text = wrap(text);
    let command = suggestion(&command);
    print(&format!("Hint {wanted} of {count}. {title}\n\n{text}\n{next}\n  {command}\n"))
}
