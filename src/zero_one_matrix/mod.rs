//! 542\. 01 Matrix: find each cell's distance to the nearest 0, in steps up, down, left or right.
//!
//! The matrix must be rectangular, hold only 0 and 1, and hold at least one 0: the signature cannot
//! report an error. Past LeetCode's limits, every approach takes a matrix of any size.

use crate::approach::{approach, Approach};

pub mod multi_source_bfs;
pub mod two_passes;
pub mod whole_rows;

pub use multi_source_bfs::Solution;

type Signature = fn(Vec<Vec<i32>>) -> Vec<Vec<i32>>;

/// Every approach, from the first idea to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(multi_source_bfs::update_matrix, Interview),
    approach!(two_passes::update_matrix, Accepted),
    approach!(whole_rows::update_matrix, Fastest),
];
