//! 200\. Number of Islands

use leetcode_bfs::Role;

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::grids::{floods, masks, Cells, Grid, Grids, FOUR_SIDES};
use crate::domains::hardness::{DEPTH, TURNS, WIDTH};
use crate::output::colour::Colour::{self, Blue, Cyan, Green, Magenta, Red, Yellow};
use crate::output::text::counted;
use crate::search::{no_goal, Search};
use crate::trace::{Paint, Trace, View};
use crate::value::{Case, Value};

const RULES: Grids = Grids {
    cells: Cells::Chars("01"),
    open: b'1',
    closed: b'0',
    max_side: 300,
    other_problems: &[("XO", 130)],
    ..Grids::DEFAULT
};

pub fn problem() -> Problem {
    Problem {
        number: 200,
        module: "number_of_islands",
        statement: statement!("0200-number-of-islands"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::number_of_islands::APPROACHES),
        search: |case| islands(&Grid::of(case)),
        places: "cells",
        reference: |case| Value::Number(islands(&Grid::of(case)).floods() as i32),
        trace,
        shapes: |_| floods::shapes(&RULES, floods::REGIONS),
        hardness: &[DEPTH, TURNS, WIDTH],
        hard_cases: include_str!("hard_cases/200.txt"),
        probes: floods::probes(&RULES, "on open land", |n, _| masks::open(n)),
        extras: Extras {
            recursion_depth: Some(|case, role| match role {
                Role::DeepStack => islands(&Grid::of(case)).largest_flood(),
                _ => 0,
            }),
            ..Extras::default()
        },
    }
}

fn islands(grid: &Grid) -> Search {
    let mut search = Search::new(grid.cells.len());
    for land in grid.find(b'1') {
        if search.level_of(land).is_none() {
            search.flood([land], no_goal, |cell| grid.neighbours(cell, FOUR_SIDES, Some(b'0')));
        }
    }
    search
}

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const COLOURS: [Colour; 6] = [Green, Yellow, Cyan, Magenta, Blue, Red];
const FILLS: [&str; 7] =
    ["#74c476", "#e8a066", "#b39ddb", "#f28e8e", "#4fc3c7", "#c9a27e", "#8fb3f0"];

fn trace(case: &Case, view: View) -> String {
    let grid = Grid::of(case);
    let search = &islands(&grid);
    let paint = |cell| {
        let island = search.flood_of(search.level_of(cell)?);
        let letter = char::from(LETTERS[island % LETTERS.len()]);
        let (colour, fill) = (COLOURS[island % COLOURS.len()], FILLS[island % FILLS.len()]);
        Some(Paint::new(letter, colour, fill, "land: islands take the letters and colours in turn"))
    };
    let ground = [(b'0', Paint { fill: "#e3eef7", ..Paint::empty("water") })];
    let land = counted(search.reached().len(), "cell");
    let islands = counted(search.floods(), "island");
    let trace = Trace {
        search,
        figure: &grid.board(&ground, &paint),
        summary: format!("{}×{} grid: {land} of land in {islands}", grid.rows, grid.cols),
        rule: "A scan starts a flood fill at any land that is not marked. A cell is marked as it \
            joins the queue.",
        after_step: None,
        conclusion: String::new(),
        answer: search.floods().to_string(),
    };
    trace.render(view)
}
