//! Flood from the border, 64 cells a step.
//!
//! An `O` is dry until the flood reaches it. Keep the dry cells as bits, 64 of a row in each `u64`.
//! Flooding a cell clears its bit, so the bits left at the end are the captured cells. Moving up or
//! down is one AND with the next row. Moving to higher bits is one addition of the seed, the cell
//! where the flood enters, since the carry runs to the end of a stretch of ones:
//!
//! ```text
//! dry           0 1 1 1 1 0 1 1
//! seed          0 0 0 0 1 0 0 0
//! dry + seed    1 0 0 0 0 0 1 1    the carry has flooded four cells
//! ```
//!
//! Moving to lower bits has no carry to help it, and takes six doubling shifts.
//!
//! Packing reads every cell, which is wasted if the border reaches only a few. So a plain BFS goes
//! first, and hands over when it meets a big region.
//!
//! Time O(m·n), space O(m·n) with a small constant: one bit a cell, and the work lists.

pub struct Solution;

/// The plain BFS hands over when one region has this many cells.
const BIG_REGION: usize = 48;

type Cell = (usize, usize);

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let rows = board.len();
        let cols = board.first().map_or(0, Vec::len);
        if rows < 3 || cols < 3 {
            return; // Every cell is on the border.
        }

        let mut safe = Vec::new();
        let finished = sink_small_regions(board, &mut safe);
        if finished {
            for row in &mut board[1..rows - 1] {
                row[1..cols - 1].fill('X');
            }
        }
        for (r, c) in safe {
            board[r][c] = 'O';
        }
        if !finished {
            capture_with_bits(board);
        }
    }
}

/// Turns the inner cells that the border reaches into `X`, and lists them in `sunk`, which is also
/// the queue. Gives up, returning false, at a big region or once it has sunk a 32nd of the board.
fn sink_small_regions(board: &mut [Vec<char>], sunk: &mut Vec<Cell>) -> bool {
    let (rows, cols) = (board.len(), board[0].len());
    // From a cell on the border, through the inner cell beside it.
    let mut enter = |(border_r, border_c): Cell, (r, c): Cell| {
        if board[border_r][border_c] != 'O' || board[r][c] != 'O' {
            return true;
        }
        let mut next = sunk.len();
        let limit = (next + BIG_REGION).min(rows * cols / 32);
        board[r][c] = 'X';
        sunk.push((r, c));
        while next < sunk.len() && sunk.len() < limit {
            let (r, c) = sunk[next];
            next += 1;
            for (nr, nc) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
                if board[nr][nc] == 'O' && 0 < nr && nr < rows - 1 && 0 < nc && nc < cols - 1 {
                    board[nr][nc] = 'X';
                    sunk.push((nr, nc));
                }
            }
        }
        next == sunk.len()
    };
    (1..cols - 1).all(|c| enter((0, c), (1, c)) && enter((rows - 1, c), (rows - 2, c)))
        && (1..rows - 1).all(|r| enter((r, 0), (r, 1)) && enter((r, cols - 1), (r, cols - 2)))
}

fn capture_with_bits(board: &mut [Vec<char>]) {
    let (rows, cols) = (board.len(), board[0].len());
    // A spare bit after each row, and a spare row above and below, stop the flood without a test.
    let stride = cols / 64 + 1;
    let mut dry = vec![0; (rows + 2) * stride];
    for (row, words) in board.iter().zip(dry[stride..].chunks_exact_mut(stride)) {
        pack_row(row, words);
    }

    let mut flood = Flood { dry, stride, pending: Vec::new() };
    for word in 0..stride {
        flood.pour(stride + word, !0);
        flood.pour(rows * stride + word, !0);
    }
    for row_start in (1..=rows).map(|r| r * stride) {
        flood.pour(row_start, 1);
        flood.pour(row_start + (cols - 1) / 64, 1 << ((cols - 1) % 64));
    }

    for (row, words) in board.iter_mut().zip(flood.dry[stride..].chunks_exact(stride)) {
        for (cells, &captured) in row.chunks_mut(64).zip(words) {
            capture(cells, captured);
        }
    }
}

struct Flood {
    /// The `O`s that the flood has not reached.
    dry: Vec<u64>,
    /// The number of words in a row.
    stride: usize,
    /// Words to come back to, each with the cells where water comes in.
    pending: Vec<(usize, u64)>,
}

impl Flood {
    /// Floods everything that is joined to the cells `seeds` of word `at`.
    fn pour(&mut self, at: usize, seeds: u64) {
        self.remember(at, seeds);
        while let Some((at, seeds)) = self.pending.pop() {
            self.follow(at, seeds);
        }
    }

    fn remember(&mut self, at: usize, seeds: u64) {
        if (self.dry[at] & seeds) != 0 {
            self.pending.push((at, seeds));
        }
    }

    /// Floods from row to row for as long as it can, and remembers the turnings that it passes.
    fn follow(&mut self, mut at: usize, mut seeds: u64) {
        // One row down, or wrapped around for one row up.
        let mut step = self.stride;
        loop {
            let wet = spread(self.dry[at], seeds);
            self.dry[at] ^= wet;
            // Water at either end of a word spills into the word beside it.
            if (wet & (1 | (1 << 63))) != 0 {
                self.remember(at - 1, wet << 63);
                self.remember(at + 1, wet >> 63);
            }
            let (ahead, behind) = (at.wrapping_add(step), at.wrapping_sub(step));
            if (self.dry[ahead] & wet) != 0 {
                self.remember(behind, wet);
                at = ahead;
            } else if (self.dry[behind] & wet) != 0 {
                step = step.wrapping_neg();
                at = behind;
            } else {
                return;
            }
            seeds = wet;
        }
    }
}

/// The stretches of ones in `dry` that hold a seed.
fn spread(dry: u64, seeds: u64) -> u64 {
    let mut wet = seeds & dry;
    if (((wet << 1) | (wet >> 1)) & dry & !wet) == 0 {
        return wet; // Most steps in an upright corridor.
    }
    // To lower bits, jump 1, 2, 4, … cells wherever all are open. To higher bits, carry.
    let mut open = dry;
    for jump in [1, 2, 4, 8, 16, 32] {
        wet |= open & (wet >> jump);
        open &= open >> jump;
    }
    wet | (dry & !dry.wrapping_add(wet))
}

/// Sets bit `c % 64` of word `c / 64` for an `O` in column `c`.
fn pack_row(row: &[char], words: &mut [u64]) {
    let whole = row.chunks_exact(64);
    let mut rest = ['X'; 64];
    rest[..row.len() % 64].copy_from_slice(whole.remainder());
    for (cells, word) in whole.chain([&rest[..]]).zip(words) {
        *word = pack_32(&cells[..32]) | (pack_32(&cells[32..64]) << 32);
    }
}

/// A `char` is 32 bits wide, so with a `u32` result this compiles to a few vector comparisons.
fn pack_32(cells: &[char]) -> u64 {
    let mut bits = 0_u32;
    for (i, &cell) in cells.iter().enumerate() {
        bits |= if cell == 'O' { 1 << i } else { 0 };
    }
    u64::from(bits)
}

/// Writes `X` wherever `captured` has a bit.
fn capture(cells: &mut [char], mut captured: u64) {
    while captured != 0 {
        cells[captured.trailing_zeros() as usize] = 'X';
        captured &= captured - 1;
    }
}
