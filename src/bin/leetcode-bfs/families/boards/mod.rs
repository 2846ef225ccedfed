//! Rectangles of two characters.

mod check;
mod compare;
mod cuts;
mod drawing;
mod numbering;
mod picture;
pub mod probes;
mod searched_board;
mod steps;
mod test_groups;
mod trace;

use super::{Cut, Family, TestGroup};
use crate::case::Board;
use crate::generate::shapes::{self, Shape};
use crate::generate::Rng;
use crate::input::{Form, Parameter, Refusal, Syntax};
use crate::value::Value;
use crate::value::{Case, Value as Answer};
pub use drawing::{Drawing, Paint};
pub use searched_board::{Mark, SearchedBoard};

pub struct Boards {
    /// The character that a search can enter.
    pub open: char,
    pub closed: char,
    pub max_side: usize,
    /// Characters that are easily typed for a cell, each with words that complete "it is …".
    pub look_alikes: &'static [(char, &'static str)],
    /// The cells and the number of each other problem whose board may be pasted by mistake.
    pub other_problems: &'static [(&'static str, u32)],
}

impl Boards {
    fn board(&self, shape: &Shape) -> Board {
        Board(shapes::to_rows(shape, self.open, self.closed))
    }
}

impl Family for Boards {
    fn syntax(&self) -> Syntax {
        let Self { open, closed, .. } = self;
        let sample = Board(vec![format!("{closed}{open}"), format!("{open}{closed}")]);
        Syntax {
            parameters: vec![Parameter {
                name: "grid",
                other_names: &["board", "matrix"],
                form: Form::CharGrid,
            }],
            cells: if *open == 'O' { "XO" } else { "01" },
            sample: Case::from(sample)[0].to_string(),
        }
    }

    fn check(&self, arguments: &[Value]) -> Result<(), Refusal> {
        check::board(self, &arguments[0])
    }

    fn case(&self, mut arguments: Vec<Value>) -> Case {
        let rows = arguments.remove(0).into_items();
        Board(rows.into_iter().map(|row| row.as_str().to_owned()).collect()).into()
    }

    fn size(&self, case: &Case) -> usize {
        let (rows, cols) = super::board(case).size();
        rows * cols
    }

    fn unit(&self) -> &'static str {
        "cells"
    }

    fn is_tiny(&self, case: &Case) -> bool {
        self.size(case) <= 20
    }

    fn describe(&self, case: &Case) -> String {
        let (rows, cols) = crate::families::board(case).size();
        format!("{rows}×{cols}")
    }

    fn broken_constraints(&self, case: &Case) -> Vec<String> {
        let (rows, cols) = crate::families::board(case).size();
        let most = self.max_side;
        if (1..=most).contains(&rows) && (1..=most).contains(&cols) {
            return Vec::new();
        }
        vec![format!("the board is {rows}×{cols}, outside LeetCode's limit of 1 to {most} a side")]
    }

    fn small_tests(&self, rng: &mut Rng) -> Vec<TestGroup> {
        test_groups::small(self, rng)
    }

    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        let board = super::board(case);
        let count = cuts::of(self, &board).len();
        let cut = |i: usize| -> Cut { Box::new(move || cuts::of(self, &super::board(case))[i]()) };
        (0..count).map(cut).collect()
    }

    fn compare(&self, case: &Case, expected: &Answer, actual: Option<&Answer>) -> String {
        compare::side_by_side(self, &crate::families::board(case), expected, actual)
    }
}
