//! One BFS from the border, marking the board.
//!
//! An `O` survives exactly when the border can reach it, so search inwards from the border once,
//! not outwards from every cell. This is a multi-source BFS: all the border's `O`s start in the
//! queue. A third character says "safe" and "visited" at the same time.
//!
//! ```text
//! given      marked     restored
//! X X X X    X X X X    X X X X
//! X O X O    X O X #    X X X O
//! X X O O    X X # #    X X O O
//! X X X X    X X X X    X X X X
//! ```
//!
//! Time O(m·n), space O(m·n) at worst, for the queue.

use std::collections::VecDeque;

pub struct Solution;

const SAFE: char = '#';

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let rows = board.len();
        let cols = board.first().map_or(0, Vec::len);
        if rows == 0 || cols == 0 {
            return;
        }

        let left_and_right = (0..rows).flat_map(|r| [(r, 0), (r, cols - 1)]);
        let top_and_bottom = (0..cols).flat_map(|c| [(0, c), (rows - 1, c)]);
        let mut queue = VecDeque::new();
        for (r, c) in left_and_right.chain(top_and_bottom) {
            if board[r][c] == 'O' {
                board[r][c] = SAFE;
                queue.push_back((r, c));
            }
        }

        while let Some((r, c)) = queue.pop_front() {
            // Stepping back from 0 wraps to `usize::MAX`, so one `<` guards both edges.
            let neighbours =
                [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            for (nr, nc) in neighbours {
                if nr < rows && nc < cols && board[nr][nc] == 'O' {
                    // Mark it now, not when it leaves the queue, or it is queued more than once.
                    board[nr][nc] = SAFE;
                    queue.push_back((nr, nc));
                }
            }
        }

        for row in board {
            for cell in row {
                *cell = if *cell == SAFE { 'O' } else { 'X' };
            }
        }
    }
}
