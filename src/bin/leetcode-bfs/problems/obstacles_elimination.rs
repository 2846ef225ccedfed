//! 1293\. Shortest Path in a Grid with Obstacles Elimination

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::grids::masks::{self, draw, transposed, Mask};
use crate::domains::grids::{budget, not_empty, states, Grid, Grids, GridsWithBudget, FOUR_SIDES};
use crate::domains::{refuse, Shape};
use crate::input::Refusal;
use crate::output::text::counted;
use crate::rng::Rng;
use crate::search::{search, Search};
use crate::trace::{Board, Paint, Trace, View};
use crate::value::{Case, Value};

const RULES: Grids =
    Grids { max_side: 40, check, adapt: |grid, _| clear_corners(grid), ..Grids::DEFAULT };

pub fn problem() -> Problem {
    Problem {
        number: 1293,
        module: "obstacles_elimination",
        statement: statement!("1293-shortest-path-in-a-grid-with-obstacles-elimination"),
        domain: &GridsWithBudget(RULES),
        approaches: shipped(leetcode_bfs::obstacles_elimination::APPROACHES),
        search: to_the_corner,
        places: "states",
        reference: |case| Value::Number(to_the_corner(case).steps_to_goal()),
        trace,
        shapes,
        probes: vec![
            RULES.probe("on an open grid with no route", |n, _| case(&thick_wall(n, 2), 1)),
            RULES.probe("in a corridor", |n, _| case(&thick_corridor(n), 1)),
        ],
        extras: Extras::default(),
    }
}

fn check(grid: &Grid) -> Result<(), Refusal> {
    not_empty(grid)?;
    for (r, c) in [(0, 0), (grid.rows - 1, grid.cols - 1)] {
        if grid.cells[r * grid.cols + c] == b'1' {
            return refuse(&[0, r, c], "the top left and the bottom right must both be 0");
        }
    }
    Ok(())
}

/// A state is a cell and the removals that are spent. Its place is `spent * cells + cell`.
fn to_the_corner(case: &Case) -> Search {
    let grid = &Grid::of(case);
    let (cells, states) = (grid.cells.len(), states(case));
    let steps = move |state: usize| {
        let (spent, cell) = (state / cells, state % cells);
        let entered =
            move |next: usize| (spent + usize::from(grid.cells[next] == b'1')) * cells + next;
        grid.neighbours(cell, FOUR_SIDES, None).map(entered).filter(move |&next| next < states)
    };
    search(states, [0], |state| state % cells == grid.bottom_right(), steps)
}

fn trace(case: &Case, view: View) -> String {
    let grid = Grid::of(case);
    let search = &to_the_corner(case);
    let left = |state: usize| budget(case) - state / grid.cells.len();
    let mut left_on_route = vec![None; grid.cells.len()];
    for state in search.route() {
        left_on_route[state % grid.cells.len()] = Some(left(state));
    }
    let paint = |cell: usize| match (left_on_route[cell], grid.cells[cell]) {
        (Some(left), b'1') => Paint::red(format!("*{left}")),
        (Some(left), _) => Paint::route(left),
        (None, b'1') => Paint::wall(),
        (None, _) => Paint::unreached(),
    };
    let legend = [
        (Paint::route("2 1 0"), "on one shortest route: the removals that are left there"),
        (Paint::red("*1 *0"), "an obstacle that the route removes"),
        (Paint::unreached(), "empty"),
        (Paint::wall(), "an obstacle"),
    ];
    let found = match search.goal {
        Some(_) => counted(search.levels() - 1, "step"),
        None => "no route".to_owned(),
    };
    let states = counted(search.reached().len(), "state");
    let extra = |state| format!(",{}", left(state));
    let trace = Trace {
        search,
        figure: &Board { extra: Some(&extra), ..grid.board(None, &paint, &legend) },
        summary: format!(
            "{}×{} grid, k = {}: {found}, after {states}",
            grid.rows,
            grid.cols,
            budget(case)
        ),
        rule: "A state is (row,column,removals left). States are marked, not cells, so a cell can \
            join the queue again with another number of removals.",
        after_step: None,
        conclusion: String::new(),
        answer: search.steps_to_goal().to_string(),
    };
    trace.render(view)
}

fn shapes(_: &mut Rng) -> Vec<Shape> {
    let shape = |name, what, make: fn(usize, &mut Rng) -> Case| RULES.shape(name, what, make);
    vec![
        shape("no route", "with a wall just too thick", |n, _| {
            case(&thick_wall(n, n / 2 + 1), n / 2)
        }),
        shape("thick wall", "with a wall that takes all of k", |n, _| {
            case(&thick_wall(n, n / 2), n / 2)
        }),
        shape("solid", "all obstacles, one more than k", |n, _| {
            case(&thick_wall(n, 2 * n), 2 * n - 4)
        }),
        shape("corridor across", "one corridor from side to side", |n, _| {
            case(&masks::sweep(n), 1)
        }),
        shape("corridor down", "one corridor up and down", |n, _| {
            case(&transposed(&masks::sweep(n)), 1)
        }),
        shape("thick corridor", "a corridor between walls too thick", |n, _| {
            case(&thick_corridor(n), 1)
        }),
        shape("maze", "a maze, with one removal", |n, rng| case(&masks::corner_maze(n, rng), 1)),
        shape("maze, more removals", "a maze, with a few removals", |n, rng| {
            case(&masks::corner_maze(n, rng), n.div_ceil(8))
        }),
        shape("saving up", "a corridor, and then a wall that takes all of k", |n, _| {
            let (corridor, wall) = (masks::sweep(n), thick_wall(n, n / 3));
            case(&draw(n, n, |r, c| corridor[r][c] && wall[r][c]), n / 3)
        }),
        shape("just enough", "random, with the least k that gives a route", |n, rng| {
            tight(n, 45, 0, rng)
        }),
        shape("one too few", "random, with one less than a route needs", |n, rng| {
            tight(n, 45, 1, rng)
        }),
        shape("dense, just enough", "mostly obstacles, with the least k", |n, rng| {
            tight(n, 15, 0, rng)
        }),
    ]
}

fn clear_corners(grid: &mut Grid) {
    for corner in [0, grid.bottom_right()] {
        grid.cells[corner] = b'0';
    }
}

fn case(mask: &Mask, budget: usize) -> Case {
    let mut grid = RULES.grid(mask);
    clear_corners(&mut grid);
    vec![RULES.value(&grid), Value::Number(budget.max(1) as i32)]
}

/// Every route to the goal crosses this many obstacles.
fn thick_wall(side: usize, thickness: usize) -> Mask {
    draw(side, side, |r, c| r + c + thickness < 2 * side - 2)
}

/// Its walls are two cells thick.
fn thick_corridor(side: usize) -> Mask {
    let gap = |r: usize| if r % 6 < 3 { side - 1 } else { 0 };
    draw(side, side, |r, c| r % 3 == 0 || r == side - 1 || c == gap(r))
}

/// Its budget is so much less than the least that gives a route.
fn tight(side: usize, percent_empty: usize, less: usize, rng: &mut Rng) -> Case {
    let mask = masks::noise(side, side, percent_empty, rng);
    let budgets: Vec<_> = (0..2 * side).collect();
    let least = budgets.partition_point(|&k| to_the_corner(&case(&mask, k)).goal.is_none());
    case(&mask, least.saturating_sub(less))
}
