//! From both ends, pruning before listing.
//!
//! Both searches record their steps pointing the same way, from the begin word's side to the end's.
//! Each side has dead ends of its own, so listing from either end could wander into exponentially
//! many. One walk back from the end word, taking each word once, keeps only steps that lead to it.
//!
//! ```text
//! begin → · → · → · → · → end
//!       ↘ · → ·   · → · ↗
//!        pruned   never reached from the begin word
//! ```
//!
//! Time O(N·26·L² + A) for N words of L letters and an answer of A letters;
//! space O(N·26·L + A).

use std::collections::{HashMap, HashSet};

pub struct Solution;

type Links<'a> = HashMap<&'a str, Vec<&'a str>>;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let mut ladders = Vec::new();
        if word_list.contains(&end_word) {
            let predecessors = search(&begin_word, &end_word, &word_list);
            let successors = prune(predecessors, &end_word);
            walk(&mut vec![&begin_word], &end_word, &successors, &mut ladders);
        }
        ladders
    }
}

/// Finds each reached word's predecessors, up to the level where the two frontiers meet.
fn search<'a>(begin: &'a str, end: &'a str, word_list: &'a [String]) -> Links<'a> {
    let words = word_list.iter().map(String::as_str).chain([begin]);
    let mut unexpanded: HashMap<&[u8], &str> = words.map(|word| (word.as_bytes(), word)).collect();
    let mut predecessors = Links::new();
    let (mut near, mut far) = (HashSet::from([begin]), HashSet::from([end]));
    let mut forwards = true;
    while !near.is_empty() && near.is_disjoint(&far) {
        if near.len() > far.len() {
            std::mem::swap(&mut near, &mut far);
            forwards = !forwards;
        }
        for word in &near {
            unexpanded.remove(word.as_bytes());
        }
        for word in std::mem::take(&mut near) {
            let mut spelling = word.as_bytes().to_vec();
            for (i, own) in word.bytes().enumerate() {
                for letter in b'a'..=b'z' {
                    spelling[i] = letter;
                    if let Some(&next) = unexpanded.get(spelling.as_slice()) {
                        let (from, to) = if forwards { (word, next) } else { (next, word) };
                        predecessors.entry(to).or_default().push(from);
                        near.insert(next);
                    }
                }
                spelling[i] = own;
            }
        }
    }
    predecessors
}

/// Reverses the links that lead to `end`, and drops the rest.
fn prune<'a>(mut predecessors: Links<'a>, end: &'a str) -> Links<'a> {
    let mut successors = Links::new();
    let mut stack = vec![end];
    while let Some(word) = stack.pop() {
        // Removing the entry is what makes this take each word once.
        for previous in predecessors.remove(word).unwrap_or_default() {
            successors.entry(previous).or_default().push(word);
            stack.push(previous);
        }
    }
    successors
}

/// Lists every way to extend `path` to `end`.
fn walk<'a>(
    path: &mut Vec<&'a str>,
    end: &str,
    successors: &Links<'a>,
    ladders: &mut Vec<Vec<String>>,
) {
    let word = path[path.len() - 1];
    if word == end {
        ladders.push(path.iter().map(|word| word.to_string()).collect());
    }
    for &next in successors.get(word).into_iter().flatten() {
        path.push(next);
        walk(path, end, successors, ladders);
        path.pop();
    }
}
