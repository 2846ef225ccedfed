//! Keep each set of oranges in one integer.
//!
//! LeetCode's grid has at most 10 rows of 10 cells, so a set of cells fits in a `u128`. Each row
//! takes 11 bits. A shift by 1 then moves every orange sideways, and a shift by 11 moves it up or
//! down. So four shifts spread all the rot for one minute, with no queue.
//!
//! ```text
//! rotting   . 1 . .     beside   1 . 1 .     fresh   1 . 1 1     next   1 . 1 .
//!           . . . .              . 1 . .             1 1 . 1            . 1 . .
//! ```
//!
//! The eleventh bit of a row is never fresh, so rot cannot pass from the end of one row to the
//! start of the next. A grid past LeetCode's limits does not fit, and gets an ordinary BFS.
//!
//! Time O(m·n); space O(1) within LeetCode's limits, and O(m·n) past them.

pub struct Solution;

const MAX_SIDE: usize = 10;
const ROW_BITS: usize = MAX_SIDE + 1;

impl Solution {
    pub fn oranges_rotting(grid: Vec<Vec<i32>>) -> i32 {
        if grid.len() > MAX_SIDE || grid[0].len() > MAX_SIDE {
            return search_cell_by_cell(grid);
        }
        let (mut fresh, mut rotting) = (0_u128, 0_u128);
        for row in grid {
            let (fresh_in_row, rotten_in_row) = pack(&row);
            fresh = (fresh << ROW_BITS) | u128::from(fresh_in_row);
            rotting = (rotting << ROW_BITS) | u128::from(rotten_in_row);
        }

        let mut minutes = 0;
        while fresh != 0 {
            let sideways = (rotting << 1) | (rotting >> 1);
            let up_and_down = (rotting << ROW_BITS) | (rotting >> ROW_BITS);
            rotting = (sideways | up_and_down) & fresh;
            if rotting == 0 {
                return -1;
            }
            fresh &= !rotting;
            minutes += 1;
        }
        minutes
    }
}

/// Returns a row's fresh oranges and its rotten ones, with a bit for each cell.
fn pack(row: &[i32]) -> (u32, u32) {
    let (mut fresh, mut rotten) = (0, 0);
    for &cell in row {
        // In binary, a fresh orange is 01 and a rotten one is 10.
        let cell = cell as u32;
        fresh = 2 * fresh + (cell & 1);
        rotten = 2 * rotten + (cell >> 1);
    }
    (fresh, rotten)
}

fn search_cell_by_cell(mut grid: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut queue = std::collections::VecDeque::new();
    for (r, row) in grid.iter().enumerate() {
        queue.extend((0..cols).filter(|&c| row[c] == 2).map(|c| (r, c, 0)));
    }
    let mut last_minute = 0;
    while let Some((r, c, minute)) = queue.pop_front() {
        last_minute = minute;
        // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
        for (nr, nc) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if nr < rows && nc < cols && grid[nr][nc] == 1 {
                grid[nr][nc] = 2;
                queue.push_back((nr, nc, minute + 1));
            }
        }
    }
    if grid.iter().any(|row| row.contains(&1)) {
        return -1;
    }
    last_minute
}
