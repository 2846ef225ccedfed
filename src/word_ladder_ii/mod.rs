//! 126\. Word Ladder II: every shortest ladder, each once, in any order.
//!
//! The end word must be in the list; [`classic`] has the older rule.
//!
//! Words must be spelt with `a` to `z`, and inputs past LeetCode's limits are handled as in
//! [`word_ladder`](crate::word_ladder). Equal ends give `[[word]]` if the word is listed.
//!
//! Nothing here bounds the answer, which can be exponential in the list. [`packed_words`] does not
//! recurse; [`layered_bfs`] and [`bidirectional_bfs`] recurse as deep as a ladder is long.

use crate::approach::{approach, Approach};

pub mod bidirectional_bfs;
pub mod classic;
pub mod layered_bfs;
pub mod packed_words;
pub mod path_queue;

pub use layered_bfs::Solution;

type Signature = fn(String, String, Vec<String>) -> Vec<Vec<String>>;

/// Every approach, from the first idea to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(path_queue::find_ladders, TooSlow),
    approach!(layered_bfs::find_ladders, Interview),
    approach!(bidirectional_bfs::find_ladders, Accepted),
    approach!(packed_words::find_ladders, Fastest),
];
