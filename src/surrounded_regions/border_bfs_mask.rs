//! One BFS from the border, with a safe matrix.
//!
//! Reverse the question: instead of asking which cells can get out, ask which cells the border
//! can get in to. One search answers that for every cell, and the board is only read until it ends.
//!
//! ```text
//! board      safe
//! X X X X    . . . .
//! X O X O    . . . ✓
//! X X O O    . . ✓ ✓
//! X X X X    . . . .
//! ```
//!
//! Time O(m·n), space O(m·n).

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let rows = board.len();
        let cols = board.first().map_or(0, Vec::len);

        let mut safe = vec![vec![false; cols]; rows];
        let mut queue = VecDeque::new();
        for r in 0..rows {
            for c in 0..cols {
                let on_border = r == 0 || c == 0 || r == rows - 1 || c == cols - 1;
                if on_border && board[r][c] == 'O' {
                    safe[r][c] = true;
                    queue.push_back((r, c));
                }
            }
        }

        while let Some((r, c)) = queue.pop_front() {
            // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
            let neighbours =
                [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            for (nr, nc) in neighbours {
                if nr < rows && nc < cols && board[nr][nc] == 'O' && !safe[nr][nc] {
                    safe[nr][nc] = true;
                    queue.push_back((nr, nc));
                }
            }
        }

        for (cell, &is_safe) in board.iter_mut().flatten().zip(safe.iter().flatten()) {
            if !is_safe {
                *cell = 'X';
            }
        }
    }
}
