//! Record predecessors by layer; list backwards.
//!
//! Two layers take turns in place of a queue. A layer leaves the dictionary as a whole, so a word
//! can be found by several words of the layer before it, and by none after. Every recorded word has
//! a way back to the begin word, so listing from the end never enters a dead end.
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
        let mut layer = HashSet::from([begin]);
        while !layer.is_empty() && !layer.contains(end) {
            for word in &layer {
                words.remove(word);
            }
            let mut next_layer = HashSet::new();
            for word in layer {
                let mut spelling = word.to_vec();
                for i in 0..word.len() {
                    for letter in b'a'..=b'z' {
                        spelling[i] = letter;
                        // It stays in the dictionary, so the rest of this layer can find it too.
                        if let Some(&next) = words.get(spelling.as_slice()) {
                            predecessors.entry(next).or_default().push(word);
                            next_layer.insert(next);
                        }
                    }
                    spelling[i] = word[i];
                }
            }
            layer = next_layer;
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
