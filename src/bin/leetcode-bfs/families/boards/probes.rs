//! Boards at growing sizes, and the mistakes that make the time on each exponential.

use std::sync::Arc;

use super::Boards;
use crate::families::Probe;
use crate::generate::shapes::{checkerboard, serpentine, Shape};
use crate::generate::Rng;

/// Makes a shape with a given side.
pub type Draw = fn(usize, &mut Rng) -> Shape;

/// Small steps at first, since an exponential time is out of reach by 20×20. Then each has about
/// twice the cells of the one before.
const SIDES: [usize; 20] =
    [3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 25, 35, 50, 70, 100, 140, 200, 300];

const NOTHING_MARKED: &str = "With one route to each cell, the search must be stepping back \
    onto cells that it has left: their marks are missing, or are undone.";
pub const ONCE_FOR_EACH_ROUTE: &str = "So a cell is reached once for each route to it. That \
    happens when it is marked as it leaves the queue, not as it joins, or when a depth-first \
    search unmarks it on the way back.";

impl Boards {
    /// A corridor, the problem's widest region, and a checkerboard.
    pub fn probes(&'static self, widest_place: &'static str, widest: Draw) -> Vec<Probe> {
        vec![
            self.probe("in a corridor", |n, _| serpentine(n), NOTHING_MARKED),
            self.probe(widest_place, widest, ONCE_FOR_EACH_ROUTE),
            self.probe("on a checkerboard", |n, _| checkerboard(n), NOTHING_MARKED),
        ]
    }

    pub fn probe(
        &'static self,
        place: &'static str,
        shape: Draw,
        if_exponential: &'static str,
    ) -> Probe {
        let cases = move |rng: &mut Rng| {
            let smaller = SIDES.into_iter().filter(|&side| side < self.max_side);
            let sides = smaller.chain([self.max_side]);
            sides.map(|side| self.board(&shape(side, rng)).into()).collect()
        };
        Probe { place, cases: Arc::new(cases), if_exponential, reaches_full_size: true }
    }
}
