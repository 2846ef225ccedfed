//! The cases that a command is given, and the notes on them.

use std::path::Path;

use super::{attempt, files};
use crate::args::Args;
use crate::error::{Error, Result};
use crate::families::ladders::classic;
use crate::problems::{AnswerSize, Problem};
use crate::value::Case;

/// The cases in FILE, under the rule that was asked for.
pub fn load(problem: &Problem, args: &Args) -> Result<Vec<Case>> {
    if args.classic && problem.examples()[0].len() != 3 {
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
            let mut puzzle = crate::families::puzzle(case);
            classic::adapt(&mut puzzle);
            *case = puzzle.into();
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
    text.contains("impl Solution")
        || text.contains(&format!("fn {}(", problem.statement.signature.function))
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
    let mut notes = problem.domain.broken_constraints(case);
    if let AnswerSize::PastLeetCodesLimit(remark) = answer_size {
        notes.push(remark);
    }
    if case.len() == 3 {
        notes.extend(classic::remark(&crate::families::puzzle(case)));
    }
    notes
}
