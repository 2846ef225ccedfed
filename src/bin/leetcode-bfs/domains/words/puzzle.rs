//! A case of two ends and a list, as the generators build it.

use crate::value::convert::IntoValue;
use crate::value::Case;

#[derive(Clone)]
pub struct Puzzle {
    pub begin: String,
    pub end: String,
    pub words: Vec<String>,
}

impl Puzzle {
    pub fn new(begin: &str, end: &str, words: Vec<String>) -> Self {
        Self { begin: begin.to_owned(), end: end.to_owned(), words }
    }
}

impl From<Puzzle> for Case {
    fn from(Puzzle { begin, end, words }: Puzzle) -> Self {
        vec![begin.into_value(), end.into_value(), words.into_value()]
    }
}

/// The begin word, the end word and the list of a case.
pub fn parts(case: &Case) -> (&str, &str, Vec<&str>) {
    (case[0].as_str(), case[1].as_str(), case[2].strings())
}
