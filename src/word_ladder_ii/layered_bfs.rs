//! Record every predecessor layer by layer, then build the ladders backwards.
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

type Predecessors<'a> = HashMap<&'a str, Vec<&'a str>>;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        // Found by its bytes, which can be respelt in place; kept as text, for the answer.
        let mut unseen: HashMap<&[u8], &str> =
            word_list.iter().map(|word| (word.as_bytes(), word.as_str())).collect();
        if !unseen.contains_key(end_word.as_bytes()) {
            return Vec::new();
        }

        let mut predecessors = Predecessors::new();
        let (mut layer, mut next_layer) = (HashSet::from([begin_word.as_str()]), HashSet::new());
        while !layer.is_empty() && !layer.contains(end_word.as_str()) {
            for word in &layer {
                unseen.remove(word.as_bytes());
            }
            for word in layer.drain() {
                let mut spelling = word.as_bytes().to_vec();
                for (i, own) in word.bytes().enumerate() {
                    for letter in b'a'..=b'z' {
                        spelling[i] = letter;
                        if let Some(&next) = unseen.get(spelling.as_slice()) {
                            predecessors.entry(next).or_default().push(word);
                            next_layer.insert(next);
                        }
                    }
                    spelling[i] = own;
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }

        let mut ladders = Vec::new();
        walk_back(&mut vec![&end_word], &begin_word, &predecessors, &mut ladders);
        ladders
    }
}

/// Lists every way to extend `path`, which runs backwards from the end word, to `begin`.
fn walk_back<'a>(
    path: &mut Vec<&'a str>,
    begin: &str,
    predecessors: &Predecessors<'a>,
    ladders: &mut Vec<Vec<String>>,
) {
    let word = path[path.len() - 1];
    if word == begin {
        ladders.push(path.iter().rev().map(|word| word.to_string()).collect());
    }
    for &previous in predecessors.get(word).into_iter().flatten() {
        path.push(previous);
        walk_back(path, begin, predecessors, ladders);
        path.pop();
    }
}
