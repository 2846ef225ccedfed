//! Rectangles of cells, with any set of values. A number may follow the grid.
//!
//! [`Grids`] holds a problem's rules, and implements `Domain` here with the help of the other files.

mod check;
mod compare;
mod cuts;
pub mod floods;
mod grid;
pub mod masks;
mod rules;
mod test_groups;

use super::cuts::Cut;
use super::domain::{Domain, Quantity, TestGroup};
use crate::input::{Form, Refusal};
use crate::output::text::commas;
use crate::rng::Rng;
use crate::value::{Case, Value};
pub use check::not_empty;
pub use grid::{Grid, FOUR_SIDES};
pub use rules::{budget, states, Cells, Grids, Sides};

impl Domain for Grids {
    fn arguments(&self) -> Vec<(Form, &'static [&'static str])> {
        let form = match self.cells {
            Cells::Chars(_) => Form::CharGrid,
            Cells::Digits(_) => Form::DigitGrid,
        };
        let mut arguments = vec![(form, &["board", "grid", "matrix", "mat"][..])];
        if self.has_budget {
            arguments.push((Form::Number, &["budget"]));
        }
        arguments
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
        if self.has_budget {
            quantities.push(Quantity::new("the budget", budget(case), 1..=rows * cols));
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
        states(case)
    }

    fn unit(&self) -> &'static str {
        if self.has_budget {
            "states"
        } else {
            "cells"
        }
    }

    fn is_tiny(&self, case: &Case) -> bool {
        let (rows, cols) = Grid::sides(case);
        rows * cols <= 20
    }

    fn describe(&self, case: &Case) -> String {
        let (rows, cols) = Grid::sides(case);
        if self.has_budget {
            return format!("{rows}×{cols} with a budget of {}", commas(budget(case)));
        }
        format!("{rows}×{cols}")
    }

    fn test_groups(&self, rng: &mut Rng) -> Vec<TestGroup> {
        test_groups::of(self, rng)
    }

    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        cuts::of(self, case)
    }

    fn compare(&self, names: &[&str], case: &Case, right: &Value, given: Option<&Value>) -> String {
        compare::side_by_side(self, names, case, right, given)
    }
}
