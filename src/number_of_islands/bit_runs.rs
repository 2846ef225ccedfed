//! Union-find over runs of land, in rows of bits.
//!
//! A run is a stretch of land in one row, and its label is kept under the column where it starts.
//! A few bit operations with the row above sort all the runs into cases, and only some need work:
//!
//! ```text
//! above    1 1 . 1 1 1 . . 1 1 . . .
//! here     1 . . . 1 . . 1 1 . . 1 .
//!          a       b     c d     e
//! ```
//!
//! - a: both runs start in one column, so the label is already in place. Straight corridors, and
//!   rows that repeat the one above, cost nothing.
//! - b: a run starts under land, and copies the label of the run above.
//! - c: a run starts under water, and is a new island for now.
//! - d: a run above starts partway along a run here. Join their labels; a merge is one fewer.
//! - e: a lone cell, with water in the row below too, is counted and needs no label.
//!
//! Time O(m·n) to read the grid, plus a union-find step for each d; space O(n + runs).

pub struct Solution;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let cols = grid.first().map_or(0, Vec::len);
        if grid.len() == 1 {
            // Every run is an island, and the labels would be as big as the grid.
            return grid[0].split(|&cell| cell != '1').filter(|run| !run.is_empty()).count() as i32;
        }
        let parent = Vec::with_capacity(cols * 2 / 3); // Enough for any two rows.
        let mut islands = Islands { count: 0, label_at: vec![0; cols], parent };
        let water = vec![0; cols / 64 + 1];
        let (mut above, mut here, mut below) = (water.clone(), water.clone(), water.clone());
        for row in &grid {
            pack_row(row, &mut below);
            islands.add_row(&above, &here, &below);
            std::mem::swap(&mut above, &mut here);
            std::mem::swap(&mut here, &mut below);
        }
        islands.add_row(&above, &here, &water);
        islands.count as i32
    }
}

struct Islands {
    count: u32,
    /// The label of the run that starts in each column. Other columns hold stale labels.
    label_at: Vec<u32>,
    /// The union-find forest over labels.
    parent: Vec<u32>,
}

impl Islands {
    fn add_row(&mut self, above: &[u64], here: &[u64], below: &[u64]) {
        if above == here {
            return;
        }
        let (mut upper, mut lower) = (Runs::default(), Runs::default());
        for (i, ((&above, &here), &below)) in above.iter().zip(here).zip(below).enumerate() {
            let first_col = i * 64;
            upper.advance(above, first_col);
            lower.advance(here, first_col);
            if upper.starts == lower.starts {
                continue;
            }

            // Cases c and e. The last bit's right neighbour is out of sight, so it is never alone.
            let new = lower.starts & !above;
            let alone = !(below | (here >> 1) | (1 << 63));
            self.count += new.count_ones();
            for bit in ones(new & !alone) {
                let label = self.parent.len() as u32;
                self.label_at[first_col + bit] = label;
                self.parent.push(label);
            }
            // Case b.
            for bit in ones(lower.starts & above & !upper.starts) {
                self.label_at[first_col + bit] = self.label_at[upper.start_of(bit)];
            }
            // Case d.
            for bit in ones(upper.starts & here & !lower.starts) {
                self.join(self.label_at[first_col + bit], self.label_at[lower.start_of(bit)]);
            }
        }
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        // The older label stays the root. When the roots are equal, this changes nothing.
        self.parent[a.max(b) as usize] = a.min(b);
        self.count -= u32::from(a != b);
    }

    fn root(&mut self, mut label: u32) -> u32 {
        // Climbing two steps at a time halves the path, and mostly ends in the first round.
        loop {
            let parent = self.parent[label as usize];
            let grandparent = self.parent[parent as usize];
            self.parent[label as usize] = grandparent;
            if parent == grandparent {
                return parent;
            }
            label = grandparent;
        }
    }
}

/// A window of 64 columns that slides along a row, and knows where its runs start.
#[derive(Default)]
struct Runs {
    land: u64,
    starts: u64,
    first_col: usize,
    /// Where the last run before the window started.
    earlier_start: usize,
}

impl Runs {
    fn advance(&mut self, land: u64, first_col: usize) {
        self.earlier_start = self.start_of(63);
        self.starts = land & !((land << 1) | (self.land >> 63));
        self.land = land;
        self.first_col = first_col;
    }

    /// The column of the nearest start at or before `bit`.
    fn start_of(&self, bit: usize) -> usize {
        match self.starts << (63 - bit) {
            0 => self.earlier_start,
            starts => self.first_col + bit - starts.leading_zeros() as usize,
        }
    }
}

/// The positions of the set bits, lowest first.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Sets bit `c % 64` of word `c / 64` for land in column `c`.
fn pack_row(row: &[char], words: &mut [u64]) {
    let whole = row.chunks_exact(64);
    let mut rest = ['0'; 64];
    rest[..row.len() % 64].copy_from_slice(whole.remainder());
    for (cells, word) in whole.chain([&rest[..]]).zip(words) {
        *word = pack_32(&cells[..32]) | (pack_32(&cells[32..64]) << 32);
    }
}

/// A `char` is 32 bits wide, so with a `u32` result this compiles to a few vector comparisons.
fn pack_32(cells: &[char]) -> u64 {
    let mut bits = 0_u32;
    for (i, &cell) in cells.iter().enumerate() {
        bits |= if cell == '1' { 1 << i } else { 0 };
    }
    u64::from(bits)
}
