//! From both ends, growing the smaller frontier.
//!
//! This is a bidirectional BFS, and a side's frontier is its newest level. Levels tend to widen, so
//! two searches of half the depth see far fewer words than one. Each turn adds one word to the
//! ladder, whichever side takes it. A turn must finish its level: sides that alternate word by word
//! can meet first on a ladder that is not the shortest.
//!
//! ```text
//! hit → hot → dot ··· dog ← cog
//!           ↘ lot ··· log ↙
//!         the two frontiers
//! ```
//!
//! Time O(N·26·L²) for N words of L letters, and often far less; space O(N + L).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        if begin_word == end_word {
            return 1;
        }
        let (begin, end) = (begin_word.as_bytes(), end_word.as_bytes());
        let mut unvisited: HashSet<&[u8]> = word_list.iter().map(String::as_bytes).collect();
        unvisited.remove(begin);
        unvisited.remove(end);

        let (mut near, mut far) = (HashSet::from([begin]), HashSet::from([end]));
        let mut length = 1;
        while !near.is_empty() {
            if near.len() > far.len() {
                std::mem::swap(&mut near, &mut far);
            }
            length += 1;
            let mut next_level = HashSet::new();
            for word in near {
                let mut spelling = word.to_vec();
                for (i, &own) in word.iter().enumerate() {
                    for letter in (b'a'..=b'z').filter(|&letter| letter != own) {
                        spelling[i] = letter;
                        if far.contains(spelling.as_slice()) {
                            return length; // The two searches meet.
                        }
                        if let Some(next) = unvisited.take(spelling.as_slice()) {
                            next_level.insert(next);
                        }
                    }
                    spelling[i] = own;
                }
            }
            near = next_level;
        }
        0
    }
}
