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
//!          first    second
//! ```
//!
//! There is no queue, memory is read in order, and no branch depends on a cell's value.
//!
//! Time O(m·n), space O(n): the answer is written over the input.

pub struct Solution;

impl Solution {
    pub fn update_matrix(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        // This is more than any real distance, and small enough to add to without overflow.
        let far = (mat.len() + mat[0].len()) as i32;

        let outside = vec![far; mat[0].len()];
        let mut above = &outside;
        for row in &mut mat {
            let mut left = far;
            for (cell, &up) in row.iter_mut().zip(above) {
                // -1 has every bit set, so a 1 takes the new distance, and a 0 stays 0.
                left = (up.min(left) + 1) & -*cell;
                *cell = left;
            }
            above = row;
        }

        let mut below = &outside;
        for row in mat.iter_mut().rev() {
            // No cell waits for another here, so the compiler does several at once.
            for (cell, &down) in row.iter_mut().zip(below) {
                *cell = (*cell).min(down + 1);
            }
            let mut right = far;
            for cell in row.iter_mut().rev() {
                right = (*cell).min(right + 1);
                *cell = right;
            }
            below = row;
        }
        mat
    }
}
