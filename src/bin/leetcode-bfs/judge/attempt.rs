//! An attempt that is ready to run, and what stops the judge from accepting it.

use super::compile::{Compiler, Source};
use super::run::{Failure, Outcome, Program};
use super::suite::{Test, TestGroup};
use crate::error::Error;
use crate::problems::Problem;
use crate::value::Case;

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub program: &'a Program,
    /// This builds the attempt in other ways, and builds the interview answer to time beside it.
    pub compiler: &'a Compiler<'a>,
}

/// The result of a step that calls the attempt. Any call may fail, whatever it was made for.
pub type Checked<T> = Result<T, Stop>;

pub enum Stop {
    Failed(Box<FailedCall>),
    /// The judge could not do its work.
    Trouble(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Trouble(error)
    }
}

pub struct FailedCall {
    pub origin: Origin,
    pub case: Case,
    /// The case of the call before it.
    pub previous: Option<Case>,
    pub failure: Failure,
}

/// Why a call was made.
pub enum Origin {
    Test {
        index: usize,
        group: TestGroup,
    },
    Timing,
    /// The judge was looking for prints, overflows or costly lines.
    Inspection,
}

/// Stops the judging if a run on `tests` ended in a wrong answer, a panic or a crash. A limit is
/// left to the caller, since runs outside the suite have limits of their own.
pub fn check(outcome: Outcome, tests: &[&Test], origin: Origin) -> Checked<Outcome> {
    match outcome.failure {
        Some(failure) if !failure.is_a_limit() => {
            let (passed, rest) = tests.split_at(outcome.times.len());
            let previous = passed.last().map(|test| test.case.clone());
            let call = FailedCall { origin, case: rest[0].case.clone(), previous, failure };
            Err(Stop::Failed(Box::new(call)))
        }
        _ => Ok(outcome),
    }
}
