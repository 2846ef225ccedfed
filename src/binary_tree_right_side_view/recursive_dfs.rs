//! Go right first; keep the first at each depth.
//!
//! A search that finishes each right subtree before the left one meets every level from right to
//! left. So the first node that it meets at a new depth is the one that shows.
//!
//! ```text
//!     1      visit   1    3    2    4
//!    / \     depth   0    1    1    2
//!   2   3    new?    yes  yes  no   yes
//!  /
//! 4
//! ```
//!
//! Time O(n) on n nodes, space O(h) on the call stack, where the tree has h levels.

use std::cell::RefCell;
use std::rc::Rc;

use crate::TreeNode;

pub struct Solution;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        visit(&root, 0, &mut view);
        view
    }
}

fn visit(node: &Option<Rc<RefCell<TreeNode>>>, depth: usize, view: &mut Vec<i32>) {
    if let Some(node) = node {
        let node = node.borrow();
        // The view has one value for each depth that has been reached.
        if depth == view.len() {
            view.push(node.val);
        }
        visit(&node.right, depth + 1, view);
        visit(&node.left, depth + 1, view);
    }
}
