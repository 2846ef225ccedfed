//! The judge's boards.

use super::Boards;
use crate::families::Tests;
use crate::generate::shapes::{self, draw, turn, Shape};
use crate::generate::Rng;

pub fn small(rules: &Boards, rng: &mut Rng) -> Vec<Tests> {
    let tiny = shapes::all_tiny().map(|shape| rules.board(&shape)).collect();
    let mut random = Vec::new();
    for longest in (5..=30).flat_map(|longest| [longest; 120]) {
        let (rows, cols) = (rng.between(1, longest), rng.between(1, longest));
        random.push(rules.board(&shapes::random(rows, cols, rng)));
    }
    // Every width and height, since bit tricks and narrow integers each break at one of their own.
    let mut long = Vec::new();
    for length in (1..=rules.max_side).flat_map(|length| [length; 2]) {
        long.push(rules.board(&shapes::random(rng.between(1, 7), length, rng)));
        long.push(rules.board(&shapes::random(length, rng.between(1, 7), rng)));
    }
    // A count of cells, or of cells on the border, that wraps to exactly 0 in a narrow integer.
    let mut round = Vec::new();
    for power in [8, 16, 32, 64, 128, 256].into_iter().filter(|&power| power < rules.max_side) {
        for (rows, cols) in [(power, power), (power / 2, power)] {
            round.push(draw(rows, cols, |_, _| true));
            round.push(draw(rows + 1, cols + 1, |_, _| true));
            round.push(draw(rows + 2, cols + 2, |r, c| shapes::ring(rows + 2, cols + 2, r, c) > 0));
        }
    }
    let round: Vec<_> = round.iter().map(|shape| rules.board(shape)).collect();
    vec![
        Tests::new("tiny boards", "one of all the boards up to 4×4", tiny),
        Tests::new("random boards", "a random board", random),
        Tests::new("long boards", "a random board that is long and narrow", long),
        Tests::new("powers of two", "one region whose area or border is a power of two", round),
    ]
}

impl Boards {
    pub fn large_tests(&self, rng: &mut Rng) -> Vec<Tests> {
        let n = self.max_side;
        let mut tests = Vec::new();
        let mut add = |name: &str, shape: Shape, what: &str| {
            let what = what.replace('@', &format!("`{}`", self.open));
            tests.push(Tests::one(name, &format!("{n}×{n}, {what}"), self.board(&shape)));
        };

        // First, because repeated searches take many times the limit on it, and only a few times
        // on others.
        let (outlet, walled) = (shapes::lake_with_outlet(n), "all @ inside a wall");
        for (corner, shape) in
            [("bottom right", outlet.clone()), ("top left", turn(&turn(&outlet)))]
        {
            add(&format!("lake, {corner} outlet"), shape, &format!("{walled} that has one gap"));
        }
        add("lake", shapes::lake(n), walled);
        add("all open", draw(n, n, |_, _| true), "all @");
        add("all closed", draw(n, n, |_, _| false), "without any @");
        add("checkerboard", shapes::checkerboard(n), "with @ on every other cell");
        let based = draw(n, n, |r, c| r + 2 >= n || (r + c) % 2 == 0);
        add("checkerboard on a base", based, "a checkerboard above two rows of @");
        let rings = draw(n, n, |r, c| shapes::ring(n, n, r, c) % 2 == 0);
        add("rings", rings, "rings of @ inside one another");
        let comb = draw(n, n, |r, c| r == n - 1 || (r > 0 && c % 2 == 1));
        add("comb", comb, "a comb of @ whose teeth join only in the last row");
        add(
            "fringe",
            shapes::fringe(n),
            "a border of @ with a few gaps, and hundreds of dead ends",
        );
        // Steps of one cell each way fill two thirds of the board, where a serpentine fills half.
        let staircases = shapes::staircases(n);
        for (name, shape, course) in [
            ("corridor across", shapes::serpentine(n), "sweeps from side to side"),
            ("corridor down", turn(&shapes::serpentine(n)), "sweeps up and down"),
            ("spiral", shapes::spiral(n), "winds in to the centre"),
            ("staircases down", staircases.clone(), "sweeps diagonally from the top left"),
            ("staircases up", turn(&turn(&staircases)), "sweeps diagonally from the bottom right"),
            ("fishbone across", shapes::fishbone(n), "sweeps from side to side past dead ends"),
            ("fishbone down", turn(&shapes::fishbone(n)), "sweeps up and down past dead ends"),
        ] {
            add(name, shape, &format!("one corridor of @ that {course}"));
        }
        add("H-tree", shapes::h_tree(n), "a tree of @ that forks into thousands of equal branches");
        add("maze", shapes::maze(n, n, rng), "a maze of @ without loops");
        for (name, percent) in [("sparse noise", 30), ("middling noise", 59), ("dense noise", 85)] {
            add(name, shapes::noise(n, n, percent, rng), &format!("random, with {percent}% @"));
        }
        tests
    }
}
