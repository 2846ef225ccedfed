//! The border BFS, a whole level at a time.
//!
//! This is the template for any distance problem. A level is all the cells at one distance from the
//! border. Each pass of the outer loop starts with exactly one level in the queue, and the number
//! of levels before it is its distance. This problem has no use for that, but a shortest-path
//! problem returns it. A cell is marked as visited when it joins the queue, and is marked as safe,
//! with a `$`, when it leaves.
//!
//! ```text
//! X X X X X    X X X X X
//! O O O X X    0 1 2 X X    the level of
//! X X O O X    X X 3 4 X    each safe cell
//! X X X X X    X X X X X
//! ```
//!
//! Time O(m·n), space O(m·n).

use std::collections::VecDeque;

pub struct Solution;

const SAFE: char = '$';
const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        mark_safe(board);
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
    }
}

/// Returns the number of levels, which is one more than the farthest safe cell's distance.
fn mark_safe(board: &mut [Vec<char>]) -> usize {
    let rows = board.len();
    let cols = board.first().map_or(0, Vec::len);

    let mut visited = vec![vec![false; cols]; rows];
    let mut queue = VecDeque::new();
    for r in 0..rows {
        for c in 0..cols {
            let on_border = r == 0 || c == 0 || r == rows - 1 || c == cols - 1;
            if on_border && board[r][c] == 'O' {
                visited[r][c] = true;
                queue.push_back((r, c));
            }
        }
    }

    let mut distance = 0;
    while !queue.is_empty() {
        // The range is fixed here, so cells queued during this level wait for the next.
        for _ in 0..queue.len() {
            let (r, c) = queue.pop_front().expect("the level is still in the queue");
            board[r][c] = SAFE; // This cell is `distance` steps from the border.
            for (dr, dc) in DIRECTIONS {
                // -1 casts to `usize::MAX`, so one `<` guards both edges.
                let (nr, nc) = ((r as isize + dr) as usize, (c as isize + dc) as usize);
                if nr < rows && nc < cols && board[nr][nc] == 'O' && !visited[nr][nc] {
                    visited[nr][nc] = true;
                    queue.push_back((nr, nc));
                }
            }
        }
        distance += 1;
    }
    distance
}
