//! What the commands need of a family of problems: boards, or ladders.

pub mod boards;
pub mod ladders;
#[cfg(test)]
mod reading_tests;

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

use leetcode_bfs::Role;

use crate::answer::Answer;
use crate::error::Result;
use crate::generate::Rng;
use crate::input::{self, Parsed, Syntax, Value};

/// A value of a type that implements this holds what differs between the family's two problems.
pub trait Family: Sync + 'static {
    type Case: Clone + Debug + Eq + Hash + Send + Sync;

    const SYNTAX: Syntax;

    /// A short input, to show in a message.
    fn sample(&self) -> String;

    fn read<'a>(&self, values: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Self::Case>>;

    /// The case as LeetCode's testcase box holds it.
    fn write(case: &Self::Case) -> String;

    /// The rows of a board; or the two ends, then the list.
    fn strings(case: &Self::Case) -> Vec<String>;

    /// Its size, such as "3×4" or "6 words of 3 letters".
    fn describe(case: &Self::Case) -> String;

    /// One sentence for each of LeetCode's constraints that the case breaks.
    fn broken_constraints(&self, case: &Self::Case) -> Vec<String>;

    /// Refuses a case whose answer is too big to build.
    fn check_answer_size(&self, _case: &Self::Case) -> Result<()> {
        Ok(())
    }

    /// How deep an approach in this role may recurse on the case.
    fn recursion_depth(&self, case: &Self::Case, role: Role) -> usize;

    /// Rewrites a case so that today's rule gives the classic rule's answer, if there are two
    /// rules.
    const CLASSIC: Option<fn(&mut Self::Case)> = None;

    /// A remark on a case whose answer may surprise.
    fn surprise(_case: &Self::Case) -> Option<String> {
        None
    }

    /// The answer of the reference search, which shares no code with the solutions.
    fn expected(&self, case: &Self::Case) -> Answer;

    /// Every tiny case, then random ones.
    fn small_tests(&self, rng: &mut Rng) -> Vec<Tests<Self::Case>>;

    /// One case each, at LeetCode's limits.
    fn large_tests(&self, rng: &mut Rng) -> Vec<Tests<Self::Case>>;

    /// Ways to make the case smaller, the boldest first. Some may break the constraints.
    fn cuts<'c>(&'c self, case: &'c Self::Case) -> Vec<Cut<'c, Self::Case>>;

    /// The case, its answer and what an attempt gave, within one screen.
    fn compare(case: &Self::Case, expected: &Answer, actual: Option<&Answer>) -> String;

    /// The reference search in text, ending with its answer.
    fn trace(&self, case: &Self::Case) -> String;

    /// The reference search as an SVG document.
    fn picture(&self, case: &Self::Case) -> String;
}

/// At least one case, or a message with the cause and the place.
pub fn parse<F: Family>(family: &F, bytes: &[u8]) -> std::result::Result<Vec<F::Case>, String> {
    let mut cases = Vec::new();
    input::parse(bytes, &F::SYNTAX, |values| family.read(values).map(|read| cases.extend(read)))?;
    if cases.is_empty() {
        return Err(format!("the input is empty. For example, try: {}", family.sample()));
    }
    Ok(cases)
}

/// Some of the judge's tests.
pub struct Tests<Case> {
    pub name: String,
    /// Completes "It is …".
    pub shape: String,
    pub cases: Vec<Case>,
}

impl<Case> Tests<Case> {
    pub fn new(name: impl Into<String>, shape: impl Into<String>, cases: Vec<Case>) -> Self {
        Self { name: name.into(), shape: shape.into(), cases }
    }
}

/// Makes a smaller case on demand, since most are never tried.
pub type Cut<'c, Case> = Box<dyn Fn() -> Case + 'c>;

/// The halves of `0..count`, its quarters, and so on down to single items.
///
/// Those at either end come first, at every size: they find a size threshold as a binary search
/// would.
pub fn spans(count: usize) -> Vec<Range<usize>> {
    let halve = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = std::iter::successors(Some(count.div_ceil(2).max(1)), halve);
    let of_length =
        |length| (0..count).step_by(length).map(move |start| start..count.min(start + length));
    let mut spans: Vec<_> = lengths.flat_map(of_length).collect();
    spans.sort_by_key(|span| !is_at_an_end(span, count));
    spans
}

pub fn is_at_an_end(span: &Range<usize>, count: usize) -> bool {
    span.start == 0 || span.end == count
}
