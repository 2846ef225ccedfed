//! BFS from the begin word, with a visited set.
//!
//! Words are the nodes of a graph, and an edge joins two that differ in one letter. BFS first meets
//! each word by a shortest route, so meeting it again teaches nothing. Each word is tested once for
//! being one letter from the end, which saves comparing all its respellings with the end.
//!
//! ```text
//! hit ─ hot ┬ dot ─ dog ┬ cog
//!           └ lot ─ log ┘
//!  1     2     3     4     5
//! ```
//!
//! Time O(N·26·L²) for N words of L letters, as hashing a respelling costs L; space O(N + L).

use std::collections::{HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let words: HashSet<&[u8]> = word_list.iter().map(String::as_bytes).collect();
        let (begin, end) = (begin_word.as_bytes(), end_word.as_bytes());
        if !words.contains(end) || begin.len() != end.len() {
            return 0;
        }
        if begin == end {
            return 1;
        }

        let mut visited = HashSet::from([begin]);
        let mut queue = VecDeque::from([(begin, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if one_letter_apart(word, end) {
                return length + 1;
            }
            let mut spelling = word.to_vec();
            for (i, &own) in word.iter().enumerate() {
                for letter in (b'a'..=b'z').filter(|&letter| letter != own) {
                    spelling[i] = letter;
                    if let Some(&next) = words.get(spelling.as_slice()) {
                        if visited.insert(next) {
                            queue.push_back((next, length + 1));
                        }
                    }
                }
                spelling[i] = own;
            }
        }
        0
    }
}

fn one_letter_apart(a: &[u8], b: &[u8]) -> bool {
    a.iter().zip(b).filter(|(x, y)| x != y).count() == 1
}
