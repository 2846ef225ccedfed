//! 200. Number of Islands

mod common;

use std::collections::HashSet;

use common::boards::{self, parse, show, spell};
use common::shapes::{self, draw, transposed};
use common::{on_fitting_stack, quick, Failures};
use leetcode_bfs::number_of_islands::{Solution, APPROACHES};
use pretty_assertions::assert_eq;

/// Rows are joined by `/`.
#[rustfmt::skip]
const CASES: &[(&str, &str, i32)] = &[
    // name                           grid                       islands
    ("example 1",                     "11110/11010/11000/00000", 1),
    ("example 2",                     "11000/11000/00100/00011", 3),
    ("no rows",                       "",                        0),
    ("empty rows",                    "//",                      0),
    ("only water",                    "00/00",                   0),
    ("one cell",                      "1",                       1),
    ("one cell again: no state kept", "1",                       1),
    ("one row",                       "1101",                    2),
    ("one column",                    "1/0/1/1",                 2),
    ("a flood must go left too",      "01/11",                   1),
    ("a flood must go up too",        "101/111",                 1),
    ("a diagonal does not join",      "10/01",                   2),
    ("roots are joined, not cells",   "010/111/010",             1),
    ("a row does not wrap around",    "01/10",                   2),
    ("a merge reaches far cells",     "011101/110111",           1),
    ("an island in a lake",           "11111/10001/10101/10001/11111", 2),
];

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, grid, islands) in CASES {
        failures.check("Solution", case, islands, || Solution::num_islands(parse(grid)));
        for approach in APPROACHES {
            failures.check(approach.name, case, islands, || (approach.solve)(parse(grid)));
        }
    }
    failures.assert_none();
}

#[test]
fn agrees_with_the_oracle() {
    for shape in [shapes::small(), shapes::wide()].concat() {
        let labels: HashSet<_> = boards::regions(&shape).into_iter().flatten().flatten().collect();
        let grid = spell(&shape, '1', '0');
        for approach in APPROACHES {
            assert_eq!(
                (approach.solve)(grid.clone()),
                labels.len() as i32,
                "{} on {}",
                approach.name,
                show(&grid)
            );
        }
    }
}

#[test]
fn at_the_limits_and_past_them() {
    let cases = [
        ("20×20 of land", draw(20, 20, |_, _| true), 1),
        ("all land", draw(300, 300, |_, _| true), 1),
        ("all land, past the limits", draw(500, 400, |_, _| true), 1),
        ("checkerboard", draw(300, 300, |r, c| (r + c) % 2 == 0), 45_000),
        ("rings", draw(300, 300, |r, c| r.min(c).min(299 - r.max(c)) % 2 == 0), 75),
        ("serpentine", shapes::serpentine(200), 1),
        ("upright serpentine", transposed(&shapes::serpentine(250)), 1),
        ("comb", shapes::comb(300), 1),
        ("staircases", draw(300, 300, |r, c| (r + c) % 3 != 2), 200),
        ("one long row", draw(1, 100_000, |_, c| c % 4 != 0), 25_000),
    ];
    for (case, shape, islands) in cases {
        for approach in quick(APPROACHES) {
            let actual =
                on_fitting_stack(approach.role, || (approach.solve)(spell(&shape, '1', '0')));
            assert_eq!(actual, islands, "{} on `{case}`", approach.name);
        }
    }
}
