//! The problems: one file each, with everything that is particular to it.

mod number_of_islands;
mod problem;
mod shipped_approach;
mod signature;
mod statement;
mod surrounded_regions;
mod word_ladder;
mod word_ladder_ii;

use crate::error::{Error, Result};
use crate::output::text::quoted;
pub use problem::{AnswerSize, Problem};
pub use shipped_approach::ShippedApproach;
pub use signature::Signature;

/// In study order.
pub fn all() -> Vec<Problem> {
    vec![
        number_of_islands::problem(),
        surrounded_regions::problem(),
        word_ladder::problem(),
        word_ladder_ii::problem(),
    ]
}

pub fn find(name: &str) -> Result<Problem> {
    all().into_iter().find(|problem| problem.answers_to(name)).ok_or_else(|| {
        Error::new(format!("there is no problem {}. Choose from:\n{}", quoted(name), choices()))
    })
}

pub fn choices() -> String {
    let line = |problem: &Problem| format!("  {}  {}", problem.number, problem.slug());
    all().iter().map(line).collect::<Vec<_>>().join("\n")
}
