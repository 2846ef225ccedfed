//! One BFS from all the zeros at once.
//!
//! A search from each 1 would cross the same cells again and again. Search the other way, from all
//! the zeros together, and each cell is reached first from the zero that is nearest to it. The
//! matrix holds the distances, and a cell that has no distance yet has not been visited.
//!
//! ```text
//! 0 ? ? ?    0 1 ? ?    0 1 2 2
//! ? ? ? ?    1 ? ? 1    1 2 2 1
//! ? ? ? 0    ? ? 1 0    2 2 1 0
//! ```
//!
//! Time O(m·n), space O(m·n), for the queue.

use std::collections::VecDeque;

const UNKNOWN: i32 = -1;

pub struct Solution;

impl Solution {
    pub fn update_matrix(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (mat.len(), mat[0].len());
        let mut queue = VecDeque::new();
        for (r, row) in mat.iter_mut().enumerate() {
            for (c, cell) in row.iter_mut().enumerate() {
                if *cell == 0 {
                    queue.push_back((r, c));
                } else {
                    // A 1 that stayed would look like a distance of 1.
                    *cell = UNKNOWN;
                }
            }
        }

        while let Some((r, c)) = queue.pop_front() {
            // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
            let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
            for (nr, nc) in [(up, c), (r + 1, c), (r, left), (r, c + 1)] {
                if nr < rows && nc < cols && mat[nr][nc] == UNKNOWN {
                    mat[nr][nc] = mat[r][c] + 1;
                    queue.push_back((nr, nc));
                }
            }
        }
        mat
    }
}
