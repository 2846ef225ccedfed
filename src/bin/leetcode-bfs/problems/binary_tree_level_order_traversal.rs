//! 102\. Binary Tree Level Order Traversal

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::hardness::{CROSSINGS, WIDTH};
use crate::domains::trees::{shapes, Tree, Trees};
use crate::trace::View;
use crate::value::{Case, Value};

const RULES: Trees = Trees { max_nodes: 2000, max_value: 1000 };

pub fn problem() -> Problem {
    Problem {
        number: 102,
        module: "binary_tree_level_order_traversal",
        statement: statement!("0102-binary-tree-level-order-traversal"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::binary_tree_level_order_traversal::APPROACHES),
        search: |case| Tree::of(case).search(),
        places: "nodes",
        reference: levels,
        trace,
        shapes: |_| shapes::large(RULES.max_nodes, RULES.max_value),
        hardness: &[WIDTH, CROSSINGS],
        hard_cases: include_str!("hard_cases/102.txt"),
        probes: shapes::probes(RULES.max_nodes),
        extras: Extras {
            recursion_depth: Some(|case, _| Tree::of(case).search().levels()),
            ..Extras::default()
        },
    }
}

fn levels(case: &Case) -> Value {
    let tree = Tree::of(case);
    let search = tree.search();
    let values =
        |level| search.level(level).into_iter().map(|node| Value::Number(tree.values[node]));
    (0..search.levels()).map(|level| Value::from_iter(values(level))).collect()
}

fn trace(case: &Case, view: View) -> String {
    let tree = Tree::of(case);
    tree.trace(&tree.search(), &|_| true, ["values, from left to right", ""], &levels(case), view)
}
