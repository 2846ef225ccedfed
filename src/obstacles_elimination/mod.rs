//! 1293\. Shortest Path in a Grid with Obstacles Elimination: count the fewest steps from the top
//! left to the bottom right, through at most `k` obstacles.
//!
//! The grid must be rectangular, have at least one row and one column, hold only 0 and 1, and have
//! 0 in both of those corners, and `k` must not be negative: the signature cannot report an error.
//! Past LeetCode's limits, every approach takes a grid of any size, and any `k` from 0 to
//! `i32::MAX`.

use crate::approach::{approach, Approach};

pub mod bfs;
pub mod fewest_detours;

pub use bfs::Solution;

type Signature = fn(Vec<Vec<i32>>, i32) -> i32;

/// Every approach, from the first idea to the fastest.
pub const APPROACHES: &[Approach<Signature>] =
    &[approach!(bfs::shortest_path, Interview), approach!(fewest_detours::shortest_path, Fastest)];
