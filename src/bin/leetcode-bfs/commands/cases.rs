//! The cases that a command is given, and the notes on them.

use std::path::Path;

use super::{attempt, files};
use crate::args::Args;
use crate::error::{Error, Result};
use crate::output::shell::{shell_word, suggestion};
use crate::problems::{AnswerSize, Problem};
use crate::value::Case;

/// The cases in FILE, under the rule that was asked for. `command` is the one that asks.
pub fn load(command: &str, problem: &Problem, args: &Args) -> Result<Vec<Case>> {
    if args.classic && problem.extras.classic.is_none() {
        let number = problem.number;
        let cause = format!("--classic is a rule for word ladders, and {number} has only one rule");
        return Err(Error::new(cause));
    }
    let mut cases = match (files::load(problem, args.file.as_deref()), &args.file) {
        (Err(_), Some(file)) if is_an_attempt(problem, file) => {
            return Err(Error::new(format!(
                "{} is an attempt, and this command takes an input. To run the attempt on an input \
                of your own, save that in a file:\n  {} --input input.txt",
                file.display(),
                attempt::command("judge", problem, args)
            )));
        }
        (Err(Error::Message(cause)), Some(file)) if !file.exists() && file != Path::new("-") => {
            let command = suggestion(&format!("{command} {}", problem.number));
            return Err(Error::new(format!(
                "{cause}\nTo give the input itself, leave out FILE and paste it when you are asked, \
                or pipe it in:\n  echo {} | {command}",
                shell_word(file)
            )));
        }
        (loaded, _) => loaded?,
    };
    if let (true, Some(classic)) = (args.classic, &problem.extras.classic) {
        cases.iter_mut().for_each(classic.adapt);
    }
    Ok(cases)
}

fn is_an_attempt(problem: &Problem, file: &Path) -> bool {
    // A pipe cannot be read a second time.
    if !file.is_file() {
        return false;
    }
    let text = files::read_text(file).unwrap_or_default();
    text.contains("impl Solution")
        || text.contains(&format!("fn {}(", problem.statement.signature.function))
}

/// Refuses an answer that is too big to build. All are checked before any is answered, so that a
/// refusal leaves standard output empty.
pub fn check_answer_sizes(problem: &Problem, cases: &[Case]) -> Result<Vec<AnswerSize>> {
    let mut sizes = Vec::new();
    for (number, case) in (1..).zip(cases) {
        match problem.size_of_answer(case) {
            AnswerSize::TooBigToBuild(cause) if cases.len() > 1 => {
                return Err(Error::new(format!("case {number}: {cause}")));
            }
            AnswerSize::TooBigToBuild(cause) => return Err(Error::new(cause)),
            size => sizes.push(size),
        }
    }
    Ok(sizes)
}

pub fn oddities(problem: &Problem, case: &Case, answer_size: AnswerSize) -> Vec<String> {
    let mut notes = problem.broken_constraints(case);
    if let AnswerSize::PastLeetCodesLimit(remark) = answer_size {
        notes.push(remark);
    }
    notes.extend(problem.extras.classic.as_ref().and_then(|classic| (classic.remark)(case)));
    notes
}
