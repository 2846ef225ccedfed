//! 542\. 01 Matrix

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::grids::masks::{self, draw, Mask};
use crate::domains::grids::{floods, Grid, Grids, Sides, FOUR_SIDES};
use crate::domains::hardness::WIDTH;
use crate::domains::Probe;
use crate::domains::{refuse, Shape};
use crate::output::text::{commas, counted};
use crate::rng::Rng;
use crate::search::{no_goal, search, Search};
use crate::trace::{Paint, Trace, View};
use crate::value::{Case, Value};

const MOST_CELLS: usize = 10_000;

const RULES: Grids = Grids {
    open: b'1',
    closed: b'0',
    max_side: MOST_CELLS,
    sides: Sides::UpToCells(MOST_CELLS),
    check: |grid| match grid.find(b'0').next() {
        Some(_) => Ok(()),
        None => refuse(&[0], "the grid has no 0, so no cell has a distance"),
    },
    adapt: add_zeros,
    ..Grids::DEFAULT
};

pub fn problem() -> Problem {
    Problem {
        number: 542,
        module: "zero_one_matrix",
        statement: statement!("0542-01-matrix"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::zero_one_matrix::APPROACHES),
        search: |case| from_zeros(&Grid::of(case)),
        places: "cells",
        reference: distances,
        trace,
        shapes,
        hardness: &[WIDTH],
        hard_cases: include_str!("hard_cases/542.txt"),
        probes: vec![
            Probe::new("in one long row", 4..=MOST_CELLS, |n, _| one_zero(1, n, 0)),
            floods::probe(&RULES, "around a single 0", |n, _| draw(n, n, |r, c| r + c > 0)),
        ],
        extras: Extras::default(),
    }
}

fn from_zeros(grid: &Grid) -> Search {
    search(grid.cells.len(), grid.find(b'0'), no_goal, |cell| {
        grid.neighbours(cell, FOUR_SIDES, None)
    })
}

fn distance(search: &Search, cell: usize) -> usize {
    search.level_of(cell).expect("nothing blocks the search")
}

fn distances(case: &Case) -> Value {
    let grid = Grid::of(case);
    let search = from_zeros(&grid);
    grid.to_numbers(|cell| distance(&search, cell) as i32)
}

fn trace(case: &Case, view: View) -> String {
    let grid = Grid::of(case);
    let search = &from_zeros(&grid);
    let paint = |cell| {
        let steps = distance(search, cell);
        Some(Paint::shaded(steps, steps, search.levels(), "the steps to the nearest 0"))
    };
    let zeros = counted(search.level(0).len(), "zero");
    let farthest = commas(search.levels() - 1);
    let trace = Trace {
        search,
        figure: &grid.board(&[], &paint),
        summary: format!(
            "{}×{} grid with {zeros}: distances up to {farthest}",
            grid.rows, grid.cols
        ),
        rule: "Every 0 starts in the queue. A cell gets its distance as it joins the queue, and \
            that is its mark.",
        after_step: None,
        conclusion: String::new(),
        answer: distances(case).to_string(),
    };
    trace.render(view)
}

/// Distances are long only where zeros are few, so some grids first lose all of theirs.
fn add_zeros(grid: &mut Grid, rng: &mut Rng) {
    if rng.chance(25) {
        grid.cells.fill(b'1');
    }
    let most = *rng.pick(&[3, 3 + grid.cells.len() / 50]);
    for _ in 0..rng.between(1, most) {
        let cell = rng.below(grid.cells.len());
        grid.cells[cell] = b'0';
    }
}

fn shapes(_: &mut Rng) -> Vec<Shape> {
    let square = |name, what, mask: fn(usize, &mut Rng) -> Mask| {
        RULES.shape(name, what, move |n, rng| RULES.case(&mask(n, rng)))
    };
    let long = |name, what: &str, case: fn(usize) -> Case| {
        let description = format!("{} cells in {what}", commas(MOST_CELLS));
        Shape::new(name, &description, 4..=MOST_CELLS, move |cells, _| case(cells))
    };
    vec![
        square("0 at the top left", "with one 0", |n, _| draw(n, n, |r, c| r + c > 0)),
        square("0 at the top right", "with one 0", |n, _| draw(n, n, |r, c| r > 0 || c < n - 1)),
        square("0 at the bottom left", "with one 0", |n, _| draw(n, n, |r, c| r < n - 1 || c > 0)),
        square("0 at the bottom right", "with one 0", |n, _| draw(n, n, |r, c| r.min(c) < n - 1)),
        square("0 in the middle", "with one 0", |n, _| draw(n, n, |r, c| r != n / 2 || c != r)),
        square("checkerboard", "with 0 on every other cell", |n, _| masks::checkerboard(n)),
        square("one 1", "all 0 but for the last cell", |n, _| draw(n, n, |r, c| r.min(c) == n - 1)),
        square("noise", "random, with half of it 0", |n, rng| masks::noise(n, n, 50, rng)),
        square("many zeros", "random, with 97% of it 0", |n, rng| masks::noise(n, n, 3, rng)),
        square("few zeros", "random, with 2% of it 0", |n, rng| masks::noise(n, n, 98, rng)),
        long("row, 0 first", "one row that starts with the only 0", |n| one_zero(1, n, 0)),
        long("row, 0 last", "one row that ends with the only 0", |n| one_zero(1, n, n - 1)),
        long("column, 0 first", "one column that starts with the only 0", |n| one_zero(n, 1, 0)),
        long("column, 0 last", "one column that ends with the only 0", |n| one_zero(n, 1, n - 1)),
        long("two rows", "two rows, with one 0", |n| one_zero(2, n / 2, n / 2)),
        // Each side fits in a byte, and a distance does not.
        Shape::new("oblong", "255×39, with one 0", 4..=255, |n, _| one_zero(n, n.min(39), 0)),
    ]
}

fn one_zero(rows: usize, cols: usize, zero: usize) -> Case {
    RULES.case(&draw(rows, cols, |r, c| r * cols + c != zero))
}
