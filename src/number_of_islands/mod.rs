//! 200\. Number of Islands: count the groups of land that are joined up, down, left or right.
//!
//! The grid must be rectangular and hold only `1` and `0`: the signature cannot report an error.
//! Past LeetCode's limits, every approach takes a grid of any size, with no rows, or with empty
//! rows. [`recursive_dfs`] needs a stack to match.

use crate::approach::{approach, Approach};

pub mod bfs;
pub mod bit_runs;
pub mod recursive_dfs;
pub mod union_find;

pub use bfs::Solution;

type Signature = fn(Vec<Vec<char>>) -> i32;

/// Every approach, from the first idea to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(bfs::num_islands, Interview),
    approach!(recursive_dfs::num_islands, DeepStack),
    approach!(union_find::num_islands, Accepted),
    approach!(bit_runs::num_islands, Fastest),
];
