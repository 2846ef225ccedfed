//! Recurse inwards from each `O` on the border.
//!
//! The shortest answer to write, but the call stack holds the whole path from the border. One
//! winding corridor on a 200×200 board is about 20,000 calls deep, which overflows a small stack.
//! An open board is no safer: the search winds its own way through all 40,000 cells.
//!
//! ```text
//! X X X X X X
//! O → → → ↓ X
//! X X X X ↓ X    no call returns until
//! X ← ← ← ← X    the corridor ends
//! X X X X X X
//! ```
//!
//! Time O(m·n), space O(m·n), all of it on the call stack.

pub struct Solution;

const SAFE: char = '#';

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let rows = board.len();
        let cols = board.first().map_or(0, Vec::len);
        for r in 0..rows {
            for c in 0..cols {
                if r == 0 || c == 0 || r == rows - 1 || c == cols - 1 {
                    mark_safe(board, r, c);
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
    }
}

fn mark_safe(board: &mut [Vec<char>], r: usize, c: usize) {
    if r >= board.len() || c >= board[r].len() || board[r][c] != 'O' {
        return;
    }
    board[r][c] = SAFE;
    // Stepping back from 0 wraps to `usize::MAX`, which the test above turns away.
    mark_safe(board, r.wrapping_sub(1), c);
    mark_safe(board, r + 1, c);
    mark_safe(board, r, c.wrapping_sub(1));
    mark_safe(board, r, c + 1);
}
