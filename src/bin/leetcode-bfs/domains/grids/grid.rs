//! A grid whose cells are numbered row by row, as the search numbers its places.

use super::masks::Mask;
use crate::trace::{Board, Paint};
use crate::value::{Case, Value};

#[derive(Clone)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// Each is an ASCII character. A number is stored as its digit.
    pub cells: Vec<u8>,
}

impl Grid {
    /// The grid that is the first argument of the case.
    pub fn of(case: &Case) -> Self {
        let (rows, cols) = Self::sides(case);
        let mut cells = Vec::with_capacity(rows * cols);
        for row in case[0].items().iter() {
            match row {
                Value::List(numbers) => {
                    cells.extend(numbers.iter().filter_map(Value::as_number).map(digit));
                }
                chars => cells.extend_from_slice(chars.as_str().as_bytes()),
            }
        }
        Self { rows, cols, cells }
    }

    /// Its rows and its columns.
    pub fn sides(case: &Case) -> (usize, usize) {
        (case[0].len(), case[0].items().first().map_or(0, Value::len))
    }

    pub fn from_mask(mask: &Mask, open: u8, closed: u8) -> Self {
        let (rows, cols) = (mask.len(), mask[0].len());
        let mut cells = Vec::with_capacity(rows * cols);
        for row in mask {
            cells.extend(row.iter().map(|&is_open| if is_open { open } else { closed }));
        }
        Self { rows, cols, cells }
    }

    pub fn to_chars(&self) -> Value {
        let cells = std::str::from_utf8(&self.cells).expect("they are ASCII");
        self.by_rows(|row| Value::chars(cells[row].to_owned()))
    }

    /// A grid of the same size, with this number for each cell.
    pub fn to_numbers(&self, number: impl Fn(usize) -> i32) -> Value {
        self.by_rows(|row| row.map(|cell| Value::Number(number(cell))).collect())
    }

    fn by_rows(&self, row: impl Fn(std::ops::Range<usize>) -> Value) -> Value {
        (0..self.rows).map(|r| row(r * self.cols..(r + 1) * self.cols)).collect()
    }

    /// The cells that hold this character.
    pub fn find(&self, wanted: u8) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] == wanted)
    }

    pub fn bottom_right(&self) -> usize {
        self.cells.len() - 1
    }

    pub fn is_on_border(&self, cell: usize) -> bool {
        let (r, c) = (cell / self.cols, cell % self.cols);
        r == 0 || c == 0 || r == self.rows - 1 || c == self.cols - 1
    }

    /// The cells that are one of `steps` away, but for those that hold `closed`.
    #[inline]
    pub fn neighbours<'g>(
        &'g self,
        cell: usize,
        steps: &'g [(isize, isize)],
        closed: Option<u8>,
    ) -> impl Iterator<Item = usize> + 'g {
        let (r, c) = (cell / self.cols, cell % self.cols);
        let mut steps = steps.iter();
        // A plain loop is quicker than `filter_map` in the build that `cargo run` makes.
        std::iter::from_fn(move || loop {
            let &(down, right) = steps.next()?;
            let (r, c) = (r.wrapping_add_signed(down), c.wrapping_add_signed(right));
            if r < self.rows && c < self.cols && Some(self.cells[r * self.cols + c]) != closed {
                return Some(r * self.cols + c);
            }
        })
    }

    /// For a trace in which each place is a cell.
    pub fn board<'b>(
        &'b self,
        ground: &'b [(u8, Paint)],
        paint: &'b dyn Fn(usize) -> Option<Paint>,
    ) -> Board<'b> {
        let Self { rows, cols, ref cells } = *self;
        Board { rows, cols, cells, ground, extra: None, paint }
    }
}

pub const FOUR_SIDES: &[(isize, isize)] = &[(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const EIGHT_WAYS: &[(isize, isize)] =
    &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn digit(number: i32) -> u8 {
    b'0' + number as u8
}
