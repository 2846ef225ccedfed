//! Scan the grid; sink each island by recursion.
//!
//! The shortest answer to write, but the search never turns back while there is land ahead. On a
//! 300×300 grid of land it is 90,000 calls deep, too much for the 2 MiB of an ordinary thread.
//!
//! ```text
//! ↓ → ↓ ·
//! ↓ ↑ ↓ ↑    one path through every cell
//! → ↑ → ↑
//! ```
//!
//! Time O(m·n), space O(m·n), all of it on the call stack.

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

fn sink(grid: &mut [Vec<char>], r: usize, c: usize) {
    if r >= grid.len() || c >= grid[r].len() || grid[r][c] != '1' {
        return;
    }
    grid[r][c] = '0';
    // Stepping back from 0 wraps to `usize::MAX`, which the test above turns away.
    sink(grid, r.wrapping_sub(1), c);
    sink(grid, r + 1, c);
    sink(grid, r, c.wrapping_sub(1));
    sink(grid, r, c + 1);
}
