//! The shape of a binary tree. Each node has a column of its own, between its two subtrees.

use crate::output::text::{commas, WIDTH};
use crate::search::Search;

/// The answers under the tree are then on the first screen.
const MOST_LEVELS: usize = 10;
/// So many characters stand between two columns of text.
const GAP: usize = 2;

/// It gives the left and the right child of a node.
pub type Children<'c> = &'c dyn Fn(usize) -> [Option<usize>; 2];

/// `nodes` are the first of a tree, in level order.
pub fn left_to_right(nodes: &[usize], children: Children) -> Vec<usize> {
    let mut columns = Vec::from_iter(nodes.first().copied());
    for &node in nodes {
        let column = columns.iter().take_while(|&&other| other != node).count();
        let [left, right] = children(node).map(|child| child.filter(|it| nodes.contains(it)));
        columns.splice(column..=column, [left, Some(node), right].into_iter().flatten());
    }
    columns
}

/// A line of text for each level, for as many nodes as fit.
pub fn tree_text(search: &Search, name: &dyn Fn(usize) -> String, children: Children) -> String {
    let level_of = |node| search.level_of(node).expect("every node is reached");
    let mut nodes = Vec::new();
    let mut width = 0;
    for node in search.reached() {
        width += GAP + name(node).len();
        if width > WIDTH || level_of(node) == MOST_LEVELS {
            break;
        }
        nodes.push(node);
    }

    let mut lines = vec![String::new(); search.levels().min(MOST_LEVELS)];
    let mut end = 0;
    for node in left_to_right(&nodes, children) {
        let name = name(node);
        let start = end + GAP;
        let middle = start + name.len() / 2;
        end = start + name.len();

        let level = level_of(node);
        let has_left = children(node)[0].is_some_and(|left| nodes.contains(&left));
        extend(&mut lines[level], if has_left { '─' } else { ' ' }, start - 1);
        lines[level] += &format!(" {name} ");
        match search.found_by(node) {
            Some(parent) if children(parent)[0] == Some(node) => {
                extend(&mut lines[level - 1], ' ', middle);
                lines[level - 1].push('┌');
            }
            Some(_) => {
                extend(&mut lines[level - 1], '─', middle);
                lines[level - 1].push('┐');
            }
            None => {}
        }
    }
    lines.retain(|line| !line.is_empty());
    if nodes.len() < search.reached().len() {
        let all = commas(search.reached().len());
        lines.push(format!("  Cropped to the first {} of {all} nodes.", nodes.len()));
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// Fills the line up to a column.
fn extend(line: &mut String, filler: char, column: usize) {
    let missing = column - line.chars().count();
    line.extend(std::iter::repeat(filler).take(missing));
}
