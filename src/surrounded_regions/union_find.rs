//! Join the `O`s, and the border's to one node.
//!
//! The extra node stands for everything outside the board, so "can this cell get out?" becomes "is
//! it in the outside's set?". No search is needed, and cells could be opened in any order.
//!
//! ```text
//! X X X X
//! X O X O ── outside
//! X X O─O ───┘
//! X X X X
//! ```
//!
//! Time O(m·n·α(m·n)), where α is below 5 for any real board; space O(m·n).

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let rows = board.len();
        let cols = board.first().map_or(0, Vec::len);
        let outside = rows * cols;
        let mut sets = DisjointSets::new(outside + 1);

        for r in 0..rows {
            for c in (0..cols).filter(|&c| board[r][c] == 'O') {
                let node = r * cols + c;
                if r == 0 || c == 0 || r == rows - 1 || c == cols - 1 {
                    sets.join(node, outside);
                }
                // The cells below and to the right will look back at this one.
                if r > 0 && board[r - 1][c] == 'O' {
                    sets.join(node, node - cols);
                }
                if c > 0 && board[r][c - 1] == 'O' {
                    sets.join(node, node - 1);
                }
            }
        }

        let safe = sets.root(outside);
        for (node, cell) in board.iter_mut().flatten().enumerate() {
            if sets.root(node) != safe {
                *cell = 'X';
            }
        }
    }
}

struct DisjointSets {
    parent: Vec<usize>,
    size: Vec<usize>,
}

impl DisjointSets {
    fn new(count: usize) -> Self {
        Self { parent: (0..count).collect(), size: vec![1; count] }
    }

    fn root(&mut self, mut node: usize) -> usize {
        while self.parent[node] != node {
            // Skipping a generation halves the path for the next call.
            self.parent[node] = self.parent[self.parent[node]];
            node = self.parent[node];
        }
        node
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (small, big) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
            self.parent[small] = big;
            self.size[big] += self.size[small];
        }
    }
}
