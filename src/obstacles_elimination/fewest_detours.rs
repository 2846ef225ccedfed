//! Allow one more step back in each round.
//!
//! Call a step left or up a step back. A path without one has the least possible length,
//! m + n − 2. Each step back needs one more step right or down to undo it, so a path with b steps
//! back has m + n − 2 + 2·b steps. The shortest path is therefore the one with the fewest steps
//! back, and steps right and down need not be counted at all.
//!
//! So search in rounds. Round 0 follows the paths with no step back, round 1 those with one, and so
//! on. The first round that reaches the goal gives the answer.
//!
//! ```text
//! grid, k = 0    the round that reaches each cell
//!   0 0 0          0 0 0
//!   1 1 0          · · 0
//!   0 0 0          2 1 0
//!   0 1 1          2 · ·
//!   0 0 0          2 2 2    6 + 2·2 = 10 steps
//! ```
//!
//! Each cell keeps the most removals that any path has had left there. A path that arrives with no
//! more than that is dropped. This loses nothing: the path that set the record came in this round
//! or an earlier one, so it is no longer, and it can afford every way on that the dropped path can.
//!
//! Time O(m·n·k), as a cell's record rises at most k + 1 times; space O(m·n·k) at worst.

pub struct Solution;

/// The record of a cell that no path has reached. A path that has overspent cannot beat it.
const UNREACHED: i32 = -1;
/// The cost of a cell outside the grid. No path can pay it.
const OUTSIDE: i32 = i32::MAX;

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let direct = (grid.len() + grid[0].len() - 2) as i32;
        // With a removal for each step, nothing can block a direct path.
        if k >= direct {
            return direct;
        }

        let mut board = Board::new(&grid);
        let end = board.play_round_0(k);
        if board.goal_is_reached() {
            return direct;
        }

        let mut this_round = board.steps_back_after_round_0(end);
        let mut next_round = Vec::new();
        let mut steps_back = 1;
        while !this_round.is_empty() {
            board.play_round(&mut this_round, &mut next_round);
            if board.goal_is_reached() {
                return direct + 2 * steps_back;
            }
            std::mem::swap(&mut this_round, &mut next_round);
            steps_back += 1;
        }
        -1
    }
}

/// The end of a path: its last cell, and the removals that are left after paying for that cell.
struct Path {
    cell: usize,
    removals: i32,
}

/// The grid's rows lie end to end, so a cell is one index, and the cell below it is `width` further
/// on. Outside cells (`#`) stop a path at the edges. One column of them serves both sides, since
/// the cell before a row's first is the last of the row above.
///
/// ```text
/// # # # #
/// S . . #    width = 4, start = 4, goal = 10
/// . . G #
/// # # # #
/// ```
struct Board {
    width: usize,
    start: usize,
    goal: usize,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Cell {
    /// The removals that it takes to enter: 0, 1 or `OUTSIDE`.
    cost: i32,
    /// The most removals that any path has had left here.
    record: i32,
}

impl Board {
    fn new(grid: &[Vec<i32>]) -> Self {
        let (rows, cols) = (grid.len(), grid[0].len());
        let width = cols + 1;
        let mut cells = vec![Cell { cost: OUTSIDE, record: UNREACHED }; (rows + 2) * width];
        for (r, row) in grid.iter().enumerate() {
            for (cell, &cost) in cells[(r + 1) * width..].iter_mut().zip(row) {
                cell.cost = cost;
            }
        }
        Self { width, start: width, goal: rows * width + cols - 1, cells }
    }

    fn goal_is_reached(&self) -> bool {
        self.cells[self.goal].record != UNREACHED
    }

    /// Without steps back, a path enters a cell from the left or from above. Both of those cells
    /// come earlier in reading order, so one pass sets every record, with no list of paths.
    ///
    /// Returns where it stopped. No cell from there on has been reached.
    fn play_round_0(&mut self, k: i32) -> usize {
        let mut from_left = k;
        for first in (self.start..=self.goal).step_by(self.width) {
            let row = first..first + self.width;
            for cell in row.clone() {
                let from_above = self.cells[cell - self.width].record;
                let removals = from_left.max(from_above) - self.cells[cell].cost;
                self.cells[cell].record = removals.max(UNREACHED);
                from_left = removals;
            }
            if self.cells[row].iter().all(|cell| cell.record == UNREACHED) {
                return first;
            }
        }
        self.goal + 1
    }

    /// Lists the paths that start round 1. Each enters a cell from the right or from below.
    fn steps_back_after_round_0(&self, end: usize) -> Vec<Path> {
        let mut paths = Vec::new();
        for cell in self.start..end {
            let from_right = self.cells[cell + 1].record;
            let from_below = self.cells[cell + self.width].record;
            self.step(from_right.max(from_below), cell, &mut paths);
        }
        paths
    }

    /// Follows every path of `this_round` right and down, until that list is empty. A step back
    /// waits in `next_round`, and sets no record until then.
    fn play_round(&mut self, this_round: &mut Vec<Path>, next_round: &mut Vec<Path>) {
        while let Some(Path { mut cell, mut removals }) = this_round.pop() {
            // The path walks right for as long as it beats records, and branches at each cell.
            while removals > self.cells[cell].record {
                self.cells[cell].record = removals;
                let (left, up, down) = (cell - 1, cell - self.width, cell + self.width);
                self.step(removals, left, next_round);
                self.step(removals, up, next_round);
                self.step(removals, down, this_round);
                cell += 1;
                removals -= self.cells[cell].cost;
            }
        }
    }

    /// Takes a path with `removals` left into `cell`, and lists it if it beats the record there.
    fn step(&self, removals: i32, cell: usize, paths: &mut Vec<Path>) {
        let removals = removals - self.cells[cell].cost;
        if removals > self.cells[cell].record {
            paths.push(Path { cell, removals });
        }
    }
}
