//! Turn 100 codes at once, from both ends.
//!
//! A set of codes is a table of 100 rows with 100 bits each. The first two wheels choose the row,
//! and the last two choose the bit. Turning one of the first two wheels moves a whole row to
//! another row. Turning one of the last two shifts the bits of a row, by 10 places or by 1.
//!
//! ```text
//! last wheel   9 8 7 6 5 4 3 2 1 0
//! level        1 . . . . 1 . . . .
//! turned up    . . . . 1 . . . . 1    shift by 1; the 9 wraps around to 0
//! turned down  . 1 . . . . 1 . . .
//! ```
//!
//! A level lists its rows that are not empty, so a small level is cheap. One search starts at
//! `0000` and one at the target, and they take turns. If either is walled in, the work ends early.
//!
//! Often no search is needed. No route is shorter than one that only turns each wheel the short way
//! round, so first try to walk such a route.
//!
//! Time O(d + 100·m) on d dead ends and m levels, space O(1): four tables of 1,600 bytes.

pub struct Solution;

type Code = [usize; 4];
/// The code `abcd` is bit `cd` of row `ab`.
type Codes = [u128; 100];

const START: Code = [0; 4];
/// The digit that each digit turns into.
const UP: [usize; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const DOWN: [usize; 10] = [9, 0, 1, 2, 3, 4, 5, 6, 7, 8];

/// These are the 100 bits of a row that stand for codes.
const WHOLE_ROW: u128 = (1 << 100) - 1;
/// These are bits 0, 10, 20 and so on. The division works as 999,999 / 999 = 1,001 does in decimal.
const ENDS_IN_0: u128 = WHOLE_ROW / 0b11_1111_1111;
const ENDS_IN_9: u128 = ENDS_IN_0 << 9;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut dead: Codes = [0; 100];
        for code in deadends {
            let (row, bit) = locate(parse(&code));
            dead[row] |= bit;
        }
        let target = parse(&target);
        if contains(&dead, START) || contains(&dead, target) {
            return -1;
        }
        match walk_to_start(target, &dead) {
            Some(moves) => moves,
            None => search(target, &mut dead),
        }
    }
}

/// Counts the moves of one direct route. It gives up when it is stuck, though another may be open.
fn walk_to_start(mut code: Code, dead: &Codes) -> Option<i32> {
    let mut moves = 0;
    while code != START {
        let moves_before = moves;
        // Each wheel turns once in a pass. Then, if a dead end blocks one, others may still move.
        for wheel in 0..4 {
            let digit = code[wheel];
            let mut next = code;
            next[wheel] = if digit <= 5 { DOWN[digit] } else { UP[digit] };
            if digit != 0 && !contains(dead, next) {
                code = next;
                moves += 1;
            }
        }
        if moves == moves_before {
            return None;
        }
    }
    Some(moves)
}

/// `closed` starts as the dead ends, and gains every code that either search reaches.
fn search(target: Code, closed: &mut Codes) -> i32 {
    let (mut level, mut other_level) = (&mut Level::new(), &mut Level::new());
    level.add_if_open(locate(START), closed);
    other_level.add_if_open(locate(target), closed);
    let mut next = &mut Level::new();
    let mut moves = 0;
    while !other_level.rows.is_empty() {
        moves += 1;
        for &row in &level.rows {
            let bits = std::mem::take(&mut level.codes[row]);
            for (new_row, new_bits) in neighbours(row, bits) {
                // The searches first touch at their newest levels. The other level's codes are
                // closed already, so this test must come before they are dropped.
                if new_bits & other_level.codes[new_row] != 0 {
                    return moves;
                }
                next.add_if_open((new_row, new_bits), closed);
            }
        }
        level.rows.clear();
        std::mem::swap(&mut level, &mut next);
        std::mem::swap(&mut level, &mut other_level);
    }
    -1
}

struct Level {
    codes: Codes,
    /// The rows that hold any of those codes.
    rows: Vec<usize>,
}

impl Level {
    fn new() -> Self {
        Self { codes: [0; 100], rows: Vec::with_capacity(100) }
    }

    /// Adds those of a row's codes that are not closed, and closes them.
    fn add_if_open(&mut self, (row, bits): (usize, u128), closed: &mut Codes) {
        let open = bits & !closed[row];
        if open != 0 {
            if self.codes[row] == 0 {
                self.rows.push(row);
            }
            self.codes[row] |= open;
            closed[row] |= open;
        }
    }
}

/// Returns the codes that are one move from some codes of one row. They lie in five rows.
fn neighbours(row: usize, bits: u128) -> [(usize, u128); 5] {
    let (a, b) = (row / 10, row % 10);
    let third_up = (bits << 10) | (bits >> 90);
    let third_down = (bits >> 10) | (bits << 90);
    // The masks stop a carry into the third wheel.
    let fourth_up = ((bits & !ENDS_IN_9) << 1) | ((bits & ENDS_IN_9) >> 9);
    let fourth_down = ((bits & !ENDS_IN_0) >> 1) | ((bits & ENDS_IN_0) << 9);
    [
        (UP[a] * 10 + b, bits),
        (DOWN[a] * 10 + b, bits),
        (a * 10 + UP[b], bits),
        (a * 10 + DOWN[b], bits),
        (row, (third_up | third_down | fourth_up | fourth_down) & WHOLE_ROW),
    ]
}

fn parse(code: &str) -> Code {
    let digits = &code.as_bytes()[..4];
    let digit = |wheel: usize| usize::from(digits[wheel] - b'0');
    [digit(0), digit(1), digit(2), digit(3)]
}

/// Returns a code's row, and its bit in that row.
fn locate([a, b, c, d]: Code) -> (usize, u128) {
    (a * 10 + b, 1 << (c * 10 + d))
}

fn contains(codes: &Codes, code: Code) -> bool {
    let (row, bit) = locate(code);
    codes[row] & bit != 0
}
