//! BFS that takes each queued word off the list.
//!
//! Words are the nodes of a graph, and an edge joins two that differ in one letter. BFS first meets
//! each word by a shortest route, so it never needs that word again. Taking it out of the
//! dictionary is all the "visited" mark we need.
//!
//! ```text
//! queue            dictionary
//! hit 1            hot dot lot dog log cog
//! hot 2            dot lot dog log cog
//! dot 3, lot 3     dog log cog
//! ```
//!
//! Time O(N·26·L²) for N words of L letters, as hashing a respelling costs L; space O(N·L).

use std::collections::{HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let (begin, end) = (begin_word.into_bytes(), end_word.into_bytes());
        let mut words: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        if !words.contains(&end) {
            return 0;
        }

        words.remove(&begin);
        let mut queue = VecDeque::from([(begin, 1)]);
        while let Some((mut word, length)) = queue.pop_front() {
            if word == end {
                return length;
            }
            for i in 0..word.len() {
                let own = word[i];
                for letter in b'a'..=b'z' {
                    word[i] = letter;
                    if words.remove(&word) {
                        queue.push_back((word.clone(), length + 1));
                    }
                }
                word[i] = own;
            }
        }
        0
    }
}
