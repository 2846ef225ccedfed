//! 127\. Word Ladder: the number of words in a shortest ladder, or 0 if there is none.
//!
//! The end word must be in the list; [`classic`] has the older rule.
//!
//! Words must be spelt with `a` to `z`: the signature cannot report an error. Past LeetCode's
//! limits, in every approach that is not too slow:
//!
//! - Words may be of any length and in any number, and the list may be empty.
//! - A word listed twice counts once, and a listed word of another length is on no ladder.
//! - Ends of unequal length give 0. Equal ends give 1 if the word is listed.

use crate::approach::{approach, Approach};

pub mod bfs;
pub mod bfs_one_set;
pub mod bidirectional_bfs;
pub mod classic;
pub mod no_visited_set;
pub mod packed_words;
pub mod wildcard_buckets;

pub use bfs_one_set::Solution;

type Signature = fn(String, String, Vec<String>) -> i32;

/// Every approach, from the first idea to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(no_visited_set::ladder_length, TooSlow),
    approach!(bfs::ladder_length, Accepted),
    approach!(bfs_one_set::ladder_length, Interview),
    approach!(wildcard_buckets::ladder_length, Accepted),
    approach!(bidirectional_bfs::ladder_length, Accepted),
    approach!(packed_words::ladder_length, Fastest),
];
