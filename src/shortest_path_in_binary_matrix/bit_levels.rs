//! BFS on rows of bits, from both corners.
//!
//! A level is a list of 64-bit words, each with a bit for the level's cells in one stretch of a
//! row. Two shifts widen a word by a cell to each side. The unseen cells under those bits, in the
//! row above, the same row and the row below, are the neighbours of all its cells at once.
//!
//! ```text
//! level      . . 1 . . . 1 1 .
//! widened    . 1 1 1 . 1 1 1 1
//! unseen     1 1 . 1 1 . . 1 .    in one of the three rows
//! next       . 1 . 1 . . . 1 .
//! ```
//!
//! Only words that hold some of the level are listed, so a long corridor stays cheap. One search
//! starts from each corner, and the one with the smaller level moves next. On open ground they meet
//! after seeing half the cells, and a corner that is walled in ends the work early.
//!
//! Time O(m·n), space O(m·n) at worst.

pub struct Solution;

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        if grid[0][0] == 1 || grid[rows - 1][cols - 1] == 1 {
            return -1;
        }
        // The grid is cut into strips of 64 columns, and each strip is stored from top to bottom.
        // Blocked words lie on all four sides, so no step needs to test for an edge.
        let height = rows + 2;
        let word_of = |r: usize, c: usize| (c / 64 + 1) * height + r + 1;
        let mut clear = vec![0; (cols / 64 + 3) * height];
        for (r, row) in grid.iter().enumerate() {
            let mut c = 0;
            for cells in row.chunks_exact(32) {
                clear[word_of(r, c)] |= pack(cells) << (c % 64);
                c += 32;
            }
            clear[word_of(r, c)] |= pack(&row[c..]) << (c % 64);
        }

        let goal_bit = 1 << ((cols - 1) % 64);
        let mut one = Search::new(clear.clone(), word_of(0, 0), 1);
        let mut other = Search::new(clear, word_of(rows - 1, cols - 1), goal_bit);
        let mut length = 1;
        while !one.meets(&other) {
            if one.level.len() > other.level.len() {
                std::mem::swap(&mut one, &mut other);
            }
            one.advance(height);
            if one.level.is_empty() {
                return -1;
            }
            length += 1;
        }
        length
    }
}

struct Search {
    /// These are the clear cells that this search has not reached.
    unseen: Vec<u64>,
    /// Each entry is the index of a word, and some of the level's cells in that word.
    level: Vec<(usize, u64)>,
    /// The level before is kept so that its memory can be used again.
    previous: Vec<(usize, u64)>,
}

impl Search {
    fn new(mut clear: Vec<u64>, word: usize, bit: u64) -> Self {
        clear[word] ^= bit;
        Self { unseen: clear, level: vec![(word, bit)], previous: Vec::new() }
    }

    fn meets(&self, other: &Self) -> bool {
        self.level.iter().any(|&(word, bits)| bits & !other.unseen[word] != 0)
    }

    fn advance(&mut self, height: usize) {
        let Self { unseen, level, previous } = self;
        std::mem::swap(level, previous);
        level.clear();
        let mut reach = |middle: usize, bits: u64| {
            for (i, cells) in unseen[middle - 1..middle + 2].iter_mut().enumerate() {
                let (word, new) = (middle - 1 + i, *cells & bits);
                if new != 0 {
                    *cells ^= new;
                    // A word may be listed twice, but this merge prevents most of that.
                    match level.last_mut() {
                        Some(last) if last.0 == word => last.1 |= new,
                        _ => level.push((word, new)),
                    }
                }
            }
        };
        for &(word, bits) in previous.iter() {
            reach(word, (bits << 1) | bits | (bits >> 1));
            // A cell at either end of a word has neighbours in the next strip.
            if bits & 1 != 0 {
                reach(word - height, 1 << 63);
            }
            if bits >> 63 != 0 {
                reach(word + height, 1);
            }
        }
    }
}

/// Sets a bit for each clear cell of up to 32. With a `u32`, this compiles to vector comparisons.
fn pack(cells: &[i32]) -> u64 {
    let mut bits = 0_u32;
    for (i, &cell) in cells.iter().enumerate() {
        bits |= if cell == 0 { 1 << i } else { 0 };
    }
    u64::from(bits)
}
