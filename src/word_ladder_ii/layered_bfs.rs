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
//! Time O(N·L² + E·L + A) and space O(N·L + E + A), for N words of L letters, E pairs of
//! neighbours, and an answer of A letters.

use std::collections::{HashMap, HashSet};

pub struct Solution;

type Predecessors<'a> = HashMap<&'a str, Vec<&'a str>>;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let mut unseen: HashSet<&str> = word_list.iter().map(String::as_str).collect();
        if !unseen.contains(end_word.as_str()) {
            return Vec::new();
        }
        // Neighbours share a pattern: `h*t` holds `hit` and `hot`.
        let mut buckets: HashMap<_, Vec<&str>> = HashMap::new();
        for &word in &unseen {
            for pattern in patterns(word) {
                buckets.entry(pattern).or_default().push(word);
            }
        }

        let mut predecessors = Predecessors::new();
        let (mut layer, mut next_layer) = (HashSet::from([begin_word.as_str()]), HashSet::new());
        while !layer.is_empty() && !layer.contains(end_word.as_str()) {
            for word in &layer {
                unseen.remove(word);
            }
            for word in std::mem::take(&mut layer) {
                for &next in patterns(word).filter_map(|pattern| buckets.get(&pattern)).flatten() {
                    if unseen.contains(next) {
                        predecessors.entry(next).or_default().push(word);
                        next_layer.insert(next);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }

        let mut ladders = Vec::new();
        walk_back(&mut vec![&end_word], &begin_word, &predecessors, &mut ladders);
        ladders
    }
}

/// A pattern is the letters before the `*` and the letters after it, so it needs no new string.
fn patterns(word: &str) -> impl Iterator<Item = (&str, &str)> {
    (0..word.len()).map(move |i| (&word[..i], &word[i + 1..]))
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
