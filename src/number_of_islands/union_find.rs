//! Count the land, less the joins that merge.
//!
//! Count every land cell as an island, and take one off for each join that merges two. A join
//! between cells that are already in one set closes a loop and changes nothing. The count is right
//! after every cell, so this is the approach to extend when land is added over time.
//!
//! ```text
//! 1─1 0 1
//! │ ┆        5 cells − 3 merges = 2 islands
//! 1─1 0 0    (the dotted join merges nothing)
//! ```
//!
//! Time O(m·n·α(m·n)), where α is below 5 for any real grid; space O(m·n).

pub struct Solution;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let rows = grid.len();
        let cols = grid.first().map_or(0, Vec::len);
        let mut sets = DisjointSets::new(rows * cols);
        let mut islands = 0;
        for r in 0..rows {
            for c in (0..cols).filter(|&c| grid[r][c] == '1') {
                let node = r * cols + c;
                islands += 1;
                // The cells below and to the right will look back at this one.
                if c > 0 && grid[r][c - 1] == '1' && sets.join(node, node - 1) {
                    islands -= 1;
                }
                if r > 0 && grid[r - 1][c] == '1' && sets.join(node, node - cols) {
                    islands -= 1;
                }
            }
        }
        islands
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

    /// Returns whether `a` and `b` were in different sets.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return false;
        }
        let (small, big) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
        self.parent[small] = big;
        self.size[big] += self.size[small];
        true
    }
}
