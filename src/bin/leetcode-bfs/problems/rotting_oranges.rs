//! 994\. Rotting Oranges

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::grids::masks::{self, draw, Mask};
use crate::domains::grids::{not_empty, Cells, Grid, Grids, FOUR_SIDES};
use crate::domains::hardness::{DEPTH, TURNS, WIDTH};
use crate::domains::{refuse, Shape};
use crate::input::Refusal;
use crate::output::text::{commas, counted};
use crate::rng::Rng;
use crate::search::{no_goal, search, Search};
use crate::trace::{Paint, Trace, View};
use crate::value::{Case, Value};

const EMPTY: u8 = b'0';
const FRESH: u8 = b'1';
const ROTTEN: u8 = b'2';
/// `minute_by_minute` takes seconds on a corridor of this size.
const MOST_CELLS: usize = 40_000;
/// It has 64 cells, and starts at the top left.
const LONGEST_CORRIDOR: [&str; 10] = [
    "1101110111",
    "0101011101",
    "1101100011",
    "1010111010",
    "1011001011",
    "1101101101",
    "0100110101",
    "1100011101",
    "1011100001",
    "1110111111",
];

const RULES: Grids = Grids {
    cells: Cells::Digits("012"),
    open: FRESH,
    closed: EMPTY,
    max_side: 10,
    check,
    adapt: add_rotten_oranges,
    ..Grids::DEFAULT
};

pub fn problem() -> Problem {
    Problem {
        number: 994,
        module: "rotting_oranges",
        statement: statement!("0994-rotting-oranges"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::rotting_oranges::APPROACHES),
        search: |case| rot(&Grid::of(case)),
        places: "cells",
        reference: |case| Value::Number(minutes(&Grid::of(case))),
        trace,
        shapes,
        hardness: &[DEPTH, TURNS, WIDTH],
        hard_cases: include_str!("hard_cases/994.txt"),
        probes: vec![
            RULES.probe("in a corridor", |n, _| from_corners(&masks::sweep(n), 1)),
            RULES.probe("in a full box", |n, _| from_corners(&masks::open(n), 1)),
        ],
        extras: Extras::default(),
    }
}

fn check(grid: &Grid) -> Result<(), Refusal> {
    if grid.cells.len() > MOST_CELLS {
        return refuse(&[0], format!("the grid has over {} cells", commas(MOST_CELLS)));
    }
    not_empty(grid)
}

fn rot(grid: &Grid) -> Search {
    let oranges_beside = |cell| grid.neighbours(cell, FOUR_SIDES, Some(EMPTY));
    search(grid.cells.len(), grid.find(ROTTEN), no_goal, oranges_beside)
}

fn stay_fresh(grid: &Grid, search: &Search) -> Vec<usize> {
    grid.find(FRESH).filter(|&cell| search.level_of(cell).is_none()).collect()
}

fn minutes(grid: &Grid) -> i32 {
    let search = rot(grid);
    if !stay_fresh(grid, &search).is_empty() {
        return -1;
    }
    search.levels().saturating_sub(1) as i32
}

fn trace(case: &Case, view: View) -> String {
    let grid = Grid::of(case);
    let search = &rot(&grid);
    let paint = |cell| match search.level_of(cell) {
        Some(minute) => {
            let meaning = "the minute in which this orange rots";
            Some(Paint::shaded(minute, minute, search.levels(), meaning))
        }
        None if grid.cells[cell] == EMPTY => None,
        None => Some(Paint::red('*', "an orange that stays fresh")),
    };
    let ground = [(EMPTY, Paint::empty("empty"))];
    let sources = counted(grid.find(ROTTEN).count(), "rotten orange");
    let end = match stay_fresh(&grid, search).len() {
        0 => format!("none is fresh after {}", counted(minutes(&grid) as usize, "minute")),
        count => format!("{} will never rot", commas(count)),
    };
    let trace = Trace {
        search,
        figure: &grid.board(&ground, &paint),
        summary: format!("{}×{} grid with {sources}: {end}", grid.rows, grid.cols),
        rule: "Every rotten orange starts in the queue. Each step that adds an orange is a minute.",
        after_step: None,
        conclusion: String::new(),
        answer: minutes(&grid).to_string(),
    };
    trace.render(view)
}

fn add_rotten_oranges(grid: &mut Grid, rng: &mut Rng) {
    let cells = grid.cells.len();
    for _ in 0..*rng.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3, 5, cells / 2]) {
        grid.cells[rng.below(cells)] = ROTTEN;
    }
    // Otherwise the answer would nearly always be -1.
    if rng.chance(60) {
        for cell in stay_fresh(grid, &rot(grid)) {
            grid.cells[cell] = EMPTY;
        }
    }
}

fn shapes(_: &mut Rng) -> Vec<Shape> {
    let shape = |name, what, mask: fn(usize, &mut Rng) -> Mask, corners| {
        RULES.shape(name, what, move |n, rng| from_corners(&mask(n, rng), corners))
    };
    let random = |name, what, other: u8, percent_rotten| {
        RULES.shape(name, what, move |n, rng| {
            let mask = masks::noise(n, n, percent_rotten, rng);
            vec![RULES.value(&Grid::from_mask(&mask, ROTTEN, other))]
        })
    };
    vec![
        shape("full box", "all fresh but for one corner", |n, _| masks::open(n), 1),
        shape("two corners", "all fresh but for two corners", |n, _| masks::open(n), 2),
        shape("four corners", "all fresh but for the corners", |n, _| masks::open(n), 4),
        shape("corridor across", "one corridor from side to side", |n, _| masks::sweep(n), 1),
        shape("longest corridor", "one corridor of 64 oranges", longest_corridor, 1),
        shape("one left", "all fresh, with one corner cut off", cut_off, 1),
        random("nothing fresh", "random, with no fresh orange", EMPTY, 50),
        random("mostly rotten", "random, with 60% rotten", FRESH, 60),
        random("nearly all rotten", "random, with 95% rotten", FRESH, 95),
    ]
}

fn longest_corridor(side: usize, _: &mut Rng) -> Mask {
    draw(side, side, |r, c| LONGEST_CORRIDOR[r].as_bytes()[c] == FRESH)
}

fn cut_off(side: usize, _: &mut Rng) -> Mask {
    draw(side, side, |r, c| r + c != 2 * side - 3)
}

/// So many of the corners are rotten, starting with the top left and the bottom right.
fn from_corners(mask: &Mask, count: usize) -> Case {
    let mut grid = RULES.grid(mask);
    let last = grid.bottom_right();
    for &corner in &[0, last, grid.cols - 1, last + 1 - grid.cols][..count] {
        grid.cells[corner] = ROTTEN;
    }
    vec![RULES.value(&grid)]
}
