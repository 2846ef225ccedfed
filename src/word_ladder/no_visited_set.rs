//! BFS that remembers nothing.
//!
//! Try the 25 other letters at each position, and queue every respelling that is listed. The first
//! time the end word comes up its ladder is a shortest one, so any answer it gives is right.
//!
//! Too slow: a word is queued once for every walk that reaches it, back-and-forth walks included,
//! so the queue grows exponentially with the ladder. With no ladder it need never end: from `hit`
//! to `cog` with `hot dot cog`, it goes between `hot` and `dot` for ever.
//!
//! Time and space O((25·L)^d) for words of L letters and a ladder of d steps.

use std::collections::{HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let words: HashSet<&[u8]> = word_list.iter().map(String::as_bytes).collect();
        let (begin, end) = (begin_word.as_bytes(), end_word.as_bytes());
        if !words.contains(end) {
            return 0;
        }
        if begin == end {
            return 1;
        }

        let mut queue = VecDeque::from([(begin.to_vec(), 1)]);
        while let Some((mut spelling, length)) = queue.pop_front() {
            for i in 0..spelling.len() {
                let own = spelling[i];
                for letter in (b'a'..=b'z').filter(|&letter| letter != own) {
                    spelling[i] = letter;
                    if spelling == end {
                        return length + 1;
                    }
                    if words.contains(spelling.as_slice()) {
                        queue.push_back((spelling.clone(), length + 1));
                    }
                }
                spelling[i] = own;
            }
        }
        0
    }
}
