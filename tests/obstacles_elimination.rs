//! 1293. Shortest Path in a Grid with Obstacles Elimination

mod common;

use common::grids::{clear_corners, draw, least_beside, noise, parse, serpentine, transpose};
use common::grids::{Grid, FAR, FOUR_WAYS};
use common::rng::Rng;
use common::{on_fitting_stack, Failures};
use leetcode_bfs::obstacles_elimination::{Solution, APPROACHES};
use pretty_assertions::assert_eq;

/// Rows are joined by `/`.
#[rustfmt::skip]
const CASES: &[(&str, &str, i32, i32)] = &[
    // name                           grid                       k         steps
    ("example 1",                     "000/110/000/011/000",     1,        6),
    ("example 2",                     "011/111/100",             1,        -1),
    ("one cell",                      "0",                       1,        0),
    ("the last removal may be used",  "010",                     1,        2),
    ("one removal too few",           "0110",                    1,        -1),
    ("a clear cell costs nothing",    "0100",                    1,        3),
    ("a later path has more left",    "00110/10010",             1,        5),
    ("a step up saves a removal",     "01000/00011/11110",       1,        8),
    ("a step left saves a removal",   "000/101/001/111/011/000", 1,        9),
    ("no budget",                     "000/110/000/011/000",     0,        10),
    ("no budget and no way around",   "01/10",                   0,        -1),
    ("the largest budget",            "011/111/110",             i32::MAX, 4),
];

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, grid, k, steps) in CASES {
        failures.check("Solution", case, steps, || Solution::shortest_path(parse(grid), k));
        for approach in APPROACHES {
            failures.check(approach.name, case, steps, || (approach.solve)(parse(grid), k));
        }
    }
    failures.assert_none();
}

/// Gives the fewest obstacles on the way to the goal within 0 steps, within 1 step, and so on,
/// until more steps help no cell. It has no queue and no budget.
fn fewest_obstacles_by_steps(grid: &Grid) -> Vec<i32> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut fewest = draw(rows, cols, |r, c| if r + c == 0 { 0 } else { FAR });
    let mut at_goal = Vec::new();
    loop {
        at_goal.push(fewest[rows - 1][cols - 1]);
        let next = draw(rows, cols, |r, c| {
            fewest[r][c].min(least_beside(&fewest, (r, c), FOUR_WAYS) + grid[r][c])
        });
        if next == fewest {
            return at_goal;
        }
        fewest = next;
    }
}

#[test]
fn agrees_with_the_oracle() {
    let mut rng = Rng::new(1293);
    let mut detours = 0;
    for i in 0..1500 {
        let side = if i % 25 == 0 { 40 } else { 12 };
        let (rows, cols) = (rng.between(1, side), rng.between(1, side));
        let mut grid = noise(&mut rng, rows, cols, 80);
        if i % 3 != 0 {
            // Noise alone seldom forces a detour, so this is a serpentine with some cells flipped.
            let (walls, flips) = (serpentine(rows, cols), noise(&mut rng, rows, cols, 15));
            grid = draw(rows, cols, |r, c| walls[r][c] ^ flips[r][c]);
        }
        let grid = clear_corners(if i % 2 == 0 { grid } else { transpose(&grid) });

        let at_goal = fewest_obstacles_by_steps(&grid);
        let direct = (rows + cols - 2) as i32;
        for k in 0..=at_goal[direct as usize] + 1 {
            let steps = at_goal.iter().position(|&fewest| fewest <= k).map_or(-1, |at| at as i32);
            detours += usize::from(steps > direct);
            for approach in APPROACHES {
                let actual = (approach.solve)(grid.clone(), k);
                assert_eq!(actual, steps, "{} on {grid:?} with k = {k}", approach.name);
            }
        }
    }
    assert!(detours > 300, "only {detours} cases need a detour");
}

#[test]
fn at_the_limits_and_past_them() {
    let solid = |rows, cols| clear_corners(draw(rows, cols, |_, _| 1));
    // Each removal in a serpentine saves one run to the left, and the run back to the right.
    let cases = [
        ("all clear", draw(40, 40, |_, _| 0), 1, 78),
        ("solid, with the largest budget", solid(40, 40), 1600, 78),
        ("solid, with just enough", solid(40, 40), 77, 78),
        ("solid, with one too few", solid(40, 40), 76, -1),
        ("serpentine", serpentine(37, 40), 1, 75 + 8 * 2 * 39),
        ("upright serpentine", transpose(&serpentine(37, 40)), 5, 75 + 4 * 2 * 39),
        ("a serpentine past the limits", serpentine(201, 300), 20, 499 + 30 * 2 * 299),
        ("a million cells and no budget", serpentine(1001, 1000), 0, 1999 + 250 * 2 * 999),
        ("a million cells and any budget", solid(1000, 1000), i32::MAX, 1998),
        ("a million cells and one too few", solid(1000, 1000), 1996, -1),
        ("a budget past 16 bits", solid(1, 100_000), 99_998, 99_999),
        ("one long column", solid(100_000, 1), 99_997, -1),
    ];
    for (case, grid, k, steps) in cases {
        for approach in APPROACHES {
            let actual = on_fitting_stack(approach.role, || (approach.solve)(grid.clone(), k));
            assert_eq!(actual, steps, "{} on `{case}`", approach.name);
        }
    }
}
