//! Record predecessors by level; list backwards.
//!
//! Two sets, this level and the next, take the place of a queue. A level leaves the dictionary as a
//! whole, so a word can be found by several words of the level before it, and by none after. Every
//! recorded word has a way back to the begin word, so backtracking from the end word never enters a
//! dead end.
//!
//! ```text
//! hit ← hot ← dot ← dog ← cog
//!         ↖── lot ← log ←─┘
//! ```
//!
//! Time O(N·26·L² + A) for N words of L letters and an answer of A letters;
//! space O(N·26·L + A).

use std::collections::{HashMap, HashSet};

pub struct Solution;

type Predecessors<'a> = HashMap<&'a [u8], Vec<&'a [u8]>>;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let (begin, end) = (begin_word.as_bytes(), end_word.as_bytes());
        let mut words: HashSet<&[u8]> = word_list.iter().map(String::as_bytes).collect();
        if !words.contains(end) {
            return Vec::new();
        }

        let mut predecessors = Predecessors::new();
        let mut level = HashSet::from([begin]);
        while !level.is_empty() && !level.contains(end) {
            for word in &level {
                words.remove(word);
            }
            let mut next_level = HashSet::new();
            for word in level {
                let mut spelling = word.to_vec();
                for i in 0..word.len() {
                    for letter in b'a'..=b'z' {
                        spelling[i] = letter;
                        // It stays in the dictionary, so the rest of this level can find it too.
                        if let Some(&next) = words.get(spelling.as_slice()) {
                            predecessors.entry(next).or_default().push(word);
                            next_level.insert(next);
                        }
                    }
                    spelling[i] = word[i];
                }
            }
            level = next_level;
        }

        let mut ladders = Vec::new();
        walk_back(&mut vec![end], begin, &predecessors, &mut ladders);
        ladders
    }
}

/// Lists every way to extend `path`, which runs backwards from the end word, to `begin`.
fn walk_back<'a>(
    path: &mut Vec<&'a [u8]>,
    begin: &[u8],
    predecessors: &Predecessors<'a>,
    ladders: &mut Vec<Vec<String>>,
) {
    let word = path[path.len() - 1];
    if word == begin {
        ladders.push(path.iter().rev().map(|word| String::from_utf8_lossy(word).into()).collect());
    }
    for &previous in predecessors.get(word).into_iter().flatten() {
        path.push(previous);
        walk_back(path, begin, predecessors, ladders);
        path.pop();
    }
}
