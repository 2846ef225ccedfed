//! What the commands and the judge need from a kind of input.

use super::cuts::Cut;
use super::TestGroup;
use crate::generate::Rng;
use crate::input::{self, Refusal, Syntax};
use crate::value::Case;
use crate::value::Value;
use crate::value::Value as Answer;

/// A value of a type that implements this holds one problem's limits.
pub trait Family: Sync {
    fn syntax(&self) -> Syntax;

    fn check(&self, arguments: &[Value]) -> Result<(), Refusal>;

    fn case(&self, arguments: Vec<Value>) -> Case;

    /// The number that a solution's time grows with.
    fn size(&self, case: &Case) -> usize;

    /// What `size` counts, such as "cells".
    fn unit(&self) -> &'static str;

    /// Whether even trying every path through the case ends in a moment.
    fn is_tiny(&self, case: &Case) -> bool;

    /// Its size, such as "3×4" or "6 words of 3 letters".
    fn describe(&self, case: &Case) -> String;

    /// One sentence for each of LeetCode's constraints that the case breaks.
    fn broken_constraints(&self, case: &Case) -> Vec<String>;

    /// Every tiny case, then random ones.
    fn small_tests(&self, rng: &mut Rng) -> Vec<TestGroup>;

    /// Ways to make the case smaller, the boldest first. Some may break the constraints.
    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>>;

    /// The case, its answer and what an attempt gave, within one screen.
    fn compare(&self, case: &Case, expected: &Answer, actual: Option<&Answer>) -> String;
}

impl dyn Family {
    /// At least one case and any notes on how it was read, or the cause and the place of a fault.
    pub fn parse(&self, bytes: Vec<u8>) -> Result<(Vec<Case>, Vec<String>), String> {
        let (cases, notes) = input::read(bytes, &self.syntax(), &|case| self.check(case))?;
        let cases = cases.into_iter().map(|arguments| self.case(arguments)).collect();
        Ok((cases, notes))
    }

    /// For a text of our own.
    pub fn cases_in(&self, text: &str) -> Vec<Case> {
        self.parse(text.into()).expect("our own text is valid input").0
    }
}
