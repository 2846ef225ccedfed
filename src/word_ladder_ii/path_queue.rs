//! BFS over whole paths, a level at a time.
//!
//! A word stays in the dictionary until its level is over, so every shortest path to it is kept.
//! LeetCode accepted this for years, until it added a test with dead ends in 2022.
//!
//! Too slow: it builds every shortest path to every word, also to words that lead nowhere. Each
//! diamond in a dead end doubles the paths, so 40 of them beside one long ladder make 2⁴⁰.
//!
//! ```text
//! begin ─ · ─ · ─ · ─ · ─ · ─ · ─ end
//!     └─◇─◇─◇─◇    2, 4, 8, 16 paths
//! ```
//!
//! Time and space exponential in the number of words, even when the answer is small.

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        if !word_list.contains(&end_word) {
            return Vec::new();
        }
        let mut unseen: HashSet<String> = word_list.into_iter().collect();

        let mut paths = vec![vec![begin_word]];
        while !paths.is_empty() && !paths.iter().any(|path| last_word(path) == end_word) {
            for path in &paths {
                unseen.remove(last_word(path));
            }
            let mut longer = Vec::new();
            for path in &paths {
                for next in unseen.iter().filter(|next| one_letter_apart(last_word(path), next)) {
                    let mut path = path.clone();
                    path.push(next.clone());
                    longer.push(path);
                }
            }
            paths = longer;
        }
        paths.retain(|path| last_word(path) == end_word);
        paths
    }
}

fn last_word(path: &[String]) -> &str {
    &path[path.len() - 1]
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}
