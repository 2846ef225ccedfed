//! Rectangles of cells, with any set of values.
//!
//! [`Grids`] holds a problem's rules, and implements `Domain` here with the help of the other files.

mod budget;
mod check;
mod compare;
mod cuts;
pub mod floods;
mod grid;
pub mod masks;
mod rules;
mod test_groups;

use super::cuts::Cut;
use super::domain::{AddGroup, Domain, Quantity};
use crate::input::{Form, Refusal};
use crate::rng::Rng;
use crate::value::{Case, Value};
pub use budget::{budget, least_budget, states, GridsWithBudget};
pub use check::not_empty;
pub use grid::{Grid, EIGHT_WAYS, FOUR_SIDES};
pub use rules::{Cells, Grids, Sides};

impl Domain for Grids {
    fn arguments(&self) -> Vec<(Form, &'static [&'static str])> {
        let form = match self.cells {
            Cells::Chars(_) => Form::CharGrid,
            Cells::Digits(_) => Form::DigitGrid,
        };
        vec![(form, &["board", "grid", "matrix", "mat"])]
    }

    fn cells(&self) -> &'static str {
        self.values()
    }

    fn check(&self, case: &Case) -> Result<(), Refusal> {
        check::of(self, case)
    }

    fn quantities(&self, case: &Case) -> Vec<Quantity> {
        let (rows, cols) = Grid::sides(case);
        let mut quantities = vec![
            Quantity::new("the number of rows", rows, 1..=self.max_side),
            Quantity::new("the number of columns", cols, 1..=self.max_side),
        ];
        if let Sides::UpToCells(most) = self.sides {
            quantities.push(Quantity::new("the number of cells", rows * cols, 1..=most));
        }
        quantities
    }

    fn oddities(&self, case: &Case) -> Vec<String> {
        let (rows, cols) = Grid::sides(case);
        if self.sides == Sides::Equal && rows != cols {
            return vec![format!("the grid is {rows}×{cols}, and LeetCode's are square")];
        }
        Vec::new()
    }

    fn size(&self, case: &Case) -> usize {
        let (rows, cols) = Grid::sides(case);
        rows * cols
    }

    fn unit(&self) -> &'static str {
        "cells"
    }

    fn is_tiny(&self, case: &Case) -> bool {
        self.size(case) <= 20
    }

    fn describe(&self, case: &Case) -> String {
        let (rows, cols) = Grid::sides(case);
        format!("{rows}×{cols}")
    }

    fn test_groups(&self, rng: &mut Rng, add: AddGroup) {
        test_groups::of(self, rng, add);
    }

    fn changed(&self, case: &Case, route: &[usize], rng: &mut Rng) -> Case {
        let mut grid = Grid::of(case);
        // A few cells in a row flip. They mostly start on the route, so as to block it or bend it.
        let mut cell = rng.below(grid.cells.len());
        if !route.is_empty() && rng.chance(80) {
            cell = rng.pick(route) % grid.cells.len();
        }
        for _ in 0..rng.between(1, 5) {
            if rng.chance(3) {
                grid.cells[cell] = *rng.pick(self.values().as_bytes());
            } else if rng.chance(75) {
                let is_closed = grid.cells[cell] == self.closed;
                grid.cells[cell] = if is_closed { self.open } else { self.closed };
            }
            let step = [*rng.pick(EIGHT_WAYS)];
            cell = grid.neighbours(cell, &step, None).next().unwrap_or(cell);
        }
        self.with_grid(case, &grid)
    }

    fn disguised(&self, case: &Case, rng: &mut Rng) -> Case {
        // The top left and the bottom right stay corners that a route can run between.
        let mut grid = Grid::of(case);
        if rng.chance(50) {
            grid.cells.reverse();
        }
        if rng.chance(50) {
            let Grid { rows, cols, cells } = grid;
            let cells = (0..cells.len()).map(|it| cells[it % rows * cols + it / rows]).collect();
            grid = Grid { rows: cols, cols: rows, cells };
        }
        self.with_grid(case, &grid)
    }

    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        cuts::of(self, case)
    }

    fn compare(&self, names: &[&str], case: &Case, right: &Value, given: Option<&Value>) -> String {
        compare::side_by_side(self, names, case, right, given)
    }
}
