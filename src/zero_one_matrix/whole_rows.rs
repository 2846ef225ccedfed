//! Pass whole rows down, and then up.
//!
//! Nothing blocks a path, so its steps can be taken in any order. On the way down, each row takes
//! distances from the row above, and then spreads them sideways. That finds every cell's nearest
//! zero in its own row or above. A path from a zero below can go sideways first, and then straight
//! up, so the way up needs no sideways steps.
//!
//! ```text
//! 1 0 1 1    1 0 1 2    1 0 1 2
//! 1 1 1 1    2 1 2 3    2 1 2 1
//! 1 1 1 0    3 2 1 0    3 2 1 0
//!            down       up
//! ```
//!
//! In a step down or up, no cell waits for another, so the compiler does several at once. Only the
//! sideways spread goes a cell at a time. After the first row, `pass_down` skips it if no two
//! neighbours differ by more than 1, since it would change nothing. That is usual where zeros are
//! rare or everywhere.
//!
//! Time O(m·n), space O(1): the answer is written over the input.

pub struct Solution;

/// On a row shorter than this, starting the loops takes longer than running them.
const NARROW: usize = 4;

impl Solution {
    pub fn update_matrix(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (mat.len(), mat[0].len());
        // This is more than any real distance, and small enough to add to without overflow.
        let far = (rows + cols) as i32;
        if cols < NARROW {
            column_by_column(&mut mat, far);
        } else {
            pass_down(&mut mat, far);
            pass_up(&mut mat);
        }
        mat
    }
}

fn pass_down(mat: &mut [Vec<i32>], far: i32) {
    let (first, rest) = mat.split_first_mut().expect("a matrix has a row");
    for cell in first.iter_mut() {
        *cell *= far;
    }
    spread_sideways(first);

    let mut above = first;
    for row in rest {
        for (cell, &up) in row.iter_mut().zip(above.iter()) {
            // If the cell is 1, `-*cell` has every bit set, so `&` keeps `up + 1`. A 0 stays 0.
            *cell = (up + 1) & -*cell;
        }
        if has_a_jump(row) {
            spread_sideways(row);
        }
        above = row;
    }
}

fn pass_up(mat: &mut [Vec<i32>]) {
    let (last, rest) = mat.split_last_mut().expect("a matrix has a row");
    let mut below = last;
    for row in rest.iter_mut().rev() {
        for (cell, &down) in row.iter_mut().zip(below.iter()) {
            *cell = (*cell).min(down + 1);
        }
        below = row;
    }
}

/// Takes all the steps down and up first, one whole column at a time, and the sideways steps last.
fn column_by_column(mat: &mut [Vec<i32>], far: i32) {
    let cols = mat[0].len();
    for c in 0..cols {
        let (mut from_above, mut from_below) = (far, far);
        for row in mat.iter_mut() {
            from_above = (from_above + 1) & -row[c];
            row[c] = from_above;
        }
        for row in mat.iter_mut().rev() {
            from_below = row[c].min(from_below + 1);
            row[c] = from_below;
        }
    }
    if cols > 1 {
        for row in mat {
            spread_sideways(row);
        }
    }
}

/// Whether two cells that are side by side differ by more than 1.
fn has_a_jump(row: &[i32]) -> bool {
    // `any` would stop at the first jump, but then it could not test several cells at once.
    row.iter().zip(&row[1..]).fold(false, |found, (a, b)| found | ((a - b).abs() > 1))
}

/// Lowers each cell to at most one more than the cells to its left and right.
fn spread_sideways(row: &mut [i32]) {
    let last = row.len() - 1;
    let (mut from_left, mut from_right) = (row[0], row[last]);
    // Each step needs the result of the one before. With both directions in one loop, the processor
    // can work on two steps at once.
    for c in 0..row.len() {
        from_left = row[c].min(from_left + 1);
        row[c] = from_left;
        from_right = row[last - c].min(from_right + 1);
        row[last - c] = from_right;
    }
}
