//! 130\. Surrounded Regions

use leetcode_bfs::Role;

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::grids::{floods, masks, Cells, Grid, Grids, FOUR_SIDES};
use crate::domains::hardness::{DEPTH, TURNS, WIDTH};
use crate::domains::Probe;
use crate::output::text::{commas, counted};
use crate::search::{no_goal, search, Search};
use crate::trace::{Paint, Trace, View};
use crate::value::{Case, Value};

const RULES: Grids = Grids {
    cells: Cells::Chars("XO"),
    open: b'O',
    closed: b'X',
    max_side: 200,
    other_problems: &[("10", 200)],
    ..Grids::DEFAULT
};

pub fn problem() -> Problem {
    Problem {
        number: 130,
        module: "surrounded_regions",
        statement: statement!("0130-surrounded-regions"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::surrounded_regions::APPROACHES),
        search: |case| from_border(&Grid::of(case)),
        places: "cells",
        reference: survivors,
        trace,
        shapes: |_| floods::shapes(&RULES, &[floods::AT_THE_BORDER, floods::REGIONS].concat()),
        hardness: &[DEPTH, TURNS, WIDTH],
        hard_cases: include_str!("hard_cases/130.txt"),
        probes: probes(),
        extras: Extras {
            recursion_depth: Some(|case, role| match role {
                Role::DeepStack => from_border(&Grid::of(case)).reached().len(),
                _ => 0,
            }),
            ..Extras::default()
        },
    }
}

fn from_border(grid: &Grid) -> Search {
    let starts = grid.find(b'O').filter(|&cell| grid.is_on_border(cell));
    search(grid.cells.len(), starts, no_goal, |cell| grid.neighbours(cell, FOUR_SIDES, Some(b'X')))
}

fn survivors(case: &Case) -> Value {
    let mut grid = Grid::of(case);
    let search = from_border(&grid);
    grid.cells.fill(b'X');
    for cell in search.reached() {
        grid.cells[cell] = b'O';
    }
    grid.to_chars()
}

fn trace(case: &Case, view: View) -> String {
    let grid = Grid::of(case);
    let search = &from_border(&grid);
    let paint = |cell| match search.level_of(cell) {
        Some(level) => {
            let meaning = "safe: its level. Count down to 0 for its way out.";
            Some(Paint::shaded(level, level, search.levels(), meaning))
        }
        None if grid.cells[cell] == b'X' => None,
        None => Some(Paint::red('*', "captured: an O that no level reached")),
    };
    let ground = [(b'X', Paint::solid("a wall: an X"))];
    let safe = commas(search.reached().len());
    let levels = counted(search.levels(), "level");
    let captured = commas(grid.find(b'O').count() - search.reached().len());
    let size = format!("{}×{}", grid.rows, grid.cols);
    let trace = Trace {
        search,
        figure: &grid.board(&ground, &paint),
        summary: format!("{size} board: {safe} safe in {levels}, {captured} captured"),
        rule: "Every O on the border starts in the queue. A cell is marked as it joins it.",
        after_step: None,
        conclusion: String::new(),
        answer: survivors(case).to_string(),
    };
    trace.render(view)
}

fn probes() -> Vec<Probe> {
    let mut probes =
        floods::probes(&RULES, "in a lake with one outlet", |n, _| masks::lake_with_outlet(n));
    // A search for the way out goes furthest where there is none.
    let place = "in a lake with no outlet";
    probes.push(floods::probe(&RULES, place, |n, _| masks::lake(n)));
    probes
}
