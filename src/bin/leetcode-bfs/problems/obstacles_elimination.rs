//! 1293\. Shortest Path in a Grid with Obstacles Elimination

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::grids::masks::{self, draw, transposed, Mask};
use crate::domains::grids::{
    budget, least_budget, not_empty, states, Grid, Grids, GridsWithBudget, FOUR_SIDES,
};
use crate::domains::hardness::{Hardness, DEPTH, TURNS, VARIETY};
use crate::domains::{refuse, Shape};
use crate::input::Refusal;
use crate::output::text::counted;
use crate::rng::Rng;
use crate::search::{search, Search};
use crate::trace::{Board, Paint, Trace, View};
use crate::value::{Case, Value};

const RULES: Grids = Grids {
    max_side: 40,
    check,
    adapt: |grid, _| clear_corners(grid),
    start_and_goal: Some(|grid| [0, grid.bottom_right()]),
    ..Grids::DEFAULT
};

const REMOVALS: Hardness = Hardness {
    name: "costly detours",
    description: "removes many obstacles on a long route",
    of: |case, search| {
        let (rows, cols) = Grid::sides(case);
        let removals = search.goal.map_or(0, |state| state / (rows * cols));
        removals * (search.levels() + 2).saturating_sub(rows + cols)
    },
};

/// It counts the quicker and dearer ways to one cell of the route, of which none is good enough.
const RETURNS: Hardness = Hardness {
    name: "late arrivals",
    description: "often comes back to a cell with more removals left",
    of: |case, search| {
        let (rows, cols) = Grid::sides(case);
        let quicker_ways = |state: usize| {
            let dearer = (state..search.places()).step_by(rows * cols);
            let mut levels: Vec<_> = dearer.filter_map(|it| search.level_of(it)).collect();
            levels.dedup_by(|dearer, cheaper| dearer >= cheaper);
            levels.len()
        };
        search.route().into_iter().map(|state| quicker_ways(state).pow(3)).sum()
    },
};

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
        hardness: &[DEPTH, TURNS, VARIETY, REMOVALS, RETURNS],
        hard_cases: include_str!("hard_cases/1293.txt"),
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

fn to_the_corner(case: &Case) -> Search {
    through_states(case, &mut |_, _| true)
}

/// A state is the removals that are spent, and a cell. Its place is `spent * cells + cell`.
fn through_states(case: &Case, may_join: &mut dyn FnMut(usize, usize) -> bool) -> Search {
    let grid = &Grid::of(case);
    let (cells, states) = (grid.cells.len(), states(case));
    let steps = |state: usize| {
        let mut next_states = [None; FOUR_SIDES.len()];
        for (side, cell) in grid.neighbours(state % cells, FOUR_SIDES, None).enumerate() {
            let spent = state / cells + usize::from(grid.cells[cell] == b'1');
            let next = spent * cells + cell;
            next_states[side] = (next < states && may_join(spent, cell)).then_some(next);
        }
        next_states.into_iter().flatten()
    };
    search(states, [0], |state| state % cells == grid.bottom_right(), steps)
}

fn trace(case: &Case, view: View) -> String {
    let grid = Grid::of(case);
    // As in the interview answer, a state that has spent no less than an earlier one is dropped.
    let mut least_spent = vec![usize::MAX; grid.cells.len()];
    least_spent[0] = 0;
    let search = &through_states(case, &mut |spent, cell| {
        let is_better = spent < least_spent[cell];
        least_spent[cell] = spent.min(least_spent[cell]);
        is_better
    });
    let left = |state: usize| budget(case) - state / grid.cells.len();
    let mut left_on_route = vec![None; grid.cells.len()];
    for state in search.route() {
        left_on_route[state % grid.cells.len()] = Some(left(state));
    }
    let paint = |cell: usize| {
        let left = left_on_route[cell]?;
        if grid.cells[cell] == b'1' {
            return Some(Paint::red(format!("*{left}"), "an obstacle that the route removes"));
        }
        Some(Paint::route(left, "one shortest route, with the removals that are left"))
    };
    let ground = [(b'0', Paint::empty("empty")), (b'1', Paint::solid("an obstacle"))];
    let found = match search.goal {
        Some(_) => counted(search.levels() - 1, "step"),
        None => "no route".to_owned(),
    };
    let states = counted(search.reached().len(), "state");
    let extra = |state| format!(",{}", left(state));
    let trace = Trace {
        search,
        figure: &Board { extra: Some(&extra), ..grid.board(&ground, &paint) },
        summary: format!(
            "{}×{} grid, k = {}: {found}, after {states}",
            grid.rows,
            grid.cols,
            budget(case)
        ),
        rule: "A state is (row,column,removals left). A cell joins the queue again only if it \
            has more removals left than it had before.",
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
        shape("staircases", "a corridor that zigzags", |n, _| case(&stairs_to_a_wall(n, 0), 1)),
        shape("thick corridor", "a corridor between walls too thick", |n, _| {
            case(&thick_corridor(n), 1)
        }),
        shape("maze", "a maze, with one removal", |n, rng| {
            case(&masks::maze(n, n, FOUR_SIDES, rng), 1)
        }),
        shape("maze, more removals", "a maze, with a few removals", |n, rng| {
            case(&masks::maze(n, n, FOUR_SIDES, rng), n.div_ceil(8))
        }),
        shape("saving up", "a corridor, and then a wall that takes all of k", |n, _| {
            case(&stairs_to_a_wall(n, n), n)
        }),
        shape("saving nearly all", "a short corridor, and then a very thick wall", |n, _| {
            case(&stairs_to_a_wall(n, n * 8 / 5), n * 8 / 5)
        }),
        shape("start walled in", "random, with a wall around the start", |n, rng| {
            case(&draw(n, n, |r, c| r + c > 2 && rng.chance(70)), 1)
        }),
        shape("large k", "random, with the largest k", |n, rng| {
            case(&masks::noise(n, n, 70, rng), n * n)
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

fn stairs_to_a_wall(side: usize, thickness: usize) -> Mask {
    let (stairs, wall) = (masks::staircases(side + 2), thick_wall(side, thickness));
    draw(side, side, |r, c| stairs[r + 1][c + 1] && wall[r][c])
}

/// Its walls are two cells thick.
fn thick_corridor(side: usize) -> Mask {
    let gap = |r: usize| if r % 6 < 3 { side - 1 } else { 0 };
    draw(side, side, |r, c| r % 3 == 0 || r == side - 1 || c == gap(r))
}

/// Its budget is so much less than the least that gives a route.
fn tight(side: usize, percent_empty: usize, less: usize, rng: &mut Rng) -> Case {
    let mask = masks::noise(side, side, percent_empty, rng);
    let least = least_budget(&RULES, &case(&mask, 1));
    case(&mask, least.saturating_sub(less))
}
