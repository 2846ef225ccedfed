//! The problems: one record each, with everything that is particular to it.

mod problem;
mod reading;
#[cfg(test)]
mod reading_tests;
pub mod rust_page;
mod shipped_approach;
mod signature;
mod statement;

mod binary_tree_level_order_traversal;
mod binary_tree_right_side_view;
mod course_schedule;
mod number_of_islands;
mod obstacles_elimination;
mod open_the_lock;
mod rotting_oranges;
mod shortest_path_in_binary_matrix;
mod surrounded_regions;
mod word_ladder;
mod word_ladder_ii;
mod zero_one_matrix;

use crate::error::{Error, Result};
use crate::output::text::quoted;
pub use problem::{AnswerSize, Problem};
pub use shipped_approach::ShippedApproach;
pub use signature::Signature;

/// In the order of the course.
pub fn all() -> Vec<Problem> {
    vec![
        number_of_islands::problem(),
        surrounded_regions::problem(),
        shortest_path_in_binary_matrix::problem(),
        rotting_oranges::problem(),
        zero_one_matrix::problem(),
        binary_tree_level_order_traversal::problem(),
        binary_tree_right_side_view::problem(),
        course_schedule::problem(),
        open_the_lock::problem(),
        word_ladder::problem(),
        obstacles_elimination::problem(),
        word_ladder_ii::problem(),
    ]
}

pub fn find(name: &str) -> Result<Problem> {
    all().into_iter().find(|problem| problem.answers_to(name)).ok_or_else(|| {
        Error::new(format!("there is no problem {}. Choose from:\n{}", quoted(name), choices()))
    })
}

/// The problem that follows this one in the course.
pub fn after(problem: &Problem) -> Option<Problem> {
    all().into_iter().skip_while(|other| other.number != problem.number).nth(1)
}

pub fn choices() -> String {
    let line = |problem: &Problem| format!("  {:>4}  {}", problem.number, problem.slug());
    all().iter().map(line).collect::<Vec<_>>().join("\n")
}
