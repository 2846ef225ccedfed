//! Binary trees, written level by level.

mod drawing;
pub mod shapes;
mod tree;

use super::cuts::{each, spans, Cut};
use super::domain::{refuse, AddGroup, Domain, Quantity};
use crate::input::{Form, Refusal};
use crate::output::text::counted;
use crate::rng::Rng;
use crate::value::{Case, Value};
pub use tree::Tree;

pub struct Trees {
    pub max_nodes: usize,
    /// Values run from minus this to this.
    pub max_value: i32,
}

impl Domain for Trees {
    fn arguments(&self) -> Vec<(Form, &'static [&'static str])> {
        vec![(Form::Tree, &["tree", "nodes", "values"])]
    }

    fn check(&self, case: &Case) -> Result<(), Refusal> {
        let mut nodes = 0;
        for (index, item) in case[0].items().iter().enumerate() {
            if *item == Value::Null {
                continue;
            }
            // The list has room for the root, and for two children of each node.
            if index > 2 * nodes {
                let cause = format!("the node {item} would be the child of a `null`");
                return refuse(&[0, index], cause + "; a `null` has no children in the list");
            }
            nodes += 1;
        }
        Ok(())
    }

    fn quantities(&self, case: &Case) -> Vec<Quantity> {
        let values = Tree::of(case).values;
        let mut quantities =
            vec![Quantity::new("the number of nodes", values.len(), 0..=self.max_nodes)];
        if let Some(&value) = values.iter().max_by_key(|value| value.unsigned_abs()) {
            let most = i64::from(self.max_value);
            quantities.push(Quantity {
                name: "a value",
                value: value.into(),
                allowed: -most..=most,
            });
        }
        quantities
    }

    fn size(&self, case: &Case) -> usize {
        case[0].items().iter().filter_map(Value::as_number).count()
    }

    fn unit(&self) -> &'static str {
        "nodes"
    }

    fn is_tiny(&self, case: &Case) -> bool {
        self.size(case) <= 10
    }

    fn describe(&self, case: &Case) -> String {
        counted(self.size(case), "node")
    }

    fn sketch(&self, case: &Case) -> String {
        let tree = Tree::of(case);
        tree.sketch(&tree.search())
    }

    fn test_groups(&self, rng: &mut Rng, add: AddGroup) {
        shapes::test_groups(self.max_nodes, self.max_value, rng, add);
    }

    fn changed(&self, case: &Case, _: &[usize], rng: &mut Rng) -> Case {
        // A subtree moves, or changes places with another. One that moves into itself is lost.
        let mut tree = Tree::of(case);
        let nodes = tree.values.len();
        let [(a, side_a), (b, side_b)] = [(); 2].map(|()| (rng.below(nodes), rng.below(2)));
        let moved = tree.children[a][side_a];
        tree.children[a][side_a] = std::mem::replace(&mut tree.children[b][side_b], moved);
        tree.subtree(0, |_| false)
    }

    fn disguised(&self, case: &Case, rng: &mut Rng) -> Case {
        let mut tree = Tree::of(case);
        if rng.chance(50) {
            tree.children.iter_mut().for_each(|children| children.reverse());
        }
        tree.values = shapes::values(tree.values.len(), self.max_value, rng);
        tree.subtree(0, |node| node >= tree.values.len())
    }

    /// They drop nodes, take a subtree, or give the nodes plain values.
    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        let nodes = self.size(case);
        let mut cuts = each(spans(nodes), |span| {
            // Dropping the first nodes would leave nothing, so the next one becomes the root.
            let root = if span.start == 0 && span.end < self.size(case) { span.end } else { 0 };
            Tree::of(case).subtree(root, |node| span.contains(&node))
        });
        cuts.push(Box::new(move || {
            let mut tree = Tree::of(case);
            tree.values = (1..=self.max_value).cycle().take(nodes).collect();
            tree.subtree(0, |node| node >= nodes)
        }));
        cuts
    }
}
