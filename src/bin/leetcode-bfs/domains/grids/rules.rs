//! What a problem says of its grids.

use super::grid::Grid;
use super::masks::Mask;
use crate::domains::shape::{Probe, Shape};
use crate::input::Refusal;
use crate::rng::Rng;
use crate::value::{Case, Value};

/// A pattern must work for every side from this one up.
const SHORTEST_SIDE: usize = 3;

pub struct Grids {
    pub cells: Cells,
    /// The value that the open cells of a mask get, and the value that the others get. Shrinking
    /// turns cells into `closed`.
    pub open: u8,
    pub closed: u8,
    pub max_side: usize,
    pub sides: Sides,
    /// It refuses a grid on which the task makes no sense.
    pub check: fn(&Grid) -> Result<(), Refusal>,
    /// It turns a random grid of open and closed cells into a good test of the problem.
    pub adapt: fn(&mut Grid, &mut Rng),
    /// The two cells that a route joins, if the problem asks for one. A crop keeps them in sight.
    pub start_and_goal: Option<fn(&Grid) -> [usize; 2]>,
    /// The values and the number of each other problem whose grid may be pasted by mistake.
    pub other_problems: &'static [(&'static str, u32)],
}

/// The type of a cell, with every value that it may have.
#[derive(Clone, Copy)]
pub enum Cells {
    Chars(&'static str),
    Digits(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    Any,
    Equal,
    UpToCells(usize),
}

/// Characters that are easily typed for a cell: the wrong one, the right one, and words for both.
const LOOK_ALIKES: [(char, char, &str); 2] = [
    ('0', 'O', "the digit zero, not the letter O"),
    ('O', '0', "the letter O, not the digit zero"),
];

impl Grids {
    /// A record gives only the fields in which its problem differs from this.
    pub const DEFAULT: Self = Self {
        cells: Cells::Digits("01"),
        open: b'0',
        closed: b'1',
        max_side: 100,
        sides: Sides::Any,
        check: |_| Ok(()),
        adapt: |_, _| (),
        start_and_goal: None,
        other_problems: &[],
    };

    pub fn values(&self) -> &'static str {
        let (Cells::Chars(values) | Cells::Digits(values)) = self.cells;
        values
    }

    /// Words that complete "it is …", if the character only looks like one of the values.
    pub fn look_alike(&self, typed: char) -> Option<&'static str> {
        let mut likenesses = LOOK_ALIKES.into_iter();
        let found =
            likenesses.find(|&(wrong, right, _)| wrong == typed && self.values().contains(right));
        found.map(|(.., words)| words)
    }

    pub fn grid(&self, mask: &Mask) -> Grid {
        Grid::from_mask(mask, self.open, self.closed)
    }

    pub fn value(&self, grid: &Grid) -> Value {
        match self.cells {
            Cells::Chars(_) => grid.to_chars(),
            Cells::Digits(_) => grid.to_numbers(|cell| i32::from(grid.cells[cell] - b'0')),
        }
    }

    /// The case with another grid, and with any other arguments as they are.
    pub fn with_grid(&self, case: &Case, grid: &Grid) -> Case {
        let mut other = vec![self.value(grid)];
        other.extend_from_slice(&case[1..]);
        other
    }

    pub fn case(&self, mask: &Mask) -> Case {
        vec![self.value(&self.grid(mask))]
    }

    /// The side of the biggest square.
    fn largest_square(&self) -> usize {
        match self.sides {
            Sides::UpToCells(cells) => (cells as f64).sqrt() as usize,
            Sides::Any | Sides::Equal => self.max_side,
        }
    }

    /// `make` is given the side of a square.
    pub fn shape(
        &self,
        name: &str,
        description: &str,
        make: impl Fn(usize, &mut Rng) -> Case + Send + Sync + 'static,
    ) -> Shape {
        let side = self.largest_square();
        Shape::new(name, &format!("{side}×{side}, {description}"), SHORTEST_SIDE..=side, make)
    }

    /// `make` is given the side of a square.
    pub fn probe(
        &self,
        place: &'static str,
        make: impl Fn(usize, &mut Rng) -> Case + Send + Sync + 'static,
    ) -> Probe {
        Probe::new(place, SHORTEST_SIDE..=self.largest_square(), make)
    }
}
