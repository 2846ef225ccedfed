//! A*: try the most promising cell first.
//!
//! With nothing in the way, the steps that remain are the larger of the rows and the columns that
//! remain. A heap gives back the cell whose length so far, plus that estimate, is least. The
//! estimate is never too high, so the goal leaves the heap with a shortest path. On open ground
//! most cells are never looked at; in a maze the estimate misleads, and the heap only costs time.
//!
//! ```text
//! 4 5 6 ·
//! 5 4 5 6    length + estimate on an open grid:
//! 6 5 4 5    only the 4s leave the heap
//! · 6 5 4
//! ```
//!
//! Time O(m·n·log(m·n)), space O(m·n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        if grid[0][0] == 1 {
            return -1;
        }
        let estimate = |r: usize, c: usize| (rows - 1 - r).max(cols - 1 - c) as i32;
        let mut shortest = vec![vec![i32::MAX; cols]; rows];
        shortest[0][0] = 1;
        // The heap gives its greatest entry first. Of equal totals, that is the one furthest along.
        let mut heap = BinaryHeap::from([(Reverse(1 + estimate(0, 0)), 1, 0_usize, 0_usize)]);
        while let Some((_, length, r, c)) = heap.pop() {
            if (r, c) == (rows - 1, cols - 1) {
                return length;
            }
            // Unlike in a BFS, a shorter path to a cell can be found while the cell waits.
            if length > shortest[r][c] {
                continue;
            }
            let next = length + 1;
            // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
            for nr in [r.wrapping_sub(1), r, r + 1] {
                for nc in [c.wrapping_sub(1), c, c + 1] {
                    if nr < rows && nc < cols && grid[nr][nc] == 0 && next < shortest[nr][nc] {
                        shortest[nr][nc] = next;
                        heap.push((Reverse(next + estimate(nr, nc)), next, nr, nc));
                    }
                }
            }
        }
        -1
    }
}
