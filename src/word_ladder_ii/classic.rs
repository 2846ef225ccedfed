//! The [rule of 2014](crate::word_ladder::classic), for all the shortest ladders.
//!
//! Equal ends therefore always give `[[word]]`.
//!
//! ```
//! use leetcode_bfs::word_ladder_ii::{classic, Solution};
//!
//! let words = vec!["hot".to_string()];
//! let ladders = classic::Solution::find_ladders("hit".into(), "dot".into(), words.clone());
//! assert_eq!(ladders, [["hit", "hot", "dot"]]);
//! assert!(Solution::find_ladders("hit".into(), "dot".into(), words).is_empty());
//! ```

pub struct Solution;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        mut word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        word_list.push(end_word.clone());
        super::Solution::find_ladders(begin_word, end_word, word_list)
    }
}
