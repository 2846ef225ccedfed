//! The border BFS a whole wave at a time: the template for any distance problem.
//!
//! When a round starts, the queue holds exactly the cells at one distance from the border. This
//! problem needs no distances, but count the rounds and the same code finds shortest paths. The
//! visited matrix is set as a cell joins the queue, and the `$` is the work done as it leaves.
//!
//! ```text
//! X X X X X    X X X X X
//! O O O X X    0 1 2 X X    the round in which
//! X X O O X    X X 3 4 X    each cell leaves the queue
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

        while !queue.is_empty() {
            // The range is fixed here, so cells queued during this wave wait for the next.
            for _ in 0..queue.len() {
                let (r, c) = queue.pop_front().expect("the wave is still in the queue");
                board[r][c] = SAFE;
                for (dr, dc) in DIRECTIONS {
                    // -1 casts to `usize::MAX`, so one `<` guards both edges.
                    let (r, c) = ((r as isize + dr) as usize, (c as isize + dc) as usize);
                    if r < rows && c < cols && board[r][c] == 'O' && !visited[r][c] {
                        visited[r][c] = true;
                        queue.push_back((r, c));
                    }
                }
            }
        }

        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
    }
}
