//! Sweep the grid once for each step backwards.
//!
//! A path that only goes right and down is as short as a path can be. Each step left or up must be
//! made good, so it adds exactly two steps. So ask whether a path with no step back is within the
//! budget, then a path with one, and so on. Steps right and down follow reading order, so a single
//! sweep in that order finds the most removals that can be left at each cell. A step back lands
//! behind the sweep, and waits for the next one.
//!
//! ```text
//! 0 0 0    1 1 1
//! 1 1 0    · · 1
//! 0 0 0    3 2 1    the sweep that steps on from each cell, with k = 0:
//! 0 1 1    3 · ·    two steps back, so 6 + 2·2 steps
//! 0 0 0    3 3 3
//! ```
//!
//! A sweep visits only the cells that have improved, which it keeps as a set of bits. Most grids
//! need no step back, so a plainer loop tries that first.
//!
//! Time O(m·n·k), as a cell improves at most k + 1 times, plus m·n / 4096 a sweep to read the set;
//! space O(m·n).

pub struct Solution;

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut steps = (rows + cols - 2) as i32;
        if k >= steps || has_direct_path(&grid, k) {
            return steps;
        }

        // The rows lie end to end. Cells that no budget can pay for surround them.
        let width = cols + 1;
        let mut cost = vec![i32::MAX; (rows + 2) * width];
        for (row, costs) in grid.iter().zip(cost[width..].chunks_mut(width)) {
            costs[..cols].copy_from_slice(row);
        }
        let (start, goal) = (width, rows * width + cols - 1);
        let mut most_left = vec![-1; cost.len()];
        most_left[start] = k;
        let mut improved = CellSet::new(cost.len());
        improved.insert(start);

        while !improved.is_empty() {
            sweep(&cost, width, &mut most_left, &mut improved);
            if most_left[goal] >= 0 {
                return steps;
            }
            steps += 2;
        }
        -1
    }
}

/// Steps on from each improved cell in reading order, and leaves those that a step back improved.
fn sweep(cost: &[i32], width: usize, most_left: &mut [i32], improved: &mut CellSet) {
    // With lengths that it knows to be equal, the compiler checks one bound for both.
    let most_left = &mut most_left[..cost.len()];
    let mut from = 0;
    while let Some((word, mut bits)) = improved.take_next_word(from) {
        while bits != 0 {
            let cell = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            let removals = most_left[cell];
            for to in [cell + 1, cell + width, cell - 1, cell - width] {
                let left = removals - cost[to];
                if left > most_left[to] {
                    most_left[to] = left;
                    // This word has left the set, so a cell further on in it must join `bits`.
                    if to > cell && to / 64 == word {
                        bits |= 1 << (to % 64);
                    } else {
                        improved.insert(to);
                    }
                }
            }
        }
        from = word + 1;
    }
}

struct CellSet {
    /// Each cell has a bit.
    words: Vec<u64>,
    /// Each word that is not empty has a bit, so a sweep can skip 4,096 cells at a time.
    summary: Vec<u64>,
}

impl CellSet {
    fn new(cells: usize) -> Self {
        Self { words: vec![0; cells / 64 + 1], summary: vec![0; cells / 4096 + 2] }
    }

    fn is_empty(&self) -> bool {
        self.summary.iter().all(|&bits| bits == 0)
    }

    fn insert(&mut self, cell: usize) {
        let word = cell / 64;
        self.words[word] |= 1 << (cell % 64);
        self.summary[word / 64] |= 1 << (word % 64);
    }

    /// Empties the first word from `from` onwards that has any cells. Returns its index and bits.
    fn take_next_word(&mut self, from: usize) -> Option<(usize, u64)> {
        let mut group = from / 64;
        let mut used = self.summary[group] & (u64::MAX << (from % 64));
        while used == 0 {
            group += 1;
            used = *self.summary.get(group)?;
        }
        let word = group * 64 + used.trailing_zeros() as usize;
        self.summary[group] ^= 1 << (word % 64);
        Some((word, std::mem::take(&mut self.words[word])))
    }
}

/// Tells whether some path that only goes right and down meets at most `k` obstacles.
fn has_direct_path(grid: &[Vec<i32>], k: i32) -> bool {
    // For each column, this is the fewest obstacles on the way to its cell in the latest row.
    let mut fewest = vec![k + 1; grid[0].len()];
    fewest[0] = 0;
    for row in grid {
        let mut here = k + 1;
        for (above, &cell) in fewest.iter_mut().zip(row) {
            here = here.min(*above) + cell;
            *above = here;
        }
        if fewest.iter().all(|&obstacles| obstacles > k) {
            return false;
        }
    }
    fewest[fewest.len() - 1] <= k
}
