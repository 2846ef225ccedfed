//! 102. Binary Tree Level Order Traversal

mod common;

use common::trees::{self, parse, Tree};
use common::{on_fitting_stack, Failures};
use leetcode_bfs::binary_tree_level_order_traversal::{Solution, APPROACHES};
use pretty_assertions::assert_eq;

#[rustfmt::skip]
const CASES: &[(&str, &str, &[&[i32]])] = &[
    // name                            tree                        levels
    ("example 1",                      "[3,9,20,null,null,15,7]",  &[&[3], &[9, 20], &[15, 7]]),
    ("example 2: no empty last level", "[1]",                      &[&[1]]),
    ("example 3: no level at all",     "[]",                       &[]),
    ("a level's length is fixed",      "[1,2,3]",                  &[&[1], &[2, 3]]),
    ("cousins share a level",          "[1,2,3,4,null,null,5]",    &[&[1], &[2, 3], &[4, 5]]),
    ("equal values all count",         "[1,1,1]",                  &[&[1], &[1, 1]]),
    ("a level is not sorted",          "[0,5,-5]",                 &[&[0], &[5, -5]]),
    ("only right children",            "[1,null,2,null,3]",        &[&[1], &[2], &[3]]),
    ("values past the limits",         "[2147483647,-2147483648]", &[&[i32::MAX], &[i32::MIN]]),
];

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, tree, levels) in CASES {
        let levels: Vec<_> = levels.iter().map(|level| level.to_vec()).collect();
        failures.check("Solution", case, levels.clone(), || Solution::level_order(parse(tree)));
        for approach in APPROACHES {
            failures.check(approach.name, case, levels.clone(), || (approach.solve)(parse(tree)));
        }
    }
    failures.assert_none();
}

#[test]
fn agrees_with_the_oracle_and_changes_no_node_that_the_caller_holds() {
    for paths in trees::random() {
        let (tree, levels) = (trees::build(&paths), trees::levels(&paths));
        for approach in APPROACHES {
            assert_eq!((approach.solve)(tree.clone()), levels, "{} on {paths:?}", approach.name);
            assert!(tree == trees::build(&paths), "{} changed {paths:?}", approach.name);

            // An approach may take apart what only it holds, so the caller keeps just one subtree.
            let given = trees::build(&paths);
            let left_of = |tree: &Tree| tree.as_ref().and_then(|root| root.borrow().left.clone());
            let kept = left_of(&given);
            assert_eq!((approach.solve)(given), levels, "{} given {paths:?}", approach.name);
            assert!(kept == left_of(&tree), "{} changed the left of {paths:?}", approach.name);
        }
    }
}

#[test]
fn at_the_limits_and_past_them() {
    for &(shape, height) in trees::LARGE {
        let levels = shape.levels(height);
        for approach in APPROACHES {
            let actual = on_fitting_stack(approach.role, || (approach.solve)(shape.build(height)));
            assert!(actual == levels, "{} on {shape:?} of height {height}", approach.name);
        }
    }
}
