//! Take the fewest steps left or up.
//!
//! Call a step left or up a step back. Each one needs an extra step right or down to undo it. So a
//! path to row r and column c with b steps back has r + c + 2·b steps, and the shortest path to any
//! cell is the one with the fewest steps back.
//!
//! So search in rounds. Round 0 follows the paths with no step back, round 1 those with one, and so
//! on. The first round that reaches the goal gives the answer.
//!
//! ```text
//! grid     the round that reaches each cell, if nothing may be removed
//! 0 0 0    0 0 0
//! 1 1 0    · · 0    a dot is never reached
//! 0 0 0    2 1 0
//! 0 1 1    2 · ·
//! 0 0 0    2 2 2    the goal is in row 4 and column 2: 4 + 2 + 2·2 = 10 steps
//! ```
//!
//! Each cell keeps a record. After round b, it is the most removals left by any path to that cell
//! with at most b steps back. A path that does not beat the record is dropped, which loses nothing.
//! The path that set the record has no more steps back, so it is at least as short. It has at least
//! as many removals left, so it can go wherever the dropped path could.
//!
//! A path goes on only when it raises a record, and no record can pass k. So the rounds end.
//!
//! Time O(m·n·k) on m rows and n columns, as a record rises at most k + 1 times; space no more.

pub struct Solution;

/// The record of a cell that no path has reached. A path that has removed too many obstacles has -1
/// or less left, so it never beats this.
const UNREACHED: i32 = -1;
/// The cost of a cell outside the grid, which no path can pay. It is only subtracted from -1 or
/// more, so the result still fits in an `i32`.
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
        // No step in any direction can raise a record now, so every cell that a path can reach has
        // been reached. The goal is not one of them.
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
    /// The most removals that a path has had left here, in the rounds so far.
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
    /// It stops at a row that no path enters. Returns an index: no cell at or after it is reached.
    fn play_round_0(&mut self, k: i32) -> usize {
        // The start is entered as if from the left. Later this value may fall far below
        // `UNREACHED`, but `from_above` never does, so the `max` lifts it again.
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

    /// Follows every path of `this_round` right and down, until that list is empty.
    ///
    /// A step back waits in `next_round`, and sets no record until then. If it set one now, a
    /// shorter path that is still waiting in this round might be dropped.
    fn play_round(&mut self, this_round: &mut Vec<Path>, next_round: &mut Vec<Path>) {
        // Any order will do: in one round, all paths to a cell have the same length.
        while let Some(Path { mut cell, mut removals }) = this_round.pop() {
            // Even a listed path is tested, since the record may have risen while it waited.
            while removals > self.cells[cell].record {
                self.cells[cell].record = removals;
                let (left, up, down) = (cell - 1, cell - self.width, cell + self.width);
                self.step(removals, left, next_round);
                self.step(removals, up, next_round);
                self.step(removals, down, this_round);
                // The fourth step, to the right, is taken at once, so it needs no list.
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
