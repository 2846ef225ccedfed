//! Boards at growing sizes, and what their times give away.

use super::Boards;
use crate::case::Case;
use crate::generate::shapes::Shape;

pub const NOTHING_MARKED: &str = "With one route to each cell, the search must be stepping back \
    onto cells that it has left: their marks are missing, or are undone.";
pub const ONCE_FOR_EACH_ROUTE: &str = "So a cell is reached once for each route to it. That \
    happens when it is marked as it leaves the queue, not as it joins, or when a depth-first search \
    unmarks it on the way back.";
pub const BOARD_FOR_EACH_REGION: &str = "So each search costs as much as the whole board. That \
    happens when it copies the board, makes or clears a visited matrix, or starts the scan again.";

impl Boards {
    /// Small steps at first, since an exponential time is out of reach by 20×20.
    pub fn growing(&self, shape: fn(usize) -> Shape) -> Vec<Case> {
        let sides = [3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 25, 35, 50, 70, 100, 140, 200, 300];
        let sides = sides.into_iter().filter(|&side| side <= self.max_side);
        sides.map(|side| self.board(&shape(side)).into()).collect()
    }
}
