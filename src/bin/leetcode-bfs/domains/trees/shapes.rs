//! The judge's trees.

use super::tree::case;
use crate::domains::domain::{spread, AddGroup};
use crate::domains::shape::{Probe, Shape};
use crate::output::text::commas;
use crate::rng::Rng;
use crate::value::Case;

/// Every tree is tried whose list has up to this many items after the root.
const TINY_ITEMS: usize = 12;
/// Each doubling of the size gets about this many nodes, in at most so many trees.
const NODES_PER_DOUBLING: usize = 30_000;
const MOST_PER_DOUBLING: usize = 200;
/// It is past the bits of the widest integer.
const DEEPEST_FORK: usize = 140;
const FEWEST_NODES: usize = 4;

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// It is given a node's number and a side, and says whether the node has a child there.
type Rule = fn(usize, usize) -> bool;

#[rustfmt::skip]
const LARGE: &[(&str, &str, Rule)] = &[
    ("left chain", "a chain of left children", |_, side| side == LEFT),
    ("right chain", "a chain of right children", |_, side| side == RIGHT),
    ("zigzag", "a chain that turns at every node", |node, side| side == node % 2),
    ("complete", "a tree with every level full but the last", |_, _| true),
    ("two arms", "two chains that lead away from the root", |node, side| node == 0 || side != node % 2),
    ("left comb", "a chain of left children, each beside a leaf", |node, _| node == 0 || node % 2 == 1),
    ("right comb", "a chain of right children, each beside a leaf", |node, _| node % 2 == 0),
];

pub fn large(max_nodes: usize, max_value: i32) -> Vec<Shape> {
    let shape = |name, what: &str, outline: Box<dyn Fn(usize) -> Vec<bool> + Send + Sync>| {
        let description = format!("{what}, with {} nodes", commas(max_nodes));
        let make = move |nodes, rng: &mut Rng| filled(outline(nodes), || any(max_value, rng));
        Shape::new(name, &description, FEWEST_NODES..=max_nodes, make)
    };
    let mut shapes = Vec::new();
    for &(name, what, rule) in LARGE {
        shapes.push(shape(name, what, Box::new(move |nodes| grown(nodes, rule))));
    }
    shapes.push(shape("widest level", "a tree with its widest level", Box::new(widest)));
    shapes
}

pub fn probes(max_nodes: usize) -> Vec<Probe> {
    let probe = |place, rule: Rule| {
        let make = move |nodes, _: &mut Rng| numbered(grown(nodes, rule));
        Probe::new(place, FEWEST_NODES..=max_nodes, make)
    };
    vec![probe("on a chain", |_, side| side == LEFT), probe("on a complete tree", |_, _| true)]
}

pub fn test_groups(max_nodes: usize, max_value: i32, rng: &mut Rng, add: AddGroup) {
    let mut tiny = vec![case(Vec::new())];
    // The bits of each number say which items are nodes. The suite drops those that are no tree.
    for bits in 0..1_usize << TINY_ITEMS {
        let children = (0..TINY_ITEMS).map(|item| bits >> item & 1 == 1);
        tiny.push(numbered([true].into_iter().chain(children).collect()));
    }
    add("tiny trees", "a tiny tree with its nodes numbered", tiny);

    let with_values = |outline: Vec<bool>, rng: &mut Rng| {
        let mut values = values(outline.len(), max_value, rng);
        filled(outline, || values.pop().expect("each item has a value"))
    };
    let sizes = spread(max_nodes, |top| (NODES_PER_DOUBLING / top).min(MOST_PER_DOUBLING), rng);
    let random = sizes.into_iter().map(|nodes| with_values(random(nodes, rng), rng)).collect();
    add("random trees", "a random tree, of any size and density", random);

    // A position in a level, kept as a number, takes one more bit at each depth.
    let mut forks = Vec::new();
    for depth in 0..DEEPEST_FORK.min(max_nodes - 2) {
        for percent_left in [0, 50, 100] {
            let nodes = max_nodes.min(depth + rng.between(3, 15));
            let mut is_left = false;
            let outline = grown(nodes, |node, side| {
                if side == LEFT {
                    is_left = rng.chance(percent_left);
                }
                node == depth
                    || if node < depth { is_left == (side == LEFT) } else { rng.chance(70) }
            });
            forks.push(with_values(outline, rng));
        }
    }
    add("deep forks", "a chain that branches at a chosen depth", forks);
}

fn random(nodes: usize, rng: &mut Rng) -> Vec<bool> {
    let percents = [rng.between(0, 100), rng.between(0, 100)];
    if rng.chance(60) {
        return grown(nodes, |_, side| rng.chance(percents[side]));
    }
    // Nearly every node has one child, so a few long arms lie side by side.
    let (mut is_left, forks) = (false, rng.between(1, 3));
    grown(nodes, |node, side| {
        if side == LEFT {
            is_left = rng.chance(percents[node % 2]);
        }
        node < forks || (is_left == (side == LEFT)) != (rng.below(nodes) < forks)
    })
}

/// Some are all alike, and some hold the values that a solution may use as a sign.
pub fn values(count: usize, max_value: i32, rng: &mut Rng) -> Vec<i32> {
    let mut special = [-max_value, -1, 0, 1, max_value];
    rng.shuffle(&mut special);
    let special = &special[..*rng.pick(&[1, 2, 5])];
    let percent_special = *rng.pick(&[0, 0, 20, 100]);
    let value =
        |_| if rng.chance(percent_special) { *rng.pick(special) } else { any(max_value, rng) };
    (0..count).map(value).collect()
}

fn any(max_value: i32, rng: &mut Rng) -> i32 {
    rng.between(0, 2 * max_value as usize) as i32 - max_value
}

/// An outline says of each item of a tree's list whether it is a node.
fn filled(outline: Vec<bool>, mut value: impl FnMut() -> i32) -> Case {
    case(outline.into_iter().map(|is_node| is_node.then(&mut value)).collect())
}

fn numbered(outline: Vec<bool>) -> Case {
    let mut number = 0;
    filled(outline, || {
        number += 1;
        number % 100
    })
}

/// If the rule would end the tree too soon, the last node gets a child all the same.
fn grown(nodes: usize, mut has_child: impl FnMut(usize, usize) -> bool) -> Vec<bool> {
    let mut outline = vec![true];
    let mut made = 1;
    let mut parent = 0;
    while made < nodes {
        let mut children = [has_child(parent, LEFT), has_child(parent, RIGHT)];
        if parent == made - 1 && children == [false; 2] {
            children[usize::from(parent % 3 == 0)] = true;
        }
        for is_node in children {
            outline.push(is_node && made < nodes);
            made += usize::from(is_node);
        }
        parent += 1;
    }
    outline
}

/// The last level is as wide as it can be, and each level above has just enough parents for it.
fn widest(nodes: usize) -> Vec<bool> {
    let widths = |last: usize| {
        let upwards = std::iter::successors(Some(last), |&it| (it > 1).then_some(it.div_ceil(2)));
        upwards.collect::<Vec<_>>()
    };
    let mut choices = (1..=nodes.div_ceil(2)).rev().map(widths);
    let widths = choices.find(|widths| widths.iter().sum::<usize>() <= nodes).unwrap_or_default();
    let mut outline = vec![true];
    for pair in widths.windows(2).rev() {
        let (width, parents) = (pair[0], pair[1]);
        outline.extend((0..2 * parents).map(|slot| slot < width));
    }
    // Any nodes that are left hang from the first of the last level.
    let spare = nodes - widths.iter().sum::<usize>();
    outline.extend((0..spare).map(|_| true));
    outline
}
