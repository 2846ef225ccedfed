//! The judge's boards.

use std::ops::RangeInclusive;

use super::probes::{Draw, ONCE_FOR_EACH_ROUTE};
use super::Boards;
use crate::families::TestGroup;
use crate::generate::shapes::*;
use crate::generate::Rng;

/// A random board's sides go up to each of these in turn, so that small failures come first.
const RANDOM_SIDES: RangeInclusive<usize> = 5..=30;
const RANDOM_BOARDS_PER_SIDE: usize = 120;
const LONG_BOARDS_PER_LENGTH: usize = 2;
const WIDEST_LONG_BOARD: usize = 7;

pub fn small(rules: &Boards, rng: &mut Rng) -> Vec<TestGroup> {
    let group = |name, what, shapes: Vec<Shape>| {
        TestGroup::new(name, what, shapes.iter().map(|shape| rules.board(shape)).collect())
    };
    let tiny = all_tiny().map(|shape| rules.board(&shape)).collect();
    vec![
        TestGroup::new("tiny boards", "a board of at most 4×4, all of which are tried", tiny),
        group("random boards", "a random board", random_boards(rng)),
        group("long boards", "a random board that is long and narrow", long_boards(rules, rng)),
        group(
            "powers of two",
            "one region whose area or border is a power of two",
            powers_of_two(rules),
        ),
    ]
}

fn random_boards(rng: &mut Rng) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for longest in RANDOM_SIDES {
        for _ in 0..RANDOM_BOARDS_PER_SIDE {
            shapes.push(random(rng.between(1, longest), rng.between(1, longest), rng));
        }
    }
    shapes
}

/// Every width and height, since bit tricks and narrow integers each break at one of their own.
fn long_boards(rules: &Boards, rng: &mut Rng) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for length in 1..=rules.max_side {
        for _ in 0..LONG_BOARDS_PER_LENGTH {
            shapes.push(random(rng.between(1, WIDEST_LONG_BOARD), length, rng));
            shapes.push(random(length, rng.between(1, WIDEST_LONG_BOARD), rng));
        }
    }
    shapes
}

/// A count of cells, or of cells on the border, that wraps to exactly 0 in a narrow integer.
fn powers_of_two(rules: &Boards) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for power in [8, 16, 32, 64, 128, 256].into_iter().filter(|&power| power < rules.max_side) {
        for (rows, cols) in [(power, power), (power / 2, power)] {
            shapes.push(draw(rows, cols, |_, _| true));
            shapes.push(draw(rows + 1, cols + 1, |_, _| true));
            shapes.push(draw(rows + 2, cols + 2, |r, c| ring(rows + 2, cols + 2, r, c) > 0));
        }
    }
    shapes
}

/// Name, description with `@` for the open character, and shape. Every board problem gets each row.
/// A shape must work for every side from 3 up, since a slow attempt is timed on those too.
type Large = (&'static str, &'static str, Draw);

#[rustfmt::skip]
const LARGE: &[Large] = &[
    // First, since repeated searches take many times the limit on it, and a few times on others.
    ("lake, low outlet", "all @ inside a wall with one gap, at the bottom right",
        |n, _| lake_with_outlet(n)),
    ("lake, high outlet", "all @ inside a wall with one gap, at the top left",
        |n, _| turn(&turn(&lake_with_outlet(n)))),
    ("lake", "all @ inside a wall", |n, _| lake(n)),
    ("all open", "all @", |n, _| draw(n, n, |_, _| true)),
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
    ("fringe", "a border of @ with a few gaps, and hundreds of dead ends", |n, _| fringe(n)),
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
    ("maze", "a maze of @ without loops", |n, rng| maze(n, n, rng)),
    ("sparse noise", "random, with 30% @", |n, rng| noise(n, n, 30, rng)),
    // At this density, random cells just begin to join up across a board.
    ("middling noise", "random, with 59% @", |n, rng| noise(n, n, 59, rng)),
    ("walled noise", "random, with 75% @, inside a wall with one gap",
        |n, rng| walled(&noise(n, n, 75, rng))),
    ("dense noise", "random, with 90% @", |n, rng| noise(n, n, 90, rng)),
];

impl Boards {
    pub fn large_tests(&'static self, rng: &mut Rng) -> Vec<TestGroup> {
        let side = self.max_side;
        let test = |&(name, what, shape): &Large| {
            let what = what.replace('@', &format!("`{}`", self.open));
            let test = TestGroup::one(
                name,
                &format!("{side}×{side}, {what}"),
                self.board(&shape(side, rng)),
            );
            let probe = self.probe("on that test's shape", shape, ONCE_FOR_EACH_ROUTE);
            TestGroup { probe: Some(probe), ..test }
        };
        LARGE.iter().map(test).collect()
    }
}
