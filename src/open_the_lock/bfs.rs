//! Search the codes, making neighbours as needed.
//!
//! Each code is a node, and each move is an edge. That graph is never built: a code's eight
//! neighbours are worked out when it leaves the queue. A dead end and a code that has been queued
//! are alike, since neither may be queued now, so one set holds both.
//!
//! ```text
//!              1000  0100  0010  0001    one wheel up
//! 0000  →
//!              9000  0900  0090  0009    one wheel down
//! ```
//!
//! Time O(10ʷ·w² + d·w) on w = 4 wheels and d dead ends, space O(10ʷ·w).

use std::collections::{HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let target = target.into_bytes();
        let mut closed: HashSet<Vec<u8>> = deadends.into_iter().map(String::into_bytes).collect();
        let start = b"0000".to_vec();
        // `insert` returns false if the code is there already, so this catches a dead start.
        if !closed.insert(start.clone()) {
            return -1;
        }
        let mut queue = VecDeque::from([start]);
        let mut moves = 0;
        while !queue.is_empty() {
            for _ in 0..queue.len() {
                let code = queue.pop_front().unwrap();
                if code == target {
                    return moves;
                }
                for next in neighbours(&code) {
                    if closed.insert(next.clone()) {
                        queue.push_back(next);
                    }
                }
            }
            moves += 1;
        }
        -1
    }
}

fn neighbours(code: &[u8]) -> Vec<Vec<u8>> {
    let mut codes = Vec::new();
    for wheel in 0..code.len() {
        // Nine steps up are one step down, and they never go below zero.
        for steps in [1, 9] {
            let mut next = code.to_vec();
            next[wheel] = b'0' + (code[wheel] - b'0' + steps) % 10;
            codes.push(next);
        }
    }
    codes
}
