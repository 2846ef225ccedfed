//! BFS over (row, column, removals left).
//!
//! Where a path can go next depends on its cell and on the removals that it has left, so a state
//! holds both. A path that reaches a cell later is still worth following if it has more removals
//! left than every path before it. So each cell keeps that number, in place of a visited mark.
//!
//! ```text
//! S 1 x 1 G    With k = 1, x is reached in 2 steps with no removal
//! 0 0 0 1 1    left, and in 4 steps with one. Only the second gets to G.
//! ```
//!
//! Time O(m·n·k), as a cell is queued at most k + 1 times; space O(m·n·k) at worst, for the queue.
//! Only a k below m + n needs a search.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        // No path is shorter than this, and with a removal for each step nothing can block it.
        let direct = (rows + cols - 2) as i32;
        if k >= direct {
            return direct;
        }

        // The -1 of an unvisited cell also turns away a path that has overspent.
        let mut most_left = vec![vec![-1; cols]; rows];
        most_left[0][0] = k;
        let mut queue = VecDeque::from([(0_usize, 0_usize, k, 0)]);
        while let Some((r, c, removals, steps)) = queue.pop_front() {
            if (r, c) == (rows - 1, cols - 1) {
                return steps;
            }
            // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
            let beside = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            for (nr, nc) in beside {
                if nr < rows && nc < cols {
                    let left = removals - grid[nr][nc];
                    if left > most_left[nr][nc] {
                        most_left[nr][nc] = left;
                        queue.push_back((nr, nc, left, steps + 1));
                    }
                }
            }
        }
        -1
    }
}
