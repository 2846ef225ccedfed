//! The tiny and the random grids that every problem on a grid is judged on.

use super::grid::Grid;
use super::masks::{self, draw, ring, Mask};
use super::rules::{Grids, Sides};
use crate::domains::domain::{spread, AddGroup};
use crate::rng::Rng;
use crate::value::Case;

const LONGEST_TINY_SIDE: usize = 4;
/// A tiny size is tried in full if it has no more grids than this.
const MOST_OF_A_TINY_SIZE: usize = 1024;
/// Small grids find most mistakes, so there are many of them.
const SMALL_GRIDS: usize = 3000;
const LONGEST_SMALL_SIDE: usize = 12;
/// Every width and height up to this is tried, since bit tricks each break at one of their own.
const LONGEST_OF_EVERY_LENGTH: usize = 300;
const WIDEST_LONG_GRID: usize = 7;
/// Each doubling of the side gets about this many cells, in a number of grids within these bounds.
const CELLS_PER_DOUBLING: usize = 150_000;
const FEWEST_PER_DOUBLING: usize = 5;
const MOST_PER_DOUBLING: usize = 150;

pub fn of(rules: &Grids, rng: &mut Rng, add: AddGroup) {
    let mut small = Vec::new();
    for i in 0..SMALL_GRIDS {
        // The sides grow, so that a small failure comes first.
        let range = rules.max_side.min(LONGEST_SMALL_SIDE) + 1 - LONGEST_TINY_SIDE;
        let longest = LONGEST_TINY_SIDE + i * range / SMALL_GRIDS;
        // A route has more room to wind in a square.
        let other = rng.between(1, longest).max(rng.between(1, longest));
        small.push(random(rules, longest, other, rng));
    }
    let mut long = Vec::new();
    for length in 1..=rules.max_side.min(LONGEST_OF_EVERY_LENGTH) {
        let width = rng.between(1, WIDEST_LONG_GRID.min(length));
        long.push(with_sides(rules, length, width, rng));
        long.push(with_sides(rules, width, length, rng));
    }
    let count = |side: usize| {
        let cells = side * fitted(rules, side, side);
        (CELLS_PER_DOUBLING / cells).clamp(FEWEST_PER_DOUBLING, MOST_PER_DOUBLING)
    };
    let mut bigger = Vec::new();
    for side in spread(rules.max_side, count, rng) {
        let shortest = *rng.pick(&[1, side.div_ceil(2), side]);
        let other = rng.between(shortest, side);
        bigger.push(random(rules, side, other, rng));
    }
    let powers = "a plain grid whose sides are a power of two, or just over one";
    add("tiny grids", "a tiny grid", tiny(rules));
    add("random small grids", "a small random grid", small);
    add("random lengths", "a random grid with a side of a chosen length", long);
    add("powers of two", powers, powers_of_two(rules, rng));
    add("random grids", "a random grid, of any size and density", bigger);
}

fn tiny(rules: &Grids) -> Vec<Case> {
    let values = rules.values().as_bytes();
    let mut grids = Vec::new();
    for rows in 1..=LONGEST_TINY_SIDE {
        for cols in 1..=LONGEST_TINY_SIDE {
            let count = values.len().pow((rows * cols) as u32);
            if count > MOST_OF_A_TINY_SIZE {
                continue;
            }
            // The digits of each number say what the cells hold.
            for number in 0..count {
                let cell = |i: usize| values[number / values.len().pow(i as u32) % values.len()];
                grids.push(Grid { rows, cols, cells: (0..rows * cols).map(cell).collect() });
            }
        }
    }
    grids.sort_by_cached_key(|grid| grid.cells.len());
    grids.iter().map(|grid| vec![rules.value(grid)]).collect()
}

/// A count of cells, or of cells on the border, that wraps to exactly 0 in a narrow integer.
fn powers_of_two(rules: &Grids, rng: &mut Rng) -> Vec<Case> {
    let mut all = Vec::new();
    for power in [8, 16, 32, 64, 128, 256].into_iter().filter(|&power| power < rules.max_side) {
        for (rows, cols) in [(power, power), (power / 2, power)] {
            all.push(draw(rows, cols, |_, _| true));
            all.push(draw(rows + 1, cols + 1, |_, _| true));
            all.push(draw(rows + 2, cols + 2, |r, c| ring(rows + 2, cols + 2, r, c) > 0));
        }
    }
    all.iter().map(|mask| adapted(rules, mask, rng)).collect()
}

pub fn adapted(rules: &Grids, mask: &Mask, rng: &mut Rng) -> Case {
    let mut grid = rules.grid(mask);
    (rules.adapt)(&mut grid, rng);
    vec![rules.value(&grid)]
}

/// The shorter side, cut down to any limit on the cells.
fn fitted(rules: &Grids, longer: usize, shorter: usize) -> usize {
    match rules.sides {
        Sides::UpToCells(most) => shorter.min(most / longer),
        Sides::Any | Sides::Equal => shorter,
    }
}

/// It lies or stands by chance.
fn random(rules: &Grids, longer: usize, shorter: usize, rng: &mut Rng) -> Case {
    let shorter = fitted(rules, longer, shorter);
    let (rows, cols) = *rng.pick(&[(longer, shorter), (shorter, longer)]);
    with_sides(rules, rows, cols, rng)
}

fn with_sides(rules: &Grids, rows: usize, cols: usize, rng: &mut Rng) -> Case {
    let mask = match rules.sides {
        Sides::Equal => masks::random(rows.max(cols), rows.max(cols), rng),
        Sides::Any | Sides::UpToCells(_) => masks::random(rows, cols, rng),
    };
    adapted(rules, &mask, rng)
}
