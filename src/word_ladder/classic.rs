//! The rule of 2014: the end word need not be listed.
//!
//! Equal ends therefore always give 1.
//!
//! ```
//! use leetcode_bfs::word_ladder::{classic, Solution};
//!
//! let words = ["hot", "dot", "dog", "lot", "log"].map(String::from).to_vec();
//! assert_eq!(classic::Solution::ladder_length("hit".into(), "cog".into(), words.clone()), 5);
//! assert_eq!(Solution::ladder_length("hit".into(), "cog".into(), words), 0);
//! ```

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, mut word_list: Vec<String>) -> i32 {
        word_list.push(end_word.clone());
        super::Solution::ladder_length(begin_word, end_word, word_list)
    }
}
