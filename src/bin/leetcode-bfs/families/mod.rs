//! The kinds of input: boards, and ladders. A family never asks which problem it serves.

pub mod boards;
mod cuts;
pub mod ladders;
#[cfg(test)]
mod reading_tests;

use std::sync::Arc;

use crate::answer::Answer;
use crate::case::Case;
use crate::generate::Rng;
use crate::input::{self, Notes, Parsed, Syntax, Value};
use cuts::Cut;

/// The most rows or words in a case: what fits in 2 GiB.
const MAX_STRINGS: usize = 17_000_000;

/// A value of a type that implements this holds one problem's limits.
pub trait Family: Sync {
    fn syntax(&self) -> Syntax;

    fn read<'a>(&self, values: &[Value<'_, 'a>], notes: &mut Notes<'a>) -> Parsed<'a, Vec<Case>>;

    /// The case as LeetCode's testcase box holds it.
    fn write(&self, case: &Case) -> String;

    /// Its size, such as "3×4" or "6 words of 3 letters".
    fn describe(&self, case: &Case) -> String;

    /// One sentence for each of LeetCode's constraints that the case breaks.
    fn broken_constraints(&self, case: &Case) -> Vec<String>;

    /// Every tiny case, then random ones.
    fn small_tests(&self, rng: &mut Rng) -> Vec<Tests>;

    /// Ways to make the case smaller, the boldest first. Some may break the constraints.
    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>>;

    /// The case, its answer and what an attempt gave, within one screen.
    fn compare(&self, case: &Case, expected: &Answer, actual: Option<&Answer>) -> String;
}

impl dyn Family {
    /// At least one case and any notes on how it was read, or the cause and the place of a fault.
    pub fn parse(&self, bytes: Vec<u8>) -> Result<(Vec<Case>, Vec<String>), String> {
        let (syntax, mut cases) = (self.syntax(), Vec::new());
        let notes = input::parse(bytes, &syntax, |values, notes| {
            self.read(values, notes).map(|read| {
                if cases.is_empty() {
                    cases = read
                } else {
                    cases.extend(read)
                }
            })
        })?;
        if cases.is_empty() {
            return Err(format!("the input is empty. For example, try: {}", syntax.sample));
        }
        Ok((cases, notes))
    }

    /// For a text of our own.
    pub fn cases_in(&self, text: &str) -> Vec<Case> {
        self.parse(text.into()).expect("our own text is valid input").0
    }
}

/// How `trace` shows a search.
#[derive(Clone, Copy)]
pub enum View {
    Text,
    /// Each step, and then the finished search.
    TextWithSteps,
    Picture,
    MovingPicture,
}

/// Some of the judge's tests.
pub struct Tests {
    pub name: String,
    /// Completes "It is …".
    pub shape: String,
    pub cases: Vec<Case>,
    /// The same shape at other sizes.
    pub probe: Option<Probe>,
}

impl Tests {
    pub fn new(name: &str, shape: &str, cases: Vec<impl Into<Case>>) -> Self {
        let cases = cases.into_iter().map(Into::into).collect();
        Self { name: name.to_owned(), shape: shape.to_owned(), cases, probe: None }
    }

    pub fn one(name: &str, shape: &str, case: impl Into<Case>) -> Self {
        Self::new(name, shape, vec![case])
    }
}

type Grow = dyn Fn(&mut Rng) -> Vec<Case> + Send + Sync;

/// One shape at growing sizes, on which the judge measures how an attempt's time grows.
#[derive(Clone)]
pub struct Probe {
    /// Such as "in a corridor".
    pub place: &'static str,
    pub cases: Arc<Grow>,
    /// The mistakes that behave so here, and on none of the problem's probes before this one.
    pub if_exponential: &'static str,
    /// A shape that stays small is only there to show an exponential time.
    pub reaches_full_size: bool,
}
