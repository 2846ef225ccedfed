//! The kinds of input: boards, and ladders. A family never asks which problem it serves.

pub mod boards;
mod cuts;
mod family;
pub mod ladders;
mod probe;
#[cfg(test)]
mod reading_tests;
mod test_group;
mod view;

use cuts::Cut;
pub use family::Family;
pub use probe::Probe;
pub use test_group::TestGroup;
pub use view::View;

/// The most rows or words in a case: what fits in 2 GiB.
const MAX_STRINGS: usize = 17_000_000;
