//! 1091\. Shortest Path in Binary Matrix: count the cells on a shortest clear path from the top
//! left to the bottom right, in eight directions.
//!
//! The grid must be rectangular, have at least one row and one column, and hold only 0 and 1: the
//! signature cannot report an error. Past LeetCode's limits, every approach takes a grid of any
//! size, square or not.

use crate::approach::{approach, Approach};

pub mod a_star;
pub mod bfs;
pub mod bit_levels;

pub use bfs::Solution;

type Signature = fn(Vec<Vec<i32>>) -> i32;

/// Every approach, from the first idea to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(bfs::shortest_path_binary_matrix, Interview),
    approach!(a_star::shortest_path_binary_matrix, Accepted),
    approach!(bit_levels::shortest_path_binary_matrix, Fastest),
];
