//! Finds what a file says of `TreeNode` that LeetCode says itself.

use std::ops::Range;

use super::item::{is_in_name, Item};

/// The type's declaration, its `new` and any import of it. Its other methods are the user's own.
pub fn parts_in(text: &str) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    for item in Item::all_in(text) {
        if item.is("impl TreeNode") {
            let members = item.members(text);
            match members.iter().find(|member| member.function_name() == Some("new")) {
                Some(_) if members.len() == 1 => parts.push(item.range),
                Some(new) => parts.push(new.range.clone()),
                None => {}
            }
        } else if item.is("struct TreeNode") || item.is("type TreeNode") || imports_it(&item) {
            parts.push(item.range);
        }
    }
    parts
}

/// An import under another name clashes with nothing.
fn imports_it(item: &Item) -> bool {
    let names_it = item.code.split(|c| !is_in_name(c)).any(|word| word == "TreeNode");
    item.is("use") && names_it && !item.code.contains("TreeNode as ")
}
