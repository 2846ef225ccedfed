//! 1091. Shortest Path in Binary Matrix

mod common;

use common::grids::{clear_corners, draw, noise, parse, relax, serpentine, transpose};
use common::grids::{Grid, EIGHT_WAYS, FAR};
use common::rng::Rng;
use common::{on_fitting_stack, Failures};
use leetcode_bfs::shortest_path_in_binary_matrix::{Solution, APPROACHES};
use pretty_assertions::assert_eq;

/// Rows are joined by `/`.
#[rustfmt::skip]
const CASES: &[(&str, &str, i32)] = &[
    // name                          grid           cells on the path
    ("example 1",                    "01/10",       2),
    ("example 2",                    "000/110/110", 4),
    ("example 3",                    "100/110/110", -1),
    ("one clear cell",               "0",           1),
    ("one blocked cell",             "1",           -1),
    ("a blocked goal",               "00/01",       -1),
    ("a start that is walled in",    "010/110/000", -1),
    ("a goal that is walled in",     "000/011/010", -1),
    ("a wall",                       "000/111/000", -1),
    ("a row does not wrap around",   "010/010/010", -1),
    ("the first path is not best",   "000/000/000", 3),
    ("one row",                      "0000",        4),
    ("one column",                   "0/0/0",       3),
    ("a step up and left is needed", "011000/010110/011010/000110/111110/111110", 14),
];

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, grid, length) in CASES {
        let solution = Solution::shortest_path_binary_matrix;
        failures.check("Solution", case, length, || solution(parse(grid)));
        for approach in APPROACHES {
            failures.check(approach.name, case, length, || (approach.solve)(parse(grid)));
        }
    }
    failures.assert_none();
}

fn oracle(grid: &Grid) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let start = draw(rows, cols, |r, c| if r + c == 0 && grid[0][0] == 0 { 1 } else { FAR });
    match relax(grid, 0, EIGHT_WAYS, start)[rows - 1][cols - 1] {
        FAR => -1,
        length => length,
    }
}

#[test]
fn agrees_with_the_oracle() {
    let mut rng = Rng::new(1091);
    let every_small = (0..1 << 12).map(|bits| draw(3, 4, |r, c| (bits >> (r * 4 + c)) & 1));
    let random = (0..3000).map(|i| {
        // Some rows end just before, at or just after the end of a word of 64 bits.
        let wide = *rng.pick(&[32, 64, 128, 192]) + rng.between(0, 2) - 1;
        let cols = if i % 6 == 0 { wide } else { rng.between(1, 14) };
        let rows = rng.between(1, 14);
        clear_corners(noise(&mut rng, rows, cols, 60))
    });
    for grid in every_small.chain(random) {
        let length = oracle(&grid);
        for approach in APPROACHES {
            assert_eq!((approach.solve)(grid.clone()), length, "{} on {grid:?}", approach.name);
        }
    }
}

/// A search from both corners meets at each place of a word of 64 bits, and at the joint of two.
#[test]
fn one_clear_row_of_every_width() {
    for cols in 1..=260 {
        for approach in APPROACHES {
            let actual = (approach.solve)(draw(1, cols, |_, _| 0));
            assert_eq!(actual, cols as i32, "{}", approach.name);
        }
    }
}

#[test]
fn at_the_limits_and_past_them() {
    // A path cuts the corners of a serpentine. It takes `cols - 2` cells of each corridor, one more
    // of the first and of the last, and one cell of each wall.
    let cases = [
        ("all clear", draw(100, 100, |_, _| 0), 100),
        ("a wall across the middle", draw(100, 100, |r, _| r == 50), -1),
        ("a goal that is walled in", draw(100, 100, |r, c| r.min(c) == 98), -1),
        ("checkerboard", draw(100, 100, |r, c| (r + c) % 2 == 1), 100),
        ("serpentine", serpentine(97, 100), 49 * 98 + 2 + 48),
        ("upright serpentine", transpose(&serpentine(97, 100)), 49 * 98 + 2 + 48),
        ("a serpentine past the limits", serpentine(601, 500), 301 * 498 + 2 + 300),
        ("two million cells", draw(1000, 2000, |_, _| 0), 2000),
        ("one long row", draw(1, 100_000, |_, _| 0), 100_000),
        ("one long column", draw(100_000, 1, |_, _| 0), 100_000),
    ];
    for (case, grid, length) in cases {
        for approach in APPROACHES {
            let actual = on_fitting_stack(approach.role, || (approach.solve)(grid.clone()));
            assert_eq!(actual, length, "{} on `{case}`", approach.name);
        }
    }
}
