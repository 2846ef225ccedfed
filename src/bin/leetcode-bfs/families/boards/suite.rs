//! The judge's boards.

use super::Boards;
use crate::case::Board;
use crate::families::Tests;
use crate::generate::shapes::{self, draw, turn, Shape};
use crate::generate::Rng;

fn board(rules: &Boards, shape: &Shape) -> Board {
    Board(shapes::spell(shape, rules.open, rules.closed))
}

pub fn small(rules: &Boards, rng: &mut Rng) -> Vec<Tests> {
    let tiny = shapes::all_tiny().map(|shape| board(rules, &shape)).collect();
    let mut random = Vec::new();
    for longest in (5..=30).flat_map(|longest| [longest; 120]) {
        let (rows, cols) = (rng.between(1, longest), rng.between(1, longest));
        random.push(board(rules, &shapes::random(rows, cols, rng)));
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

impl Boards {
    pub fn large_tests(&self, rng: &mut Rng) -> Vec<Tests> {
        let n = self.max_side;
        let mut tests = Vec::new();
        let mut add = |name: &str, shape: Shape, what: &str| {
            let what = what.replace('@', &format!("`{}`", self.open));
            tests.push(Tests::one(name, &format!("{n}×{n}, {what}"), board(self, &shape)));
        };

        // First, because repeated searches take many times the limit on it, and only a few times
        // on others.
        let (outlet, walled) = (shapes::lake_with_outlet(n), "all @ inside a wall");
        let far_outlet = turn(&turn(&outlet));
        add("repeated searches", outlet, &format!("{walled} that has one outlet, beside a corner"));
        let what = format!("{walled} that has one outlet, beside the opposite corner");
        add("far outlet", far_outlet, &what);
        add("biggest enclosed region", shapes::lake(n), walled);
        add("biggest region", draw(n, n, |_, _| true), "all @");
        add("no region", draw(n, n, |_, _| false), "without any @");
        add("most regions", draw(n, n, |r, c| (r + c) % 2 == 0), "a checkerboard");
        let rings = draw(n, n, |r, c| shapes::ring(n, n, r, c) % 2 == 0);
        add("nested regions", rings, "rings of @ inside one another");
        let comb = draw(n, n, |r, c| r == n - 1 || (r > 0 && c % 2 == 1));
        add("late merges", comb, "a comb of @ whose teeth join only in the last row");
        for (name, shape, course) in [
            ("long corridor across", shapes::serpentine(n), "sweeps from side to side"),
            ("long corridor down", turn(&shapes::serpentine(n)), "sweeps up and down"),
            ("long corridor inwards", shapes::spiral(n), "spirals to the centre"),
            // Steps of one cell each way fill two thirds of the board; a serpentine fills half.
            ("longest corridor", shapes::staircases(n), "sweeps in diagonal staircases"),
        ] {
            add(name, shape, &format!("one corridor of @ that {course}"));
        }
        let what = "a tree of @ that forks into a thousand or more equal branches";
        add("longest queue", shapes::h_tree(n), what);
        add("branching corridors", shapes::maze(n, n, rng), "a maze of @ without loops");
        for (name, percent) in [("sparse noise", 30), ("ragged regions", 59), ("dense noise", 85)] {
            add(name, shapes::noise(n, n, percent, rng), &format!("random, with {percent}% @"));
        }
        tests
    }
}
