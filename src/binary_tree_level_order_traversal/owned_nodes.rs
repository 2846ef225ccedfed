//! Move the children out, and allocate little.
//!
//! A search of a tree does so little that most of its time goes to managing memory. Three things
//! save some of that.
//!
//! A node that only this function holds is about to be freed, so its children are moved out of it,
//! not cloned. The queue is one `Vec` in which each level follows the last. And a level's length is
//! known before it is read, so its list of values is allocated once.
//!
//! ```text
//!   3
//!  / \       nodes   9 20 | 15 7
//! 9   20             ^      ^
//!    /  \            start  end, while the second level is read
//!   15   7
//! ```
//!
//! Time O(n) on n nodes, space O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::TreeNode;

pub struct Solution;

/// This is LeetCode's limit. The queue grows if a tree has more.
const MOST_NODES: usize = 2000;
/// A node takes as much memory as this many values.
const VALUES_PER_NODE: usize = 12;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        let mut nodes = Vec::with_capacity(MOST_NODES);
        nodes.extend(root);
        let mut start = 0;
        while start < nodes.len() {
            let end = nodes.len();
            let width = end - start;
            // A short list is made as big as a node, so that it can reuse a freed node's memory.
            let mut values = Vec::with_capacity(width.max(VALUES_PER_NODE));
            for i in start..end {
                let TreeNode { val, left, right } = contents(&nodes[i]);
                values.push(val);
                if let Some(left) = left {
                    nodes.push(left);
                }
                if let Some(right) = right {
                    nodes.push(right);
                }
            }
            levels.push(values);

            // A narrow level is freed now, for the next list to reuse. A wide one is freed at the
            // end. Freeing it now is slow, because the allocator of GNU/Linux merges all the freed
            // small blocks before it gives out a large one.
            if width <= VALUES_PER_NODE {
                nodes.drain(start..end);
            } else {
                start = end;
            }
        }
        levels
    }
}

/// Returns a node's value and children. A node that the caller still holds is left as it is.
fn contents(node: &Rc<RefCell<TreeNode>>) -> TreeNode {
    if Rc::strong_count(node) == 1 {
        let mut node = node.borrow_mut();
        TreeNode { val: node.val, left: node.left.take(), right: node.right.take() }
    } else {
        let node = node.borrow();
        TreeNode { val: node.val, left: node.left.clone(), right: node.right.clone() }
    }
}
