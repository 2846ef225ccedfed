//! 130. Surrounded Regions

mod common;

use std::process::Command;

use common::boards::{self, parse, show, spell, Board};
use common::shapes::{self, draw, transposed, walled, Shape};
use common::{on_fitting_stack, on_stack, quick, Failures};
use leetcode_bfs::surrounded_regions::{recursive_dfs, Solution, APPROACHES};
use pretty_assertions::assert_eq;

/// Rows are joined by `/`.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str)] = &[
    // name                     before                 after
    ("example 1",               "XXXX/XOOX/XXOX/XOXX", "XXXX/XXXX/XXXX/XOXX"),
    ("example 2",               "X",                   "X"),
    ("no rows",                 "",                    ""),
    ("empty rows",              "//",                  "//"),
    ("no mark is left behind",  "O",                   "O"),
    ("one row",                 "OXOO",                "OXOO"),
    ("one column",              "O/X/O/O",             "O/X/O/O"),
    ("one captured cell",       "XXX/XOX/XXX",         "XXX/XXX/XXX"),
    ("all open",                "OOO/OOO/OOO",         "OOO/OOO/OOO"),
    ("exit at the bottom",      "XXX/XOX/XOX",         "XXX/XOX/XOX"),
    ("exit at the top",         "XOX/XOX/XXX",         "XOX/XOX/XXX"),
    ("exit on the left",        "XXX/OOX/XXX",         "XXX/OOX/XXX"),
    ("exit on the right",       "XXX/XOO/XXX",         "XXX/XOO/XXX"),
    ("an exit that bends",      "XXXX/XOOX/XXOX/XXOX", "XXXX/XOOX/XXOX/XXOX"),
    ("wider than tall",         "XXXXX/XOXOO/XXXXX",   "XXXXX/XXXOO/XXXXX"),
    ("taller than wide",        "XXX/XOX/XXX/XOX/XOX", "XXX/XXX/XXX/XOX/XOX"),
    ("a diagonal is no exit",   "OXX/XOX/XXX",         "OXX/XXX/XXX"),
];

fn solved(solve: fn(&mut Board), mut board: Board) -> Board {
    solve(&mut board);
    board
}

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, before, after) in CASES {
        let mut check = |who, solve| {
            failures.check(who, case, after.to_owned(), || show(&solved(solve, parse(before))))
        };
        check("Solution", Solution::solve as fn(&mut Board));
        APPROACHES.iter().for_each(|approach| check(approach.name, approach.solve));
    }
    failures.assert_none();
}

fn oracle(shape: &Shape) -> Board {
    let (rows, cols, labels) = (shape.len(), shape[0].len(), boards::regions(shape));
    let cells = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
    let safe: Vec<_> = cells
        .filter(|&(r, c)| r == 0 || c == 0 || r == rows - 1 || c == cols - 1)
        .filter_map(|(r, c)| labels[r][c])
        .collect();
    spell(
        &draw(rows, cols, |r, c| labels[r][c].is_some_and(|label| safe.contains(&label))),
        'O',
        'X',
    )
}

#[test]
fn agrees_with_the_oracle() {
    for shape in [shapes::small(), shapes::wide()].concat() {
        let (board, expected) = (spell(&shape, 'O', 'X'), oracle(&shape));
        let is_small = shape.len() * shape[0].len() < 500;
        for approach in APPROACHES
            .iter()
            .filter(|approach| is_small || approach.role != leetcode_bfs::Role::TooSlow)
        {
            assert_eq!(
                solved(approach.solve, board.clone()),
                expected,
                "{} on {}",
                approach.name,
                show(&board)
            );
        }
    }
}

/// Opens the wall beside the top left corner.
fn with_exit(mut shape: Shape) -> Shape {
    shape[1][0] = true;
    shape
}

#[test]
fn at_the_limits_and_past_them() {
    for side in [200, 250] {
        let inner = side - 2;
        let regions = [
            ("serpentine", shapes::serpentine(inner)),
            ("upright serpentine", transposed(&shapes::serpentine(inner))),
            ("comb", shapes::comb(inner)),
            ("staircase", draw(inner, inner, |r, c| c == r || c == r + 1)),
            ("lake", draw(inner, inner, |_, _| true)),
        ];
        for (case, region) in regions {
            // Each is one region. With one exit all of it stays, and with none it is all captured.
            let sealed = walled(&region);
            let open = with_exit(sealed.clone());
            let walls = draw(side, side, |_, _| false);
            for (before, after) in [(&open, &open), (&sealed, &walls)] {
                for approach in quick(APPROACHES) {
                    let actual = on_fitting_stack(approach.role, || {
                        solved(approach.solve, spell(before, 'O', 'X'))
                    });
                    assert!(
                        actual == spell(after, 'O', 'X'),
                        "{} on `{case}` at {side}×{side}",
                        approach.name
                    );
                }
            }
        }
    }
}

/// An overflow aborts the process, so this test runs itself again as a child.
#[test]
fn recursion_overflows_a_small_stack_on_the_serpentine() {
    const IN_CHILD: &str = "LEETCODE_BFS_OVERFLOW";
    if std::env::var_os(IN_CHILD).is_some() {
        let board = spell(&with_exit(walled(&shapes::serpentine(198))), 'O', 'X');
        on_stack(256 << 10, || solved(recursive_dfs::Solution::solve, board));
        return;
    }
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.arg("recursion_overflows").env(IN_CHILD, "1").current_dir(env!("CARGO_TARGET_TMPDIR"));
    let complaint = String::from_utf8(child.output().unwrap().stderr).unwrap();
    println!("The child said: {complaint}");
    assert!(complaint.contains("has overflowed its stack"));
}
