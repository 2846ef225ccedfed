//! A search for the border from every `O`.
//!
//! This is the statement turned straight into code: one BFS and one fresh visited matrix for every
//! inner `O`, and only that cell flips if the search finds no way out.
//!
//! Too slow: a region of k cells is searched k times. A 200×200 board that is open inside, with a
//! single outlet beside one corner, takes about 39,000 searches of up to 39,000 cells each.
//!
//! Time O((m·n)²), space O(m·n).

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let rows = board.len();
        let cols = board.first().map_or(0, Vec::len);
        for r in 1..rows.saturating_sub(1) {
            for c in 1..cols.saturating_sub(1) {
                if board[r][c] == 'O' && !reaches_border(board, (r, c)) {
                    board[r][c] = 'X';
                }
            }
        }
    }
}

fn reaches_border(board: &[Vec<char>], start: (usize, usize)) -> bool {
    let (rows, cols) = (board.len(), board[0].len());
    let mut visited = vec![vec![false; cols]; rows];
    visited[start.0][start.1] = true;
    let mut queue = VecDeque::from([start]);
    while let Some((r, c)) = queue.pop_front() {
        if r == 0 || c == 0 || r == rows - 1 || c == cols - 1 {
            return true;
        }
        // This cell is an inner one, so all four neighbours exist.
        for (nr, nc) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
            if board[nr][nc] == 'O' && !visited[nr][nc] {
                visited[nr][nc] = true;
                queue.push_back((nr, nc));
            }
        }
    }
    false
}
