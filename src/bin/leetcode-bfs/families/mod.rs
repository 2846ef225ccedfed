//! The kinds of input: boards, and ladders. A family never asks which problem it serves.

pub mod boards;
mod cuts;
mod family;
pub mod ladders;
mod probe;
mod test_group;
mod view;

use crate::case::{Board, Puzzle};
use crate::value::convert::IntoValue;
use crate::value::{Case, Value};
use cuts::Cut;
pub use family::Family;
pub use probe::Probe;
pub use test_group::TestGroup;
pub use view::View;

impl From<Board> for Case {
    fn from(Board(rows): Board) -> Self {
        vec![rows.into_iter().map(Value::chars).collect()]
    }
}

impl From<Puzzle> for Case {
    fn from(Puzzle { begin, end, words }: Puzzle) -> Self {
        vec![begin.into_value(), end.into_value(), words.into_value()]
    }
}

pub fn strings(list: &Value) -> Vec<String> {
    list.items().iter().map(|item| item.as_str().to_owned()).collect()
}

pub fn board(case: &Case) -> Board {
    Board(strings(&case[0]))
}

pub fn puzzle(case: &Case) -> Puzzle {
    Puzzle {
        begin: case[0].as_str().into(),
        end: case[1].as_str().into(),
        words: strings(&case[2]),
    }
}
