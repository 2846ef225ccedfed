//! What an attempt is judged on.

use crate::value::Case;

pub enum Inputs {
    Generated {
        seed: u64,
    },
    /// From `--input`.
    Given(Vec<Case>),
}
