//! Search from each `O`; flip a region at once.
//!
//! A search that fails has visited exactly one enclosed region, so all of it can flip at once and
//! is never searched again. A search that succeeds still leaves no trace, and each search still
//! clears a visited matrix as big as the board.
//!
//! Too slow: a region with an exit is searched once for each of its cells. A 200×200 board that is
//! open inside, with a single outlet beside one corner, takes about 39,000 long searches.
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
                if board[r][c] == 'O' {
                    for (r, c) in enclosed_region(board, (r, c)).unwrap_or_default() {
                        board[r][c] = 'X';
                    }
                }
            }
        }
    }
}

/// The cells of the region around `start`, or `None` if it touches the border.
fn enclosed_region(board: &[Vec<char>], start: (usize, usize)) -> Option<Vec<(usize, usize)>> {
    let (rows, cols) = (board.len(), board[0].len());
    let mut visited = vec![vec![false; cols]; rows];
    visited[start.0][start.1] = true;
    let mut queue = VecDeque::from([start]);
    let mut region = Vec::new();
    while let Some((r, c)) = queue.pop_front() {
        if r == 0 || c == 0 || r == rows - 1 || c == cols - 1 {
            return None;
        }
        region.push((r, c));
        // This cell is an inner one, so all four neighbours exist.
        for (nr, nc) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
            if board[nr][nc] == 'O' && !visited[nr][nc] {
                visited[nr][nc] = true;
                queue.push_back((nr, nc));
            }
        }
    }
    Some(region)
}
