//! One case, and its right answer.

use crate::answer::Answer;
use crate::case::Case;
use crate::problems::Problem;

pub struct Test {
    pub case: Case,
    pub expected: Answer,
}

impl Test {
    pub fn new(problem: &Problem, case: Case) -> Self {
        Self { expected: (problem.expected)(&case), case }
    }
}
