//! Scan the grid, and sink each island with a BFS as soon as the scan meets it.
//!
//! A sunk island cannot be met again, so the number of searches is the number of islands. The grid
//! is ours to change, and turning land into water is all the "visited" mark we need.
//!
//! ```text
//! 1 1 0 0    0 0 0 0    0 0 0 0
//! 1 0 0 1    0 0 0 1    0 0 0 0
//! 0 0 1 1    0 0 1 1    0 0 0 0
//!            1 sunk     2 sunk
//! ```
//!
//! Time O(m·n), space O(m·n) at worst, for the queue.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        // Every search leaves the queue empty, so one allocation serves them all.
        let mut queue = VecDeque::new();
        for r in 0..grid.len() {
            for c in 0..grid[r].len() {
                if grid[r][c] == '1' {
                    islands += 1;
                    grid[r][c] = '0';
                    queue.push_back((r, c));
                    sink(&mut grid, &mut queue);
                }
            }
        }
        islands
    }
}

/// Sinks all the land that is joined to the cells in `queue`.
fn sink(grid: &mut [Vec<char>], queue: &mut VecDeque<(usize, usize)>) {
    let (rows, cols) = (grid.len(), grid[0].len());
    while let Some((r, c)) = queue.pop_front() {
        // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
        for (r, c) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if r < rows && c < cols && grid[r][c] == '1' {
                // Sink it now, not when it leaves the queue, or it is queued again and again.
                grid[r][c] = '0';
                queue.push_back((r, c));
            }
        }
    }
}
