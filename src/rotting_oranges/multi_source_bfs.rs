//! One BFS from all the rotten oranges at once.
//!
//! Every rotten orange is in the queue before the search starts, so they all spread at the same
//! pace. One level of the search is one minute. A count of the fresh oranges tells when to stop,
//! and whether any were out of reach.
//!
//! ```text
//! 2 1 1 1    0 1 2 2
//! 1 0 0 1    1 · · 1    the minute at which each orange rots
//! 1 1 1 2    2 2 1 0
//! ```
//!
//! Time O(m·n), space O(m·n).

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut queue = VecDeque::new();
        let mut fresh = 0;
        for (r, row) in grid.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                match cell {
                    1 => fresh += 1,
                    2 => queue.push_back((r, c)),
                    _ => {}
                }
            }
        }

        let mut minutes = 0;
        while fresh > 0 {
            if queue.is_empty() {
                return -1;
            }
            minutes += 1;
            // The length is read once, so the oranges that rot now wait for the next minute.
            for _ in 0..queue.len() {
                let (r, c) = queue.pop_front().unwrap();
                // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
                let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
                for (nr, nc) in [(up, c), (r + 1, c), (r, left), (r, c + 1)] {
                    if nr < rows && nc < cols && grid[nr][nc] == 1 {
                        grid[nr][nc] = 2;
                        fresh -= 1;
                        queue.push_back((nr, nc));
                    }
                }
            }
        }
        minutes
    }
}
