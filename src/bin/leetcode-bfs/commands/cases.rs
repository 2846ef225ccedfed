//! The cases that a command is given, and the notes on them.

use std::path::Path;

use super::{attempt, files};
use crate::args::Args;
use crate::case::Case;
use crate::error::{Error, Result};
use crate::families::ladders::classic;
use crate::problems::{AnswerSize, Problem};

/// The cases in FILE, under the rule that was asked for.
pub fn load(problem: &Problem, args: &Args) -> Result<Vec<Case>> {
    if args.classic && !matches!(problem.examples()[0], Case::Puzzle(_)) {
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
        (loaded, _) => loaded?,
    };
    if args.classic {
        for case in &mut cases {
            if let Case::Puzzle(puzzle) = case {
                classic::adapt(puzzle);
            }
        }
    }
    Ok(cases)
}

fn is_an_attempt(problem: &Problem, file: &Path) -> bool {
    // A pipe cannot be read a second time.
    if !file.is_file() {
        return false;
    }
    let text = files::read_text(file).unwrap_or_default();
    text.contains("impl Solution") || text.contains(&format!("fn {}(", problem.statement.function))
}

/// Refuses an answer that is too big to build. All are checked before any is answered, so that a
/// refusal leaves standard output empty.
pub fn check_answer_sizes(problem: &Problem, cases: &[Case]) -> Result<Vec<AnswerSize>> {
    let mut sizes = Vec::new();
    for (number, case) in (1..).zip(cases) {
        match (problem.answer_size)(case) {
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
    let mut notes = problem.family.broken_constraints(case);
    if let AnswerSize::PastLeetCodesLimit(remark) = answer_size {
        notes.push(remark);
    }
    if let Case::Puzzle(puzzle) = case {
        notes.extend(classic::remark(puzzle));
    }
    notes
}
