//! Some of the judge's tests, under one name.

use super::Probe;
use crate::value::Case;

pub struct TestGroup {
    pub name: String,
    /// Completes "It is …".
    pub description: String,
    pub cases: Vec<Case>,
    /// The same shape at other sizes.
    pub probe: Option<Probe>,
}

impl TestGroup {
    pub fn new(name: &str, description: &str, cases: Vec<impl Into<Case>>) -> Self {
        let cases = cases.into_iter().map(Into::into).collect();
        Self { name: name.to_owned(), description: description.to_owned(), cases, probe: None }
    }

    pub fn one(name: &str, description: &str, case: impl Into<Case>) -> Self {
        Self::new(name, description, vec![case])
    }
}
