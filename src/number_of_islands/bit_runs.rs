//! Union-find over runs of land, in rows of bits.
//!
//! A run is a stretch of land within one 64-bit word of a row, and its label is kept under the
//! column where it ends. A few bit operations with the row above sort all the runs into cases,
//! and only some need work:
//!
//! ```text
//! above    1 1 . . 1 1 1 . 1 1
//! here     . 1 1 . . 1 . . . 1
//!            d c     b       a
//! ```
//!
//! - a: both runs end in one column, so the label is already in place. Straight corridors, and
//!   rows that repeat the one above, cost nothing.
//! - b: a run ends under land, and copies the label of the run above.
//! - c: a run ends under water, and is a new island for now.
//! - d: a run above ends partway along a run here. Join their labels; a merge is one fewer.
//!
//! An uneven coast makes many short runs. So some cells are changed first, in two ways that leave
//! fewer runs and the same number of islands.
//!
//! Time O(m·n) to read the grid, plus a union-find step for each d; space O(n + runs).

pub struct Solution;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        if grid.len() == 1 {
            // Every run is an island, and the labels would be as big as the grid.
            return grid[0].split(|&cell| cell != '1').filter(|run| !run.is_empty()).count() as i32;
        }
        let words = grid.first().map_or(0, |row| row.len() / 64 + 1);
        let mut islands = Islands { count: 0, labels: vec![[0; 64]; words], parent: Vec::new() };
        let water = vec![0; words];
        let (mut above, mut here, mut below) = (water.clone(), water.clone(), water.clone());
        for row in &grid {
            pack_row(row, &mut below);
            islands.add_row(&above, &mut here, &below);
            std::mem::swap(&mut above, &mut here);
            std::mem::swap(&mut here, &mut below);
        }
        islands.add_row(&above, &mut here, &water);
        islands.count as i32
    }
}

struct Islands {
    count: u32,
    /// For each word, the label of the run that ends at each bit. Other bits hold stale labels.
    labels: Vec<[u32; 64]>,
    /// The union-find forest over labels.
    parent: Vec<u32>,
}

impl Islands {
    fn add_row(&mut self, above: &[u64], here: &mut [u64], below: &[u64]) {
        if above == here {
            return;
        }
        for i in 0..here.len() {
            let runs = ends(here[i]);
            if runs != 0 && runs != ends(above[i]) {
                if (runs & (runs - 1)) != 0 {
                    here[i] = self.smooth(above[i], here[i], below[i]);
                }
                self.label_runs(i, above[i], here[i]);
            }
            // Land that runs on from the word before is joined, unless the row above has done so.
            let runs_on = |row: &[u64]| ((row[i - 1] >> 63) & row[i]) == 1;
            if i > 0 && runs_on(here) && !runs_on(above) {
                self.join(self.labels[i - 1][63], self.labels[i][end_of(here[i], 0)]);
            }
        }
    }

    /// Fills each notch, and wears away each dead end at the right of a run. Counts lone cells.
    fn smooth(&mut self, above: u64, mut here: u64, below: u64) -> u64 {
        // A notch is water between two banks that three cells of land join behind it. Filling it
        // joins nothing new if the cell at its mouth is water, or touches a bank already.
        let between = |land: u64| (land << 1) & (land >> 1);
        let is_back = |land: u64| land & between(land);
        let is_mouth = |land: u64| !land | (land << 1) | (land >> 1);
        if here != below {
            let is_notch = (is_back(above) & is_mouth(below)) | (is_back(below) & is_mouth(above));
            here |= between(here) & is_notch;
        }
        // The cells at the word's two edges have a neighbour out of sight, so they stay.
        let left = here << 1;
        let right = (here >> 1) | 1 | (1 << 63);
        self.count += (here & !(left | right | above | below)).count_ones();
        here & (right | (above & below) | (left & (above | below)))
    }

    fn label_runs(&mut self, i: usize, above: u64, here: u64) {
        let labels = &mut self.labels[i];
        // Case c.
        for bit in ones(ends(here) & !above) {
            labels[bit] = self.parent.len() as u32;
            self.parent.push(labels[bit]);
            self.count += 1;
        }
        // Case b.
        for bit in ones(ends(here) & above & !ends(above)) {
            labels[bit] = labels[end_of(above, bit)];
        }
        // Case d.
        for bit in ones(ends(above) & here & !ends(here)) {
            self.join(self.labels[i][bit], self.labels[i][end_of(here, bit)]);
        }
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        // The older label stays the root. When the roots are equal, this changes nothing.
        self.parent[a.max(b) as usize] = a.min(b);
        self.count -= u32::from(a != b);
    }

    fn root(&mut self, mut label: u32) -> u32 {
        // Climbing two steps at a time halves the path, and mostly ends at the first try.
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

/// The last bit of each run.
fn ends(land: u64) -> u64 {
    land & !(land >> 1)
}

/// Where the run that holds `bit` ends.
fn end_of(land: u64, bit: usize) -> usize {
    bit + (ends(land) >> bit).trailing_zeros() as usize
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
    let pack_64 = |cells: &[char]| pack_32(&cells[..32]) | (pack_32(&cells[32..64]) << 32);
    for (cells, word) in row.chunks_exact(64).zip(&mut *words) {
        *word = pack_64(cells);
    }
    // Reading the last 64 cells and dropping those already packed is quicker than reading fewer.
    words[row.len() / 64] = match row.len().checked_sub(64) {
        Some(first) => (pack_64(&row[first..]) >> 1) >> (63 - row.len() % 64),
        None => row.iter().rev().fold(0, |bits, &cell| (bits << 1) | u64::from(cell == '1')),
    };
}

/// A `char` is 32 bits wide, so with a `u32` result this compiles to a few vector comparisons.
fn pack_32(cells: &[char]) -> u64 {
    let mut bits = 0_u32;
    for (i, &cell) in cells.iter().enumerate() {
        bits |= if cell == '1' { 1 << i } else { 0 };
    }
    u64::from(bits)
}
