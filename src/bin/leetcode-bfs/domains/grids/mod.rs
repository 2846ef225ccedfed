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
pub use budget::{budget, states, GridsWithBudget};
pub use check::not_empty;
pub use grid::{Grid, FOUR_SIDES};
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

    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        cuts::of(self, case)
    }

    fn compare(&self, names: &[&str], case: &Case, right: &Value, given: Option<&Value>) -> String {
        compare::side_by_side(self, names, case, right, given)
    }
}
