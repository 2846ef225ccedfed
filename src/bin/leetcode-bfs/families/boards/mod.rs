//! Rectangles of two characters.

mod compare;
mod cuts;
mod drawing;
mod numbering;
mod picture;
pub mod probes;
mod read;
mod searched_board;
mod steps;
mod test_groups;
mod trace;

use super::{Cut, Family, TestGroup};
use crate::answer::Answer;
use crate::case::{Board, Case};
use crate::generate::shapes::{self, Shape};
use crate::generate::Rng;
use crate::input::{Notes, Parsed, Syntax, Value};
pub use drawing::{Drawing, Paint};
pub use searched_board::{Mark, SearchedBoard};

pub struct Boards {
    /// The character that a search can enter.
    pub open: char,
    pub closed: char,
    pub max_side: usize,
}

impl Boards {
    fn board(&self, shape: &Shape) -> Board {
        Board(shapes::spell(shape, self.open, self.closed))
    }
}

impl Family for Boards {
    fn syntax(&self) -> Syntax {
        let Self { open, closed, .. } = self;
        let sample = Board(vec![format!("{closed}{open}"), format!("{open}{closed}")]);
        Syntax {
            names: &[&["board", "grid", "matrix"]],
            is_data: |word| word.bytes().all(|byte| b"XOxo01".contains(&byte)),
            sample: self.write(&sample.into()),
        }
    }

    fn read<'a>(&self, values: &[Value<'_, 'a>], _: &mut Notes<'a>) -> Parsed<'a, Vec<Case>> {
        read::boards(self, values)
    }

    fn write(&self, case: &Case) -> String {
        Answer::Board(case.board().0.clone()).to_string()
    }

    fn describe(&self, case: &Case) -> String {
        let (rows, cols) = case.board().size();
        format!("{rows}×{cols}")
    }

    fn broken_constraints(&self, case: &Case) -> Vec<String> {
        let ((rows, cols), most) = (case.board().size(), self.max_side);
        if (1..=most).contains(&rows) && (1..=most).contains(&cols) {
            return Vec::new();
        }
        vec![format!("the board is {rows}×{cols}, outside LeetCode's limit of 1 to {most} a side")]
    }

    fn small_tests(&self, rng: &mut Rng) -> Vec<TestGroup> {
        test_groups::small(self, rng)
    }

    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        cuts::of(self, case.board())
    }

    fn compare(&self, case: &Case, expected: &Answer, actual: Option<&Answer>) -> String {
        compare::side_by_side(case.board(), expected, actual)
    }
}
