//! 102\. Binary Tree Level Order Traversal: list a tree's values, level by level.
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

type Signature = fn(Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>>;

/// Every approach, from the interview answer to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(bfs::level_order, Interview),
    approach!(recursive_dfs::level_order, DeepStack),
    approach!(owned_nodes::level_order, Fastest),
];
