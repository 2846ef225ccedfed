//! Trees for the tests of 102 and 199, each with levels that are known without a search.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use leetcode_bfs::TreeNode;

use super::rng::Rng;

pub type Tree = Option<Rc<RefCell<TreeNode>>>;

/// Each value is kept under the turns, `L` and `R`, that lead to its node from the root.
pub type Paths = BTreeMap<String, i32>;

fn node(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

/// Reads a tree in LeetCode's form, such as `[1,null,2]`.
pub fn parse(text: &str) -> Tree {
    let mut nodes = text[1..text.len() - 1].split_terminator(',').map(|item| match item {
        "null" => None,
        _ => node(item.parse().unwrap(), None, None),
    });
    let root = nodes.next()??;
    let mut parents = VecDeque::from([Rc::clone(&root)]);
    while let Some(parent) = parents.pop_front() {
        let mut parent = parent.borrow_mut();
        parent.left = nodes.next().flatten();
        parent.right = nodes.next().flatten();
        parents.extend(parent.left.iter().chain(&parent.right).cloned());
    }
    Some(root)
}

/// Makes 400 small trees and 6 of 2,000 nodes. They range from bushy to thin.
pub fn random() -> impl Iterator<Item = Paths> {
    let mut rng = Rng::new(102);
    let sizes = (0..400).map(|index| index % 101).chain([2_000; 6]);
    sizes.map(move |size| {
        let thinness = rng.below(100);
        let mut paths = Paths::new();
        let mut gaps = vec![String::new()];
        for _ in 0..size {
            // Filling one of the two newest gaps makes a branch longer.
            let oldest = if rng.chance(thinness) { gaps.len().saturating_sub(2) } else { 0 };
            let path = gaps.remove(rng.between(oldest, gaps.len() - 1));
            gaps.extend([format!("{path}L"), format!("{path}R")]);
            paths.insert(path, rng.below(201) as i32 - 100);
        }
        paths
    })
}

pub fn build(paths: &Paths) -> Tree {
    subtree(paths, "")
}

fn subtree(paths: &Paths, path: &str) -> Tree {
    let val = *paths.get(path)?;
    node(val, subtree(paths, &format!("{path}L")), subtree(paths, &format!("{path}R")))
}

/// This is the oracle. A level is the paths of one length, and `L` sorts before `R`.
pub fn levels(paths: &Paths) -> Vec<Vec<i32>> {
    let of_length = |length: usize| -> Vec<i32> {
        paths.iter().filter(|(path, _)| path.len() == length).map(|(_, &val)| val).collect()
    };
    (0..).map(of_length).take_while(|level| !level.is_empty()).collect()
}

/// A shape that can be built at any height.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    LeftChain,
    RightChain,
    Zigzag,
    Full,
}

/// These shapes and heights reach LeetCode's limits, and then go far past them.
pub const LARGE: &[(Shape, u32)] = &[
    (Shape::LeftChain, 2_000),
    (Shape::RightChain, 2_000),
    (Shape::Zigzag, 2_000),
    (Shape::Full, 11),
    (Shape::Zigzag, 100_000),
    (Shape::Full, 17),
];

impl Shape {
    /// The values count up from 1, level by level and from left to right.
    pub fn build(self, height: u32) -> Tree {
        let chain = |goes_left: fn(i32) -> bool| {
            (1..=height as i32).rev().fold(None, |below, val| {
                if goes_left(val) {
                    node(val, below, None)
                } else {
                    node(val, None, below)
                }
            })
        };
        match self {
            Shape::LeftChain => chain(|_| true),
            Shape::RightChain => chain(|_| false),
            Shape::Zigzag => chain(|val| val % 2 == 0),
            Shape::Full => full(1, height),
        }
    }

    pub fn levels(self, height: u32) -> Vec<Vec<i32>> {
        let level = |depth: u32| match self {
            Shape::Full => (1 << depth..2 << depth).collect(),
            _ => vec![depth as i32 + 1],
        };
        (0..height).map(level).collect()
    }
}

fn full(val: i32, height: u32) -> Tree {
    let below = height.checked_sub(1)?;
    node(val, full(2 * val, below), full(2 * val + 1, below))
}
