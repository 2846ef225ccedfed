//! Scan the whole grid once for each minute.
//!
//! This does just what the statement says. Each scan first lists the oranges that will rot, and
//! only then changes them: an orange that rotted during the scan would pass the rot on in the same
//! minute. It is quick enough at 10×10, but a winding row of oranges needs a scan for each one.
//!
//! ```text
//! 2 1 1    2 2 1    2 2 2
//! 1 1 0    2 1 0    2 2 0
//!          1 min    2 min
//! ```
//!
//! Time O(m·n) for each minute, so O((m·n)²) at worst; space O(m·n).

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut minutes = 0;
        while grid.iter().any(|row| row.contains(&1)) {
            let rotting = about_to_rot(&grid);
            if rotting.is_empty() {
                return -1;
            }
            for (r, c) in rotting {
                grid[r][c] = 2;
            }
            minutes += 1;
        }
        minutes
    }
}

/// Lists the fresh oranges that are beside a rotten one.
fn about_to_rot(grid: &[Vec<i32>]) -> Vec<(usize, usize)> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let is_rotten = |&(r, c): &(usize, usize)| r < rows && c < cols && grid[r][c] == 2;
    let mut rotting = Vec::new();
    for (r, row) in grid.iter().enumerate() {
        for (c, &cell) in row.iter().enumerate() {
            // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
            let beside = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            if cell == 1 && beside.iter().any(is_rotten) {
                rotting.push((r, c));
            }
        }
    }
    rotting
}
