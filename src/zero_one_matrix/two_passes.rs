//! Sweep down and right, then up and left.
//!
//! Nothing blocks a path, so its steps can be taken in any order. Some shortest path from a zero
//! therefore makes all its steps down and right first, and all its steps up and left after them.
//! The first pass follows steps of the first kind, and the second pass follows the rest.
//!
//! ```text
//! 1 1 1    ∞ ∞ ∞    2 1 2
//! 1 0 1    ∞ 0 1    1 0 1
//! 1 1 1    ∞ 1 2    2 1 2
//!          first    second    ∞ stands for `far` or more
//! ```
//!
//! Time O(m·n), space O(1): the answer is written over the input.

pub struct Solution;

impl Solution {
    pub fn update_matrix(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (mat.len(), mat[0].len());
        // This is more than any real distance, and small enough to add to without overflow.
        let far = (rows + cols) as i32;

        for r in 0..rows {
            for c in 0..cols {
                if mat[r][c] != 0 {
                    let up = if r > 0 { mat[r - 1][c] } else { far };
                    let left = if c > 0 { mat[r][c - 1] } else { far };
                    mat[r][c] = up.min(left) + 1;
                }
            }
        }

        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                let down = if r + 1 < rows { mat[r + 1][c] } else { far };
                let right = if c + 1 < cols { mat[r][c + 1] } else { far };
                mat[r][c] = mat[r][c].min(down.min(right) + 1);
            }
        }
        mat
    }
}
