//! Look neighbours up by pattern, such as `h*t`.
//!
//! Two words are neighbours when they look alike with one position hidden. The first word to open a
//! bucket reaches everything in it, and no later word can do better, so each bucket is used once.
//!
//! ```text
//! *ot: hot dot lot
//! lo*: lot log
//! do*: dot dog
//! ```
//!
//! Time O(N·L²) for N words of L letters, with no factor of 26; space O(N·L).

use std::collections::{HashMap, HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }

        let mut buckets: HashMap<_, Vec<&[u8]>> = HashMap::new();
        for word in word_list.iter().map(String::as_bytes) {
            for pattern in patterns(word) {
                buckets.entry(pattern).or_default().push(word);
            }
        }

        let mut visited = HashSet::from([begin_word.as_bytes()]);
        let mut queue = VecDeque::from([(begin_word.as_bytes(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word.as_bytes() {
                return length;
            }
            for pattern in patterns(word) {
                for next in buckets.remove(&pattern).unwrap_or_default() {
                    if visited.insert(next) {
                        queue.push_back((next, length + 1));
                    }
                }
            }
        }
        0
    }
}

/// A pattern is the letters before the `*` and the letters after it, so it needs no new string.
fn patterns(word: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    (0..word.len()).map(move |i| (&word[..i], &word[i + 1..]))
}
