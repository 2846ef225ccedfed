//! The node of a binary tree, with the fields and the constructor that LeetCode gives it.

use std::cell::RefCell;
use std::rc::Rc;

/// A value and up to two children. LeetCode declares this type itself.
#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    /// The node's own value.
    pub val: i32,
    /// The left child, if there is one.
    pub left: Option<Rc<RefCell<TreeNode>>>,
    /// The right child, if there is one.
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    /// Makes a node that has no children.
    pub fn new(val: i32) -> Self {
        Self { val, left: None, right: None }
    }
}
