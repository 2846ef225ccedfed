//! What the judge concludes about a test that ran out of time or memory.

use crate::judge::measure::{Curve, Growth};

pub enum Diagnosis {
    /// The test is within the limit by itself.
    PassesAlone,
    /// A tiny input does not end.
    Endless,
    /// Even the simplest input runs out of memory.
    AlwaysTooBig,
    Measured(Curve),
    /// No shape accounts for the failure.
    Unclear,
}

impl Diagnosis {
    pub fn curve(&self) -> Option<&Curve> {
        match self {
            Self::Measured(curve) => Some(curve),
            _ => None,
        }
    }

    pub fn is_exponential(&self) -> bool {
        self.curve().is_some_and(|curve| curve.growth == Growth::Exponential)
    }
}
