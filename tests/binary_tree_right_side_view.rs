//! 199. Binary Tree Right Side View

mod common;

use common::trees::{self, parse, Tree};
use common::{on_fitting_stack, Failures};
use leetcode_bfs::binary_tree_right_side_view::{Solution, APPROACHES};
use pretty_assertions::assert_eq;

#[rustfmt::skip]
const CASES: &[(&str, &str, &[i32])] = &[
    // name                           tree                          view
    ("example 1",                     "[1,2,3,null,5,null,4]",      &[1, 3, 4]),
    ("example 2",                     "[1,2,3,4,null,null,null,5]", &[1, 3, 4, 5]),
    ("example 3",                     "[1,null,3]",                 &[1, 3]),
    ("example 4",                     "[]",                         &[]),
    ("a left child can show",         "[1,2]",                      &[1, 2]),
    ("a hidden node's child shows",   "[1,2,3,4]",                  &[1, 3, 4]),
    ("the last, not the first",       "[1,2,3]",                    &[1, 3]),
    ("the last, not the largest",     "[1,3,2]",                    &[1, 2]),
    ("a left child hides its cousin", "[1,2,3,null,4,5]",           &[1, 3, 5]),
    ("zero is a value",               "[0]",                        &[0]),
    ("values past the limits",        "[2147483647,-2147483648]",   &[i32::MAX, i32::MIN]),
];

fn last_of_each(levels: &[Vec<i32>]) -> Vec<i32> {
    levels.iter().map(|level| *level.last().unwrap()).collect()
}

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, tree, view) in CASES {
        failures.check("Solution", case, view.to_vec(), || Solution::right_side_view(parse(tree)));
        for approach in APPROACHES {
            failures.check(approach.name, case, view.to_vec(), || (approach.solve)(parse(tree)));
        }
    }
    failures.assert_none();
}

#[test]
fn agrees_with_the_oracle_and_changes_no_node_that_the_caller_holds() {
    for paths in trees::random() {
        let (tree, view) = (trees::build(&paths), last_of_each(&trees::levels(&paths)));
        for approach in APPROACHES {
            assert_eq!((approach.solve)(tree.clone()), view, "{} on {paths:?}", approach.name);
            assert!(tree == trees::build(&paths), "{} changed {paths:?}", approach.name);

            // An approach may take apart what only it holds, so the caller keeps just one subtree.
            let given = trees::build(&paths);
            let left_of = |tree: &Tree| tree.as_ref().and_then(|root| root.borrow().left.clone());
            let kept = left_of(&given);
            assert_eq!((approach.solve)(given), view, "{} given {paths:?}", approach.name);
            assert!(kept == left_of(&tree), "{} changed the left of {paths:?}", approach.name);
        }
    }
}

#[test]
fn at_the_limits_and_past_them() {
    for &(shape, height) in trees::LARGE {
        let view = last_of_each(&shape.levels(height));
        for approach in APPROACHES {
            let actual = on_fitting_stack(approach.role, || (approach.solve)(shape.build(height)));
            assert!(actual == view, "{} on {shape:?} of height {height}", approach.name);
        }
    }
}
