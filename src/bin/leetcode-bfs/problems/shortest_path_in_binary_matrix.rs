//! 1091\. Shortest Path in Binary Matrix

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::grids::masks::{self, draw, transposed, Mask};
use crate::domains::grids::{floods, not_empty, Grid, Grids, Sides, EIGHT_WAYS};
use crate::domains::hardness::{DEPTH, TURNS, VARIETY, WIDTH};
use crate::domains::Shape;
use crate::output::text::counted;
use crate::rng::Rng;
use crate::search::{search, Search};
use crate::trace::{Paint, Trace, View};
use crate::value::{Case, Value};

const RULES: Grids = Grids {
    max_side: 100,
    sides: Sides::Equal,
    check: not_empty,
    // A blocked corner ends the search at once, so it is rare.
    adapt: |grid, rng| {
        for corner in [0, grid.bottom_right()] {
            grid.cells[corner] = if rng.chance(95) { b'0' } else { b'1' };
        }
    },
    start_and_goal: Some(|grid| [0, grid.bottom_right()]),
    ..Grids::DEFAULT
};

pub fn problem() -> Problem {
    Problem {
        number: 1091,
        module: "shortest_path_in_binary_matrix",
        statement: statement!("1091-shortest-path-in-binary-matrix"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::shortest_path_in_binary_matrix::APPROACHES),
        search: |case| to_the_corner(&Grid::of(case)),
        places: "cells",
        reference: |case| Value::Number(length(&to_the_corner(&Grid::of(case)))),
        trace,
        shapes,
        hardness: &[DEPTH, TURNS, VARIETY, WIDTH],
        hard_cases: include_str!("hard_cases/1091.txt"),
        probes: vec![
            floods::probe(&RULES, "on an open grid with no path", |n, _| walled_in(n)),
            floods::probe(&RULES, "in a corridor", |n, _| masks::sweep(n)),
        ],
        extras: Extras::default(),
    }
}

fn to_the_corner(grid: &Grid) -> Search {
    let start = (grid.cells[0] == b'0').then_some(0);
    let is_goal = |cell| cell == grid.bottom_right();
    search(grid.cells.len(), start, is_goal, |cell| grid.neighbours(cell, EIGHT_WAYS, Some(b'1')))
}

fn length(search: &Search) -> i32 {
    search.goal.map_or(-1, |_| search.steps_to_goal() + 1)
}

fn trace(case: &Case, view: View) -> String {
    let grid = Grid::of(case);
    let search = &to_the_corner(&grid);
    let mut is_on_path = vec![false; grid.cells.len()];
    for cell in search.route() {
        is_on_path[cell] = true;
    }
    let paint = |cell| {
        let level = search.level_of(cell)?;
        if is_on_path[cell] {
            let meaning = "one shortest path, with its cells counted from the start";
            return Some(Paint::route(format!("*{}", level + 1), meaning));
        }
        let meaning = "a shortest path from the start to here has this many cells";
        Some(Paint::shaded(level + 1, level, search.levels(), meaning))
    };
    let ground =
        [(b'0', Paint::empty("clear, and not reached")), (b'1', Paint::solid("blocked: a 1"))];
    let found = match search.goal {
        Some(_) => format!("a shortest path has {}", counted(search.levels(), "cell")),
        None => "no clear path".to_owned(),
    };
    let trace = Trace {
        search,
        figure: &grid.board(&ground, &paint),
        summary: format!("{}×{} grid: {found}", grid.rows, grid.cols),
        rule: "Step n holds the cells whose shortest path has n cells. A cell is marked as it \
            joins the queue, so no longer path can reach it later.",
        after_step: None,
        conclusion: String::new(),
        answer: length(search).to_string(),
    };
    trace.render(view)
}

fn shapes(_: &mut Rng) -> Vec<Shape> {
    let shape = |name, what, mask: fn(usize, &mut Rng) -> Mask| {
        RULES.shape(name, what, move |n, rng| RULES.case(&mask(n, rng)))
    };
    vec![
        shape("no path", "clear but for a wall around the goal", |n, _| walled_in(n)),
        shape("blocked start", "clear but for the start", |n, _| draw(n, n, |r, c| r + c > 0)),
        shape("start walled in", "random, with a wall around the start", |n, rng| {
            draw(n, n, |r, c| r + c == 0 || r + c == 2 * n - 2 || (r.max(c) > 1 && rng.chance(70)))
        }),
        shape("all clear", "without any `1`", |n, _| masks::open(n)),
        shape("corridor across", "one corridor from side to side", |n, _| masks::sweep(n)),
        shape("corridor down", "one corridor up and down", |n, _| transposed(&masks::sweep(n))),
        shape("broken corridor", "a corridor that is cut just before the goal", |n, _| {
            let (corridor, wall) = (masks::sweep(n), walled_in(n));
            draw(n, n, |r, c| corridor[r][c] && wall[r][c])
        }),
        shape("maze", "a maze with diagonal steps", longest_maze),
        shape("H-tree", "a tree of hundreds of equal branches", |n, _| branches(n)),
        shape("narrow paths", "random, with 48% clear", |n, rng| noise(n, 48, rng)),
        shape("middling noise", "random, with 60% clear", |n, rng| noise(n, 60, rng)),
        shape("light noise", "random, with 85% clear", |n, rng| noise(n, 85, rng)),
    ]
}

fn walled_in(side: usize) -> Mask {
    draw(side, side, |r, c| r.min(c) != side - 2)
}

/// The top row leads in to the tree, and its last leaf leads on to the goal.
fn branches(side: usize) -> Mask {
    let mut mask = masks::h_tree(side, 1);
    mask[0][..side / 2].fill(true);
    for i in (0..side).rev() {
        if std::mem::replace(&mut mask[i][i], true) {
            break;
        }
    }
    mask
}

/// Of a few mazes, the one with the longest path.
fn longest_maze(side: usize, rng: &mut Rng) -> Mask {
    let mazes = (0..6).map(|_| masks::maze(side, side, EIGHT_WAYS, rng));
    mazes.max_by_key(|maze| length(&to_the_corner(&RULES.grid(maze)))).expect("there are some")
}

/// It has a path.
fn noise(side: usize, percent_clear: usize, rng: &mut Rng) -> Mask {
    loop {
        let mask = masks::noise(side, side, percent_clear, rng);
        if to_the_corner(&RULES.grid(&mask)).goal.is_some() {
            return mask;
        }
    }
}
