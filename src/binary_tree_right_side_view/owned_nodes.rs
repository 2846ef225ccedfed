//! Go right first, and take the tree apart.
//!
//! A search that finishes each right subtree before the left one meets every level from right to
//! left, so the first node at a new depth is the one that shows. If a node has two children, the
//! left one waits on a stack. There is no recursion, so a deep tree is safe.
//!
//! ```text
//!     1      visit     1    3    2    4
//!    / \     waiting   2    2
//!   2   3    new?      yes  yes  no   yes
//!  /
//! 4
//! ```
//!
//! The function owns the tree, and must free it anyway. So it moves each node out of its `Rc` as it
//! passes. One walk then does both jobs, and no `Rc` is cloned unless the caller still holds a node.
//!
//! Time O(n) on n nodes, space O(h), where the tree has h levels.

use std::cell::RefCell;
use std::rc::Rc;

use crate::TreeNode;

pub struct Solution;

/// This is LeetCode's limit. The lists grow if a tree has more.
const MOST_NODES: usize = 100;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::with_capacity(MOST_NODES);
        let mut waiting = Vec::with_capacity(MOST_NODES / 2);
        let mut next = root.map(|root| (root, 0));
        while let Some((node, depth)) = next {
            let TreeNode { val, left, right } = contents(node);
            // The view has one value for each depth that has been reached.
            if depth == view.len() {
                view.push(val);
            }
            next = match (left, right) {
                (Some(left), Some(right)) => {
                    waiting.push((left, depth + 1));
                    Some((right, depth + 1))
                }
                (Some(child), None) | (None, Some(child)) => Some((child, depth + 1)),
                (None, None) => waiting.pop(),
            };
        }
        view
    }
}

/// Moves a node out of its `Rc`. A node that the caller still holds is copied, and left as it is.
fn contents(node: Rc<RefCell<TreeNode>>) -> TreeNode {
    match Rc::try_unwrap(node) {
        Ok(owned) => owned.into_inner(),
        Err(shared) => {
            let node = shared.borrow();
            TreeNode { val: node.val, left: node.left.clone(), right: node.right.clone() }
        }
    }
}
