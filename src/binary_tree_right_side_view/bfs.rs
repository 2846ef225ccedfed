//! Keep the last node of each level.
//!
//! When a level begins, the queue holds exactly that level, from left to right. The node at the
//! back hides all the others. The hidden nodes are still searched, because their children may show.
//!
//! ```text
//!     1      queue: 1      see 1
//!    / \
//!   2   3    queue: 2 3    see 3
//!  /
//! 4          queue: 4      see 4
//! ```
//!
//! Time O(n) on n nodes, space O(w) for the queue, where the widest level has w nodes.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::TreeNode;

pub struct Solution;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        let mut queue = VecDeque::new();
        if let Some(root) = root {
            queue.push_back(root);
        }
        while let Some(rightmost) = queue.back() {
            view.push(rightmost.borrow().val);
            // The length is read once, so the children that are queued below wait their turn.
            for _ in 0..queue.len() {
                let node = queue.pop_front().unwrap();
                let node = node.borrow();
                if let Some(left) = &node.left {
                    queue.push_back(Rc::clone(left));
                }
                if let Some(right) = &node.right {
                    queue.push_back(Rc::clone(right));
                }
            }
        }
        view
    }
}
