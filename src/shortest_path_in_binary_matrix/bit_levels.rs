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
//! starts from each corner, and they take turns. On open ground they meet after seeing half the
//! cells. A row is not turned into bits until a search may need it, so if a search soon runs out
//! of cells, most of the grid is never read.
//!
//! Time O(m·n), space O(m·n) at worst.

pub struct Solution;

/// Each entry is the index of a word, and some of the level's cells in that word.
type Level = Vec<(usize, u64)>;

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        if a_corner_is_shut(&grid) {
            return -1;
        }
        // The grid is cut into strips of 64 columns, and each strip is stored from top to bottom,
        // between two blocked words. So a step up or down is one word, and needs no test.
        let height = rows + 2;
        let word_of = |r: usize, c: usize| c / 64 * height + r + 1;
        let start = (word_of(0, 0), 1);
        let goal = (word_of(rows - 1, cols - 1), 1 << ((cols - 1) % 64));

        // Each search has its own copy of the clear cells that it has not seen.
        let words = goal.0 + 2;
        let mut both_copies = vec![0; 2 * words];
        let (mut unseen, mut other_unseen) = both_copies.split_at_mut(words);
        read_row(&grid[0], word_of(0, 0), height, unseen, other_unseen);
        read_row(&grid[rows - 1], word_of(rows - 1, 0), height, unseen, other_unseen);
        let mut unread_rows = 1..rows - 1;
        unseen[start.0] ^= start.1;
        other_unseen[goal.0] ^= goal.1;

        let new_level = || Level::with_capacity(64);
        let (mut level, mut other_level) = (&mut new_level(), &mut new_level());
        let mut next = &mut new_level();
        level.push(start);
        other_level.push(goal);
        // A path has this many cells if the searches meet in this turn. Each turn adds one.
        let mut length = 1;
        while !other_level.is_empty() {
            // In one turn, a search gets at most one row further from its corner. So it is enough
            // to read one new row in each turn.
            let is_from_start = length % 2 == 1;
            let new_row = if is_from_start { unread_rows.next() } else { unread_rows.next_back() };
            if let Some(r) = new_row {
                read_row(&grid[r], word_of(r, 0), height, unseen, other_unseen);
            }

            for &(word, bits) in level.iter() {
                let seen_by_both = bits & !other_unseen[word];
                if seen_by_both != 0 {
                    return length;
                }
                reach(word, (bits << 1) | bits | (bits >> 1), unseen, next);
                // A cell at either end of a word has neighbours in the next strip, if there is one.
                if bits & 1 != 0 && word > height {
                    reach(word - height, 1 << 63, unseen, next);
                }
                if bits >> 63 != 0 && word + height < words {
                    reach(word + height, 1, unseen, next);
                }
            }
            level.clear();
            std::mem::swap(&mut level, &mut next);

            std::mem::swap(&mut level, &mut other_level);
            std::mem::swap(&mut unseen, &mut other_unseen);
            length += 1;
        }
        -1
    }
}

/// Whether the start or the goal is blocked, or all three of its neighbours are.
fn a_corner_is_shut(grid: &[Vec<i32>]) -> bool {
    let (bottom, right) = (grid.len() - 1, grid[0].len() - 1);
    // `(nr, nc)` is one step inwards, in each direction in which the grid has room.
    let is_shut = |(r, c): (usize, usize), (nr, nc): (usize, usize)| {
        grid[r][c] == 1 || grid[r][nc] + grid[nr][c] + grid[nr][nc] == 3
    };
    is_shut((0, 0), (bottom.min(1), right.min(1)))
        || is_shut((bottom, right), (bottom.saturating_sub(1), right.saturating_sub(1)))
}

/// Moves the unseen cells under `bits` into `level`, in one word and those above and below it.
#[inline(always)]
fn reach(middle: usize, bits: u64, unseen: &mut [u64], level: &mut Level) {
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
}

/// Writes a row's clear cells into both copies, as one word in each strip.
fn read_row(row: &[i32], first_word: usize, height: usize, one: &mut [u64], other: &mut [u64]) {
    for (strip, cells) in row.chunks(64).enumerate() {
        let halves = cells.chunks_exact(32);
        let mut clear = pack(halves.remainder());
        for half in halves.rev() {
            clear = (clear << 32) | pack(half);
        }
        let word = first_word + strip * height;
        one[word] = clear;
        other[word] = clear;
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
