//! The reference search: the judge's source of right answers, and what `trace` draws.

use std::collections::VecDeque;

use super::{Board, Boards, Goal};
use crate::answer::Answer;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Closed,
    /// Open, and out of the search's reach: in 130, captured.
    Unreached,
    /// In 130, the number of steps from the border. In 200, the island's number, from 0.
    Reached(u32),
}

/// A board after the search.
pub struct Map {
    pub rows: usize,
    pub cols: usize,
    pub marks: Vec<Vec<Mark>>,
    /// How many different numbers the marks hold: waves, or islands.
    pub numbers: usize,
    /// The most cells that one flood reached.
    pub largest_flood: usize,
}

impl Map {
    pub fn new(rules: &Boards, board: &Board) -> Self {
        let (rows, cols) = board.size();
        let mark = |cell| if cell == rules.open { Mark::Unreached } else { Mark::Closed };
        let marks = board.0.iter().map(|row| row.chars().map(mark).collect()).collect();
        let mut map = Self { rows, cols, marks, numbers: 0, largest_flood: 0 };
        let cells = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
        match rules.goal {
            Goal::Capture => map.flood(
                cells.filter(|&(r, c)| r == 0 || c == 0 || r + 1 == rows || c + 1 == cols),
                0,
                1,
            ),
            Goal::CountIslands => cells.for_each(|cell| map.flood([cell], map.numbers as u32, 0)),
        }
        map
    }

    /// Marks the open `starts` with `first`, and each cell found from them with `step` more than
    /// the last.
    fn flood(&mut self, starts: impl IntoIterator<Item = (usize, usize)>, first: u32, step: u32) {
        let mut queue: VecDeque<_> = starts
            .into_iter()
            .filter(|&cell| self.claim(cell, first))
            .map(|cell| (cell, first))
            .collect();
        let mut reached = 0;
        while let Some((cell, number)) = queue.pop_front() {
            reached += 1;
            self.numbers = number as usize + 1;
            queue.extend(
                neighbours(cell)
                    .into_iter()
                    .filter(|&next| self.claim(next, number + step))
                    .map(|next| (next, number + step)),
            );
        }
        self.largest_flood = self.largest_flood.max(reached);
    }

    fn claim(&mut self, (r, c): (usize, usize), number: u32) -> bool {
        let mark = self.marks.get_mut(r).and_then(|row| row.get_mut(c));
        mark.filter(|mark| **mark == Mark::Unreached)
            .map(|mark| *mark = Mark::Reached(number))
            .is_some()
    }

    pub fn count(&self, wanted: impl Fn(Mark) -> bool) -> usize {
        self.marks.iter().flatten().filter(|&&mark| wanted(mark)).count()
    }

    pub fn answer(&self, rules: &Boards) -> Answer {
        let cell =
            |mark: &Mark| if matches!(mark, Mark::Reached(_)) { rules.open } else { rules.closed };
        match rules.goal {
            Goal::Capture => {
                Answer::Board(self.marks.iter().map(|row| row.iter().map(cell).collect()).collect())
            }
            Goal::CountIslands => Answer::Number(self.numbers as i32),
        }
    }
}

/// Those off the top or left edge wrap round, and so are off the board too.
fn neighbours((r, c): (usize, usize)) -> [(usize, usize); 4] {
    [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
}
