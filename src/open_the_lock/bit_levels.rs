//! Turn a wheel of 100 codes at once, as bits.
//!
//! A set of codes is a table of 100 rows with 100 bits each. The first two wheels choose the row,
//! and the last two choose the bit. Turning one of the first two wheels moves a whole row to another
//! row. Turning one of the last two shifts the bits of a row, by 10 places or by 1.
//!
//! ```text
//! last wheel   9 8 7 6 5 4 3 2 1 0
//! level        1 . . . . 1 . . . .
//! turned up    . . . . 1 . . . . 1    shift by 1; the 9 wraps around to 0
//! turned down  . 1 . . . . 1 . . .
//! ```
//!
//! So one pass over the 100 rows finds the whole next level, with no queue and no hashing.
//!
//! Time O(d + 100·m) on d dead ends and m levels, space O(1): three tables of 1,600 bytes.

pub struct Solution;

/// The code `abcd` is bit `cd` of the row `[a][b]`.
type Codes = [[u128; 10]; 10];

/// These are the 100 bits of a row that stand for codes.
const WHOLE_ROW: u128 = (1 << 100) - 1;
/// These are bits 0, 10, 20 and so on. The division works as 999,999 / 999 = 1,001 does in decimal.
const ENDS_IN_0: u128 = WHOLE_ROW / 0b11_1111_1111;
const ENDS_IN_9: u128 = ENDS_IN_0 << 9;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        // A code is open while it is neither a dead end nor in a level.
        let mut open: Codes = [[WHOLE_ROW; 10]; 10];
        for code in deadends {
            let (a, b, bit) = locate(&code);
            open[a][b] &= !bit;
        }
        let (target_a, target_b, target_bit) = locate(&target);

        let mut level: Codes = [[0; 10]; 10];
        // The first level is `0000`, or it is empty if that is a dead end.
        level[0][0] = open[0][0] & 1;
        open[0][0] &= !1;
        let mut moves = 0;
        while level[target_a][target_b] & target_bit == 0 {
            if level.iter().flatten().all(|&row| row == 0) {
                return -1;
            }
            level = next_level(&level, &mut open);
            moves += 1;
        }
        moves
    }
}

/// Returns the two indices of a code's row, and its bit in that row.
fn locate(code: &str) -> (usize, usize, u128) {
    let digit = |wheel: usize| usize::from(code.as_bytes()[wheel] - b'0');
    (digit(0), digit(1), 1 << (digit(2) * 10 + digit(3)))
}

/// Returns the open codes that are one move from a level, and closes them.
fn next_level(level: &Codes, open: &mut Codes) -> Codes {
    const UP: [usize; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
    const DOWN: [usize; 10] = [9, 0, 1, 2, 3, 4, 5, 6, 7, 8];
    let mut next = [[0; 10]; 10];
    for a in 0..10 {
        for b in 0..10 {
            let first_wheel = level[UP[a]][b] | level[DOWN[a]][b];
            let second_wheel = level[a][UP[b]] | level[a][DOWN[b]];
            let row = level[a][b];
            let reached = first_wheel | second_wheel | turn_third(row) | turn_fourth(row);
            next[a][b] = reached & open[a][b];
            open[a][b] &= !reached;
        }
    }
    next
}

/// Turns the third wheel both ways. Bits that land past the row's end are never open.
fn turn_third(row: u128) -> u128 {
    let up = (row << 10) | (row >> 90);
    let down = (row >> 10) | (row << 90);
    up | down
}

/// Turns the fourth wheel both ways. The masks stop a carry into the third wheel.
fn turn_fourth(row: u128) -> u128 {
    let up = ((row & !ENDS_IN_9) << 1) | ((row & ENDS_IN_9) >> 9);
    let down = ((row & !ENDS_IN_0) >> 1) | ((row & ENDS_IN_0) << 9);
    up | down
}
