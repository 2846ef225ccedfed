//! The judge's boards.

use super::{Board, Boards};
use crate::families::Tests;
use crate::generate::shapes::{self, draw, turn, Shape};
use crate::generate::Rng;

fn board(rules: &Boards, shape: &Shape) -> Board {
    Board(shapes::spell(shape, rules.open, rules.closed))
}

pub fn small(rules: &Boards, rng: &mut Rng) -> Vec<Tests<Board>> {
    let tiny = shapes::all_tiny().map(|shape| board(rules, &shape)).collect();
    let mut random = Vec::new();
    for longest in (5..=30).flat_map(|longest| [longest; 120]) {
        random.push(board(
            rules,
            &shapes::random(rng.between(1, longest), rng.between(1, longest), rng),
        ));
    }
    // Every width and height, since bit tricks and narrow integers each break at one of their own.
    let mut long = Vec::new();
    for length in (1..=rules.max_side).flat_map(|length| [length; 2]) {
        long.push(board(rules, &shapes::random(rng.between(1, 7), length, rng)));
        long.push(board(rules, &shapes::random(length, rng.between(1, 7), rng)));
    }
    vec![
        Tests::new("tiny boards", "one of all the boards up to 4×4", tiny),
        Tests::new("random boards", "a random board", random),
        Tests::new("long boards", "a random board that is long and narrow", long),
    ]
}

pub fn large(rules: &Boards, rng: &mut Rng) -> Vec<Tests<Board>> {
    let (n, open) = (rules.max_side, rules.open);
    let mut tests = Vec::new();
    let mut add = |name: &str, what: &str, shape: Shape| {
        let board = board(rules, &shape);
        let (rows, cols) = board.size();
        tests.push(Tests::new(
            name,
            format!("{rows}×{cols}, {}", what.replace('@', &format!("`{open}`"))),
            vec![board],
        ));
    };

    // First, because repeated searches take many times the limit on it, and only a few times on
    // others.
    let outlet = shapes::lake_with_outlet(n);
    add(
        "repeated searches",
        "all @ inside a wall that has one outlet, beside a corner",
        outlet.clone(),
    );
    add(
        "far outlet",
        "all @ inside a wall that has one outlet, beside the opposite corner",
        turn(&turn(&outlet)),
    );
    add("biggest enclosed region", "all @ inside a wall", shapes::lake(n));
    add("biggest region", "all @", draw(n, n, |_, _| true));
    add("no region", "without any @", draw(n, n, |_, _| false));
    add("most regions", "a checkerboard", draw(n, n, |r, c| (r + c) % 2 == 0));
    add(
        "nested regions",
        "rings of @ inside one another",
        draw(n, n, |r, c| shapes::ring(n, n, r, c) % 2 == 0),
    );
    add(
        "late merges",
        "a comb of @ whose teeth join only in the last row",
        draw(n, n, |r, c| r == n - 1 || (r > 0 && c % 2 == 1)),
    );
    add(
        "long corridor across",
        "one corridor of @ that sweeps from side to side",
        shapes::serpentine(n),
    );
    add(
        "long corridor down",
        "one corridor of @ that sweeps up and down",
        turn(&shapes::serpentine(n)),
    );
    add("long corridor inwards", "one corridor of @ that spirals to the centre", shapes::spiral(n));
    // Steps of one cell each way fill two thirds of the board, where a serpentine fills half.
    add(
        "longest corridor",
        "one corridor of @ that sweeps in diagonal staircases",
        shapes::staircases(n),
    );
    add(
        "longest queue",
        "a tree of @ that forks into a thousand or more equal branches",
        shapes::h_tree(n),
    );
    add("branching corridors", "a maze of @ without loops", shapes::maze(n, n, rng));
    for (name, percent) in [("sparse noise", 30), ("ragged regions", 59), ("dense noise", 85)] {
        add(name, &format!("random, with {percent}% @"), shapes::noise(n, n, percent, rng));
    }
    tests
}
