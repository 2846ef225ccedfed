//! 199\. Binary Tree Right Side View

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::hardness::{CROSSINGS, WIDTH};
use crate::domains::trees::{shapes, Tree, Trees};
use crate::search::Search;
use crate::trace::View;
use crate::value::{Case, Value};

const RULES: Trees = Trees { max_nodes: 100, max_value: 100 };

pub fn problem() -> Problem {
    Problem {
        number: 199,
        module: "binary_tree_right_side_view",
        statement: statement!("0199-binary-tree-right-side-view"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::binary_tree_right_side_view::APPROACHES),
        search: |case| Tree::of(case).search(),
        places: "nodes",
        reference: view_from_the_right,
        trace,
        shapes: |_| shapes::large(RULES.max_nodes, RULES.max_value),
        hardness: &[WIDTH, CROSSINGS],
        hard_cases: include_str!("hard_cases/199.txt"),
        probes: shapes::probes(RULES.max_nodes),
        extras: Extras {
            recursion_depth: Some(|case, _| Tree::of(case).search().levels()),
            ..Extras::default()
        },
    }
}

/// The last node of each level, in order.
fn seen(search: &Search) -> Vec<usize> {
    (0..search.levels()).filter_map(|level| search.level(level).pop()).collect()
}

fn view_from_the_right(case: &Case) -> Value {
    let tree = Tree::of(case);
    seen(&tree.search()).into_iter().map(|node| Value::Number(tree.values[node])).collect()
}

fn trace(case: &Case, view: View) -> String {
    let tree = Tree::of(case);
    let search = tree.search();
    let seen = seen(&search);
    let is_seen = |node| seen.binary_search(&node).is_ok();
    let kinds = ["seen: the last of its level", "hidden behind it"];
    tree.trace(&search, &is_seen, kinds, &view_from_the_right(case), view)
}
