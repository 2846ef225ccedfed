//! A grid, and a budget: the number of closed cells that a route may enter.

use super::grid::{Grid, FOUR_SIDES};
use super::masks::{burrow, draw};
use super::rules::Grids;
use super::test_groups::adapted;
use crate::domains::cuts::{each, spans, Cut};
use crate::domains::domain::{refuse, AddGroup, Domain, Quantity};
use crate::input::{Form, Refusal};
use crate::output::text::commas;
use crate::rng::Rng;
use crate::search::Search;
use crate::value::{Case, Value};

/// A search over this many states takes a few seconds.
const MOST_STATES: usize = 20_000_000;
const BURROWS: usize = 600;

pub struct GridsWithBudget(pub Grids);

impl Domain for GridsWithBudget {
    fn arguments(&self) -> Vec<(Form, &'static [&'static str])> {
        let mut arguments = self.0.arguments();
        arguments.push((Form::Number, &["budget"]));
        arguments
    }

    fn cells(&self) -> &'static str {
        self.0.cells()
    }

    fn check(&self, case: &Case) -> Result<(), Refusal> {
        self.0.check(case)?;
        if case[1].as_number() < Some(0) {
            return refuse(&[1], format!("the budget is {}, and cannot be negative", case[1]));
        }
        if states(case) > MOST_STATES {
            let (count, limit) = (commas(states(case)), commas(MOST_STATES));
            let cause =
                format!("this grid and budget make {count} states, past the limit of {limit}");
            return refuse(&[1], cause);
        }
        Ok(())
    }

    fn quantities(&self, case: &Case) -> Vec<Quantity> {
        let mut quantities = self.0.quantities(case);
        quantities.push(Quantity::new("the budget", budget(case), 1..=self.0.size(case)));
        quantities
    }

    fn size(&self, case: &Case) -> usize {
        states(case)
    }

    fn unit(&self) -> &'static str {
        "states"
    }

    fn is_tiny(&self, case: &Case) -> bool {
        self.0.is_tiny(case)
    }

    fn describe(&self, case: &Case) -> String {
        format!("{} with a budget of {}", self.0.describe(case), commas(budget(case)))
    }

    fn test_groups(&self, rng: &mut Rng, add: AddGroup) {
        self.0.test_groups(&mut rng.fork(), &mut |name, what, cases| {
            add(
                name,
                what,
                cases.into_iter().map(|case| with_any_budget(&self.0, case, rng)).collect(),
            );
        });

        let burrows = (0..BURROWS).map(|i| {
            let longest = 7 + i * (self.0.max_side - 6) / BURROWS;
            let mask = burrow(longest, rng.between(4, longest), rng);
            let case = self.0.disguised(&adapted(&self.0, &mask, rng), rng);
            with_any_budget(&self.0, case, rng)
        });
        add("random burrows", "a closed grid with a broken corridor", burrows.collect());

        // The grid is all closed, so a budget that wraps or is capped gives a wrong answer.
        let side = self.0.max_side;
        let closed = adapted(&self.0, &draw(side, side, |_, _| false), rng);
        let powers = (0..).map(|power| 1 << power).take_while(|&budget| budget < side * side);
        let cases = powers.chain([side * side]).map(|budget| with_budget(closed.clone(), budget));
        let what = "a closed grid with a budget that is a power of two, or the largest";
        add("big budgets", what, cases.collect());
    }

    fn changed(&self, case: &Case, route: &[usize], rng: &mut Rng) -> Case {
        let changed = self.0.changed(case, route, rng);
        if rng.chance(30) && self.0.check(&changed).is_ok() {
            let least = least_budget(&self.0, &changed);
            return with_budget(changed, least);
        }
        with_budget(changed, budget(case).saturating_add_signed(*rng.pick(&[-1, 0, 0, 0, 0, 1])))
    }

    fn disguised(&self, case: &Case, rng: &mut Rng) -> Case {
        self.0.disguised(case, rng)
    }

    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        let budget = budget(case);
        let mut cuts =
            each(spans(budget), move |span| with_budget(case.clone(), budget - span.len()));
        // A route may have paid for a cell of each line that goes, so the budget may go too.
        for refund in [0, 1] {
            for cut in self.0.cuts(case) {
                cuts.push(Box::new(move || {
                    let smaller = cut();
                    let lost = lines(case) - lines(&smaller);
                    let budget = budget.saturating_sub(refund * lost).min(self.0.size(&smaller));
                    with_budget(smaller, budget)
                }));
            }
        }
        cuts
    }

    fn compare(&self, names: &[&str], case: &Case, right: &Value, given: Option<&Value>) -> String {
        self.0.compare(names, case, right, given)
    }
}

pub fn budget(case: &Case) -> usize {
    case[1].as_number().unwrap_or(0) as usize
}

/// The number of pairs of a cell and a part of the budget that is spent. A budget that pays for a
/// straight route ends the search before more is spent.
pub fn states(case: &Case) -> usize {
    let (rows, cols) = Grid::sides(case);
    rows * cols * (budget(case).min(rows + cols) + 1)
}

fn lines(case: &Case) -> usize {
    let (rows, cols) = Grid::sides(case);
    rows + cols
}

fn with_budget(mut case: Case, budget: usize) -> Case {
    case.truncate(1);
    case.push(Value::Number(budget as i32));
    case
}

/// Most budgets are just enough for a route, or one away from that.
fn with_any_budget(rules: &Grids, case: Case, rng: &mut Rng) -> Case {
    let budget = match rng.below(20) {
        0 => rng.between(rules.size(&case).div_ceil(2), rules.size(&case)),
        1..=4 => rng.between(1, lines(&case)),
        5..=7 => rng.between(1, 2),
        _ => (least_budget(rules, &case) + rng.pick(&[0, 1, 1, 1, 2, 3])).max(2) - 1,
    };
    with_budget(case, budget)
}

/// The fewest closed cells on a route from the top left to the bottom right. Each flood starts from
/// the closed cells that stopped the one before.
pub fn least_budget(rules: &Grids, case: &Case) -> usize {
    let grid = Grid::of(case);
    let mut search = Search::new(grid.cells.len());
    let mut stops = vec![0];
    while search.goal.is_none() {
        search.flood(
            std::mem::take(&mut stops),
            |cell| cell == grid.bottom_right(),
            |cell| {
                stops.extend(grid.neighbours(cell, FOUR_SIDES, Some(rules.open)));
                grid.neighbours(cell, FOUR_SIDES, Some(rules.closed))
            },
        );
    }
    search.floods() - 1
}
