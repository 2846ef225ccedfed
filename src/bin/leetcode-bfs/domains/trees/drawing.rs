//! Draws a tree.

use super::Tree;
use crate::output::text::counted;
use crate::search::Search;
use crate::trace::{tree_text, Arrangement, Graph, Trace, View};
use crate::value::Value;

impl Tree {
    pub fn sketch(&self, search: &Search) -> String {
        tree_text(search, &|node| self.values[node].to_string(), &|node| self.children[node])
    }

    /// `kinds` are what the chosen nodes and the others are called.
    pub fn trace(
        &self,
        search: &Search,
        is_chosen: &dyn Fn(usize) -> bool,
        kinds: [&str; 2],
        answer: &Value,
        view: View,
    ) -> String {
        let nodes = counted(self.values.len(), "node");
        let children = |node: usize| self.children[node];
        let trace = Trace {
            search,
            figure: &Graph {
                sketch: self.sketch(search),
                name: &|node| self.values[node].to_string(),
                parents: &|node| Vec::from_iter(search.found_by(node)),
                is_chosen,
                kinds,
                first_level: 0,
                arrangement: Arrangement::Tree(&children),
            },
            summary: format!("A tree of {nodes} in {}", counted(search.levels(), "level")),
            rule: "Each step starts with one whole level in the queue, from left to right. A node \
                has only one parent, so nothing needs a mark.",
            after_step: None,
            conclusion: String::new(),
            answer: answer.to_string(),
        };
        trace.render(view)
    }
}
