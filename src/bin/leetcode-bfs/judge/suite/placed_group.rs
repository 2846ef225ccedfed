//! A `TestGroup` whose cases have become a stretch of a suite's tests.

use std::ops::Range;

use crate::domains::Probe;

#[derive(Clone, Copy, PartialEq)]
pub enum GroupKind {
    /// The user's own input, which is not shrunk.
    Given,
    Small,
    Large,
}

#[derive(Clone)]
pub struct PlacedGroup {
    pub name: String,
    /// Completes "It is …".
    pub description: String,
    pub kind: GroupKind,
    /// The indexes of its tests in the suite.
    pub tests: Range<usize>,
    pub probe: Option<Probe>,
}
