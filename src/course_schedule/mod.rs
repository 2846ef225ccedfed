//! 207\. Course Schedule: tell whether some order of the courses obeys every prerequisite.
//!
//! The number of courses must not be negative, and each pair must hold two courses that exist: the
//! signature cannot report an error. Past LeetCode's limits, every approach takes no courses or
//! millions of them, and pairs that are repeated. [`dfs_colours`] needs a stack to match the
//! longest chain of courses.

use crate::approach::{approach, Approach};

pub mod dfs_colours;
pub mod kahn;
pub mod linked_edges;

pub use kahn::Solution;

type Signature = fn(i32, Vec<Vec<i32>>) -> bool;

/// Every approach, from the interview answer to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(kahn::can_finish, Interview),
    approach!(dfs_colours::can_finish, DeepStack),
    approach!(linked_edges::can_finish, Fastest),
];
