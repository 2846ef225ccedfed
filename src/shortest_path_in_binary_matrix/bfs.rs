//! BFS from the corner, in eight directions.
//!
//! A queue gives cells back in the order in which they were found, so every cell at one distance
//! leaves it before any cell that is further away. The first path to reach a cell is therefore a
//! shortest one, and the cell can be blocked at once, so that no longer path enters it.
//!
//! ```text
//! 0 0 0    1 2 3
//! 1 1 0    · · 3    the length of the path to each cell
//! 1 1 0    · · 4
//! ```
//!
//! Time O(m·n), space O(m·n) at worst, for the queue.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        if grid[0][0] == 1 {
            return -1;
        }
        grid[0][0] = 1;
        let mut queue = VecDeque::from([(0_usize, 0_usize, 1)]);
        while let Some((r, c, length)) = queue.pop_front() {
            if (r, c) == (rows - 1, cols - 1) {
                return length;
            }
            // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
            for nr in [r.wrapping_sub(1), r, r + 1] {
                for nc in [c.wrapping_sub(1), c, c + 1] {
                    // The cell itself is one of these nine, but it is blocked already.
                    if nr < rows && nc < cols && grid[nr][nc] == 0 {
                        grid[nr][nc] = 1;
                        queue.push_back((nr, nc, length + 1));
                    }
                }
            }
        }
        -1
    }
}
