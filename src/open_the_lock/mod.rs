//! 752\. Open the Lock: count the fewest turns from `0000` to a target that avoid the dead ends.
//!
//! Every code must be four digits from `0` to `9`: the signature cannot report an error. Past
//! LeetCode's limits, every approach takes any number of dead ends, none included, and dead ends
//! that are repeated. A target that is a dead end gives -1, even if it is `0000`.

use crate::approach::{approach, Approach};

pub mod bfs;
pub mod bidirectional_bfs;
pub mod bit_levels;

pub use bfs::Solution;

type Signature = fn(Vec<String>, String) -> i32;

/// Every approach, from the first idea to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(bfs::open_lock, Interview),
    approach!(bidirectional_bfs::open_lock, Accepted),
    approach!(bit_levels::open_lock, Fastest),
];
