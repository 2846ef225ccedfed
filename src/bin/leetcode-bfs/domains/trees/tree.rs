//! A tree whose nodes are numbered in level order, as the search numbers its places.

use std::collections::VecDeque;

use crate::search::{no_goal, search, Search};
use crate::value::{Case, Value};

pub struct Tree {
    pub values: Vec<i32>,
    /// The left and the right child of each node.
    pub children: Vec<[Option<usize>; 2]>,
}

impl Tree {
    pub fn of(case: &Case) -> Self {
        let mut tree = Self { values: Vec::new(), children: Vec::new() };
        for (index, value) in case[0].items().iter().enumerate() {
            let Some(value) = value.as_number() else { continue };
            // After the root, the list has two items for each node in turn.
            if let Some(slot) = index.checked_sub(1) {
                tree.children[slot / 2][slot % 2] = Some(tree.values.len());
            }
            tree.values.push(value);
            tree.children.push([None; 2]);
        }
        tree
    }

    pub fn search(&self) -> Search {
        let root = 0..self.values.len().min(1);
        search(self.values.len(), root, no_goal, |node| self.children[node].into_iter().flatten())
    }

    /// The subtree under `root`, without the nodes that are dropped and all that hang from them.
    pub fn subtree(&self, root: usize, is_dropped: impl Fn(usize) -> bool) -> Case {
        let mut items = Vec::new();
        let mut slots = VecDeque::from([Some(root)]);
        while let Some(slot) = slots.pop_front() {
            let node = slot.filter(|&node| !is_dropped(node));
            items.push(node.map(|node| self.values[node]));
            slots.extend(node.into_iter().flat_map(|node| self.children[node]));
        }
        case(items)
    }
}

/// From a tree's values and missing children, in level order.
pub fn case(mut items: Vec<Option<i32>>) -> Case {
    while items.last() == Some(&None) {
        items.pop();
    }
    vec![items.into_iter().map(|item| item.map_or(Value::Null, Value::Number)).collect()]
}
