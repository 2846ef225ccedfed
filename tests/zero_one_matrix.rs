//! 542. 01 Matrix

mod common;

use common::grids::{cells, draw, noise, parse, Grid};
use common::rng::Rng;
use common::{on_fitting_stack, Failures};
use leetcode_bfs::zero_one_matrix::{Solution, APPROACHES};
use pretty_assertions::assert_eq;

/// Rows are joined by `/`.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str)] = &[
    // name                             matrix         distances
    ("example 1",                       "000/010/000", "000/010/000"),
    ("example 2",                       "000/010/111", "000/010/121"),
    ("one cell",                        "0",           "0"),
    ("a 1 is not yet a distance",       "011",         "012"),
    ("one column",                      "1/1/0/1",     "2/1/0/1"),
    ("the only zero comes last",        "111/111/110", "432/321/210"),
    ("a zero above and to the right",   "110/111/111", "210/321/432"),
    ("a zero below and to the left",    "111/111/011", "234/123/012"),
    ("a diagonal is two steps",         "01/11",       "01/12"),
    ("the nearer zero wins",            "01110",       "01210"),
];

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, mat, distances) in CASES {
        failures.check("Solution", case, parse(distances), || Solution::update_matrix(parse(mat)));
        for approach in APPROACHES {
            failures.check(approach.name, case, parse(distances), || (approach.solve)(parse(mat)));
        }
    }
    failures.assert_none();
}

/// Nothing blocks a path, so a distance is the rows between two cells plus the columns.
fn oracle(mat: &Grid) -> Grid {
    let zeros: Vec<_> = cells(mat).filter(|&(r, c)| mat[r][c] == 0).collect();
    draw(mat.len(), mat[0].len(), |r, c| {
        zeros.iter().map(|&(zr, zc)| r.abs_diff(zr) + c.abs_diff(zc)).min().unwrap() as i32
    })
}

#[test]
fn agrees_with_the_oracle() {
    let mut rng = Rng::new(542);
    // The last pattern of bits is left out, because it has no zero.
    let every_small = (0..(1 << 12) - 1).map(|bits| draw(3, 4, |r, c| (bits >> (r * 4 + c)) & 1));
    let random = (0..2000).map(|i| {
        let (rows, cols) = (rng.between(1, 16), rng.between(1, 16));
        let mut mat =
            if i % 2 == 0 { noise(&mut rng, rows, cols, 100) } else { draw(rows, cols, |_, _| 1) };
        for _ in 0..rng.between(1, 4) {
            mat[rng.below(rows)][rng.below(cols)] = 0;
        }
        mat
    });
    for mat in every_small.chain(random) {
        let distances = oracle(&mat);
        for approach in APPROACHES {
            assert_eq!((approach.solve)(mat.clone()), distances, "{} on {mat:?}", approach.name);
        }
    }
}

#[test]
fn at_the_limits_and_past_them() {
    let cases = [
        ("one zero", draw(100, 100, |r, c| (r, c) != (99, 99))),
        ("a lattice of zeros", draw(100, 100, |r, c| r % 7 != 3 || c % 9 != 4)),
        ("one long row", draw(1, 10_000, |_, c| c != 9999)),
        ("one long column", draw(10_000, 1, |r, _| r != 0)),
        ("distances past 16 bits", draw(2, 100_000, |r, c| (r, c) != (1, 0))),
        ("two million cells", draw(1000, 2000, |r, c| (r, c) != (0, 1999) && (r, c) != (700, 3))),
    ];
    for (case, mat) in cases {
        let distances = oracle(&mat);
        for approach in APPROACHES {
            let actual = on_fitting_stack(approach.role, || (approach.solve)(mat.clone()));
            // A report of the differences would be too long to read.
            assert!(actual == distances, "{} on `{case}`", approach.name);
        }
    }
}
