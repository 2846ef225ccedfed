//! Some of the judge's tests, under one name.

use super::Probe;
use crate::case::Case;

pub struct TestGroup {
    pub name: String,
    /// Completes "It is …".
    pub shape: String,
    pub cases: Vec<Case>,
    /// The same shape at other sizes.
    pub probe: Option<Probe>,
}

impl TestGroup {
    pub fn new(name: &str, shape: &str, cases: Vec<impl Into<Case>>) -> Self {
        let cases = cases.into_iter().map(Into::into).collect();
        Self { name: name.to_owned(), shape: shape.to_owned(), cases, probe: None }
    }

    pub fn one(name: &str, shape: &str, case: impl Into<Case>) -> Self {
        Self::new(name, shape, vec![case])
    }
}
