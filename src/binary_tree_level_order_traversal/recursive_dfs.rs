//! Recurse, and file each value by its depth.
//!
//! The nodes need not be visited level by level, as long as each value goes into the right list.
//! A left subtree is finished before the right one begins, so every list fills from left to right.
//!
//! ```text
//!     1       visit 1 2 4   then 3 5
//!    / \      [1]           [1]
//!   2   3     [2]           [2, 3]
//!  /   /      [4]           [4, 5]
//! 4   5
//! ```
//!
//! Time O(n) on n nodes, space O(h) on the call stack, where the tree has h levels.

use std::cell::RefCell;
use std::rc::Rc;

use crate::TreeNode;

pub struct Solution;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        visit(&root, 0, &mut levels);
        levels
    }
}

fn visit(node: &Option<Rc<RefCell<TreeNode>>>, depth: usize, levels: &mut Vec<Vec<i32>>) {
    if let Some(node) = node {
        let node = node.borrow();
        // The first node to reach a depth opens its list.
        if depth == levels.len() {
            levels.push(Vec::new());
        }
        levels[depth].push(node.val);
        visit(&node.left, depth + 1, levels);
        visit(&node.right, depth + 1, levels);
    }
}
