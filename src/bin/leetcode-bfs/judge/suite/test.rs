//! One case, and its right answer.

use crate::problems::Problem;
use crate::value::Case;
use crate::value::Value;

pub struct Test {
    pub case: Case,
    pub expected: Value,
    pub is_in_any_order: bool,
}

impl Test {
    pub fn new(problem: &Problem, case: Case) -> Self {
        Self { expected: problem.expected(&case), case, is_in_any_order: problem.is_in_any_order }
    }
}
