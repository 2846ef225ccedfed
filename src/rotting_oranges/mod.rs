//! 994\. Rotting Oranges: count the minutes until the rot has spread to every fresh orange.
//!
//! The grid must be rectangular, have at least one row and one column, and hold only 0, 1 and 2:
//! the signature cannot report an error. Past LeetCode's limits, every approach takes a grid of any
//! size, but [`minute_by_minute`] reads all of it once for each minute.

use crate::approach::{approach, Approach};

pub mod bit_levels;
pub mod minute_by_minute;
pub mod multi_source_bfs;

pub use multi_source_bfs::Solution;

type Signature = fn(Vec<Vec<i32>>) -> i32;

/// Every approach, from the first idea to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(minute_by_minute::oranges_rotting, Accepted),
    approach!(multi_source_bfs::oranges_rotting, Interview),
    approach!(bit_levels::oranges_rotting, Fastest),
];
