//! The large tests and the probes of the problems that flood whole regions.

use super::grid::FOUR_SIDES;
use super::masks::*;
use super::rules::Grids;
use crate::domains::shape::{Probe, Shape};
use crate::rng::Rng;

/// It makes a mask with a given side.
type Draw = fn(usize, &mut Rng) -> Mask;

/// A name, a description with `@` for the open character, and a mask.
type Large = (&'static str, &'static str, Draw);

/// These matter only to a search from the border.
#[rustfmt::skip]
pub const AT_THE_BORDER: &[Large] = &[
    // First, since repeated searches take many times the limit on it, and a few times on others.
    ("lake, low outlet", "all @ inside a wall with one gap, at the bottom right",
        |n, _| lake_with_outlet(n)),
    ("lake, high outlet", "all @ inside a wall with one gap, at the top left",
        |n, _| turn(&turn(&lake_with_outlet(n)))),
    ("lake", "all @ inside a wall", |n, _| lake(n)),
    ("fringe", "a border of @ with a few gaps, and hundreds of dead ends", |n, _| fringe(n)),
    ("walled noise", "random, with 75% @, inside a wall with one gap",
        |n, rng| walled(&noise(n, n, 75, rng))),
];

#[rustfmt::skip]
pub const REGIONS: &[Large] = &[
    ("all open", "all @", |n, _| open(n)),
    ("all closed", "without any @", |n, _| draw(n, n, |_, _| false)),
    ("checkerboard", "with @ on every other cell", |n, _| checkerboard(n)),
    ("checkerboard on a base", "a checkerboard above two rows of @",
        |n, _| draw(n, n, |r, c| r + 2 >= n || (r + c) % 2 == 0)),
    ("rings", "rings of @ inside one another", |n, _| draw(n, n, |r, c| ring(n, n, r, c) % 2 == 0)),
    ("comb", "a comb of @ whose teeth join only in the last row",
        |n, _| draw(n, n, |r, c| r == n - 1 || (r > 0 && c % 2 == 1))),
    ("ribs", "toothed rows of @ that join only in the first column", |n, _| ribs(n)),
    ("bricks across", "rows of @ joined by staggered cells", |n, _| walled(&bricks(n))),
    ("bricks down", "columns of @ joined by staggered cells", |n, _| turn(&bricks(n))),
    ("corridor across", "a corridor of @ that sweeps from side to side", |n, _| serpentine(n)),
    ("corridor down", "a corridor of @ that sweeps up and down", |n, _| turn(&serpentine(n))),
    ("spiral", "a corridor of @ that winds in to the centre", |n, _| spiral(n)),
    // Steps of one cell each way fill two thirds of the board, where a serpentine fills half.
    ("staircases down", "a corridor of @ that zigzags from the top left", |n, _| staircases(n)),
    ("staircases up", "a corridor of @ that zigzags from the bottom right",
        |n, _| turn(&turn(&staircases(n)))),
    ("fishbone across", "a corridor of @ that sweeps across, past dead ends", |n, _| fishbone(n)),
    ("fishbone down", "a corridor of @ that sweeps up and down, past dead ends",
        |n, _| turn(&fishbone(n))),
    // The number says from how many sides a twig may be entered.
    ("H-tree", "a tree of @ that forks into thousands of equal branches", |n, _| h_tree(n, 1)),
    ("bushy H-tree", "a tree of @ with thousands of equal branches, whose tips meet",
        |n, _| h_tree(n, 4)),
    ("maze", "a maze of @ without loops", |n, rng| framed(&maze(n - 2, n - 2, FOUR_SIDES, rng))),
    ("sparse noise", "random, with 30% @", |n, rng| noise(n, n, 30, rng)),
    // At this density, random cells just begin to join up across a board.
    ("middling noise", "random, with 59% @", |n, rng| noise(n, n, 59, rng)),
    ("bands", "random, with more and more @ in each band of rows", |n, rng| bands(n, n, rng)),
    ("dense noise", "random, with 90% @", |n, rng| noise(n, n, 90, rng)),
];

pub fn shapes(rules: &'static Grids, table: &[Large]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for &(name, description, mask) in table {
        let description = description.replace('@', &format!("`{}`", char::from(rules.open)));
        let shape = rules.shape(name, &description, move |n, rng| rules.case(&mask(n, rng)));
        let probe = probe(rules, "on that test's shape", mask);
        shapes.push(Shape { probe: Some(probe), ..shape });
    }
    shapes
}

/// A corridor, the problem's widest region, and a checkerboard.
pub fn probes(rules: &'static Grids, widest_place: &'static str, widest: Draw) -> Vec<Probe> {
    vec![
        probe(rules, "in a corridor", |n, _| serpentine(n)),
        probe(rules, widest_place, widest),
        probe(rules, "on a checkerboard", |n, _| checkerboard(n)),
    ]
}

pub fn probe(rules: &'static Grids, place: &'static str, mask: Draw) -> Probe {
    rules.probe(place, move |n, rng| rules.case(&mask(n, rng)))
}
