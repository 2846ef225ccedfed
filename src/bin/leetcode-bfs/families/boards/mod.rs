//! The family of 130 and 200: rectangles of two characters.

mod compare;
mod cuts;
mod picture;
mod read;
mod search;
mod suite;
mod trace;

use leetcode_bfs::Role;

use crate::answer::Answer;
use crate::families::{Cut, Family, Tests};
use crate::generate::Rng;
use crate::input::{Parsed, Syntax, Value};
use search::Map;

pub struct Boards {
    pub goal: Goal,
    /// The character that a search can enter.
    pub open: char,
    pub closed: char,
    pub max_side: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Capture,
    CountIslands,
}

/// Rows of equal length, of the two ASCII characters of its problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub Vec<String>);

impl Board {
    pub fn cells(self) -> Vec<Vec<char>> {
        self.0.into_iter().map(|row| row.chars().collect()).collect()
    }

    /// Rows, then columns.
    fn size(&self) -> (usize, usize) {
        (self.0.len(), self.0.first().map_or(0, String::len))
    }
}

impl Family for Boards {
    type Case = Board;

    const SYNTAX: Syntax = Syntax {
        names: &[&["board", "grid", "matrix"]],
        is_data: |word| word.bytes().all(|byte| b"XOxo01".contains(&byte)),
    };

    fn sample(&self) -> String {
        let (o, x) = (self.open, self.closed);
        Self::write(&Board(vec![format!("{x}{o}"), format!("{o}{x}")]))
    }

    fn read<'a>(&self, values: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Board>> {
        read::boards(self, values)
    }

    fn write(board: &Board) -> String {
        Answer::Board(board.0.clone()).to_string()
    }

    fn strings(board: &Board) -> Vec<String> {
        board.0.clone()
    }

    fn describe(board: &Board) -> String {
        let (rows, cols) = board.size();
        format!("{rows}×{cols}")
    }

    fn broken_constraints(&self, board: &Board) -> Vec<String> {
        let (rows, cols) = board.size();
        let fits = [rows, cols].iter().all(|side| (1..=self.max_side).contains(side));
        Vec::from_iter((!fits).then(|| {
            format!(
                "the board is {rows}×{cols}, outside LeetCode's limit of 1 to {} a side",
                self.max_side
            )
        }))
    }

    fn recursion_depth(&self, board: &Board, role: Role) -> usize {
        if role == Role::DeepStack {
            Map::new(self, board).largest_flood
        } else {
            0
        }
    }

    fn expected(&self, board: &Board) -> Answer {
        Map::new(self, board).answer(self)
    }

    fn small_tests(&self, rng: &mut Rng) -> Vec<Tests<Board>> {
        suite::small(self, rng)
    }

    fn large_tests(&self, rng: &mut Rng) -> Vec<Tests<Board>> {
        suite::large(self, rng)
    }

    fn cuts<'c>(&'c self, board: &'c Board) -> Vec<Cut<'c, Board>> {
        cuts::of(self, board)
    }

    fn compare(board: &Board, expected: &Answer, actual: Option<&Answer>) -> String {
        compare::side_by_side(board, expected, actual)
    }

    fn trace(&self, board: &Board) -> String {
        trace::text(self, &Map::new(self, board))
    }

    fn picture(&self, board: &Board) -> String {
        picture::svg(self, &Map::new(self, board))
    }
}
