//! 994. Rotting Oranges

mod common;

use common::grids::{cells, draw, parse, relax, serpentine, Grid, FAR, FOUR_WAYS};
use common::rng::Rng;
use common::{on_fitting_stack, Failures};
use leetcode_bfs::rotting_oranges::{Solution, APPROACHES};
use pretty_assertions::assert_eq;

/// Rows are joined by `/`.
#[rustfmt::skip]
const CASES: &[(&str, &str, i32)] = &[
    // name                           grid           minutes
    ("example 1",                     "211/110/011", 4),
    ("example 2",                     "211/011/101", -1),
    ("example 3",                     "02",          0),
    ("no oranges",                    "0",           0),
    ("nothing is rotten",             "1",           -1),
    ("the last level takes no time",  "21",          1),
    ("all sources spread together",   "21112",       2),
    ("rot moves one cell a minute",   "211",         2),
    ("rot moves up and left too",     "11/12",       2),
    ("a group is out of reach",       "211/000/011", -1),
    ("a diagonal does not spread",    "20/01",       -1),
    ("a row does not wrap around",    "02/10",       -1),
    ("an orange is counted once",     "212",         1),
];

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, grid, minutes) in CASES {
        failures.check("Solution", case, minutes, || Solution::oranges_rotting(parse(grid)));
        for approach in APPROACHES {
            failures.check(approach.name, case, minutes, || (approach.solve)(parse(grid)));
        }
    }
    failures.assert_none();
}

fn oracle(grid: &Grid) -> i32 {
    let rotten = draw(grid.len(), grid[0].len(), |r, c| if grid[r][c] == 2 { 0 } else { FAR });
    let minutes = relax(grid, 1, FOUR_WAYS, rotten);
    match cells(grid).filter(|&(r, c)| grid[r][c] == 1).map(|(r, c)| minutes[r][c]).max() {
        None => 0,
        Some(FAR) => -1,
        Some(last) => last,
    }
}

#[test]
fn agrees_with_the_oracle() {
    let mut rng = Rng::new(994);
    let every_small = (0..3_i32.pow(9))
        .map(|digits| draw(3, 3, |r, c| digits / 3_i32.pow((r * 3 + c) as u32) % 3));
    let random = (0..3000).map(|_| {
        let (rows, cols) = (rng.between(1, 12), rng.between(1, 12));
        let (empty, rotten) = (rng.between(0, 30), rng.between(1, 15));
        draw(
            rows,
            cols,
            |_, _| if rng.chance(empty) { 0 } else { 1 + i32::from(rng.chance(rotten)) },
        )
    });
    for grid in every_small.chain(random) {
        let minutes = oracle(&grid);
        for approach in APPROACHES {
            assert_eq!((approach.solve)(grid.clone()), minutes, "{} on {grid:?}", approach.name);
        }
    }
}

/// Fills the 0s of a plan with oranges, of which only the top left one is rotten.
fn oranges_in(plan: Grid) -> Grid {
    draw(plan.len(), plan[0].len(), |r, c| if r + c == 0 { 2 } else { 1 - plan[r][c] })
}

#[test]
fn at_the_limits_and_past_them() {
    let cases = [
        ("full", oranges_in(draw(10, 10, |_, _| 0)), 18),
        ("serpentine", oranges_in(serpentine(10, 10)), 5 * 10 + 5 - 1),
        ("a gap across the middle", oranges_in(draw(10, 10, |r, _| r == 5)), -1),
        ("all rotten", draw(10, 10, |_, _| 2), 0),
        ("full, past the limits", oranges_in(draw(100, 150, |_, _| 0)), 248),
        ("a serpentine past the limits", oranges_in(serpentine(40, 50)), 20 * 50 + 20 - 1),
        ("a million cells", draw(1000, 1000, |r, _| if r % 3 == 0 { 2 } else { 1 }), 1),
        ("one long row", oranges_in(draw(1, 2000, |_, _| 0)), 1999),
    ];
    for (case, grid, minutes) in cases {
        for approach in APPROACHES {
            let actual = on_fitting_stack(approach.role, || (approach.solve)(grid.clone()));
            assert_eq!(actual, minutes, "{} on `{case}`", approach.name);
        }
    }
}
