//! Empty the queue one level at a time.
//!
//! When a level begins, the queue holds that level and nothing else. So its length says how many
//! nodes to take, and their children line up behind them as the next level. A tree has only one
//! path to each node, so no visited set is needed.
//!
//! ```text
//!   3        queue: 3       take 1
//!  / \
//! 9   20     queue: 9 20    take 2
//!    /  \
//!   15   7   queue: 15 7    take 2
//! ```
//!
//! Time O(n) on n nodes, space O(w) for the queue, where the widest level has w nodes.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::TreeNode;

pub struct Solution;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        let mut queue = VecDeque::new();
        if let Some(root) = root {
            queue.push_back(root);
        }
        while !queue.is_empty() {
            let mut level = Vec::new();
            // The length is read once, so the children that are queued below wait their turn.
            for _ in 0..queue.len() {
                let node = queue.pop_front().unwrap();
                let node = node.borrow();
                level.push(node.val);
                // Cloning an `Rc` copies a pointer, not the subtree.
                if let Some(left) = &node.left {
                    queue.push_back(Rc::clone(left));
                }
                if let Some(right) = &node.right {
                    queue.push_back(Rc::clone(right));
                }
            }
            levels.push(level);
        }
        levels
    }
}
