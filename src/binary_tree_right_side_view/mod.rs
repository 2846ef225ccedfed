//! 199\. Binary Tree Right Side View: list the last value of each level of a tree.
//!
//! The nodes must form a tree, and none may be mutably borrowed: the signature cannot report an
//! error. No approach changes a node that the caller still holds. Past LeetCode's limits, every
//! approach takes a tree of any size, with any values. [`recursive_dfs`] needs a stack to match the
//! tree's height.

use std::cell::RefCell;
use std::rc::Rc;

use crate::approach::{approach, Approach};
use crate::TreeNode;

pub mod bfs;
pub mod owned_nodes;
pub mod recursive_dfs;

pub use bfs::Solution;

type Signature = fn(Option<Rc<RefCell<TreeNode>>>) -> Vec<i32>;

/// Every approach, from the interview answer to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(bfs::right_side_view, Interview),
    approach!(recursive_dfs::right_side_view, DeepStack),
    approach!(owned_nodes::right_side_view, Fastest),
];
