//! Search from both ends until the searches meet.
//!
//! Every move can be undone, so a search may start at the target too. Each turn grows the smaller
//! frontier by one whole level. Two shallow searches see fewer codes than one deep search, and a
//! target that is walled in runs out of codes at once.
//!
//! ```text
//! moves from one end   0  1   2   3    4    5    6
//! codes at that level  1  8  32  88  192  356  576
//! ```
//!
//! Time O(10ʷ·w + d·w) on w = 4 wheels and d dead ends, space O(10ʷ).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let target = number(&target);
        let mut closed: HashSet<u32> = deadends.iter().map(|code| number(code)).collect();
        if closed.contains(&0) || closed.contains(&target) {
            return -1;
        }
        if target == 0 {
            return 0;
        }
        closed.extend([0, target]);
        let mut frontier = HashSet::from([0]);
        let mut other = HashSet::from([target]);
        let mut moves = 0;
        while !frontier.is_empty() {
            if frontier.len() > other.len() {
                std::mem::swap(&mut frontier, &mut other);
            }
            moves += 1;
            let mut next_level = HashSet::new();
            for &code in &frontier {
                for next in neighbours(code) {
                    // The other frontier is closed too, so this test must come first.
                    if other.contains(&next) {
                        return moves;
                    }
                    if closed.insert(next) {
                        next_level.insert(next);
                    }
                }
            }
            frontier = next_level;
        }
        -1
    }
}

fn number(code: &str) -> u32 {
    code.parse().expect("a code is four digits")
}

fn neighbours(code: u32) -> Vec<u32> {
    let mut codes = Vec::with_capacity(8);
    for place in [1, 10, 100, 1000] {
        let digit = code / place % 10;
        let other_wheels = code - digit * place;
        // Nine steps up are one step down, and they never go below zero.
        for steps in [1, 9] {
            codes.push(other_wheels + (digit + steps) % 10 * place);
        }
    }
    codes
}
