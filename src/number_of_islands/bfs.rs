//! Scan the grid; sink each island with a BFS.
//!
//! An island is a connected component, and one flood fill sinks all of it. A sunk island cannot be
//! met again, so the number of flood fills is the number of islands. The grid is ours to change,
//! and turning land into water is all the "visited" mark we need.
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
        for r in 0..grid.len() {
            for c in 0..grid[r].len() {
                if grid[r][c] == '1' {
                    islands += 1;
                    sink(&mut grid, r, c);
                }
            }
        }
        islands
    }
}

/// Sinks a cell of land, and all the land that is joined to it.
fn sink(grid: &mut [Vec<char>], start_r: usize, start_c: usize) {
    let (rows, cols) = (grid.len(), grid[0].len());
    grid[start_r][start_c] = '0';
    let mut queue = VecDeque::from([(start_r, start_c)]);
    while let Some((r, c)) = queue.pop_front() {
        // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
        for (nr, nc) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if nr < rows && nc < cols && grid[nr][nc] == '1' {
                // Sink it now, not when it leaves the queue, or it is queued again and again.
                grid[nr][nc] = '0';
                queue.push_back((nr, nc));
            }
        }
    }
}
