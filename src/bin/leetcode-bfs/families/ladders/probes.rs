//! Word lists at growing sizes, and what their times give away.

use std::sync::Arc;

use super::Ladders;
use crate::case::Puzzle;
use crate::families::Probe;
use crate::generate::{words, Rng};

const NOTHING_MARKED: &str = "With one route to each word, the search must be stepping back onto \
    words that it has left: it has no visited set, or does not test it.";

impl Ladders {
    pub fn chain_probe(&'static self) -> Probe {
        let cases = |rng: &mut Rng| {
            let halves = (0..).map(|times| self.max_words >> times).take_while(|&steps| steps > 30);
            let mut sizes: Vec<_> = halves.chain((4..=24).step_by(4)).collect();
            sizes.sort_unstable();
            sizes
                .into_iter()
                .map(|steps| words::chain(self.max_letters, steps, rng).into())
                .collect()
        };
        Probe {
            place: "on one long chain",
            cases: Arc::new(cases),
            if_exponential: NOTHING_MARKED,
            reaches_full_size: true,
        }
    }
}

/// `puzzle` is given a number of diamonds.
pub fn diamond_probe(
    place: &'static str,
    puzzle: fn(usize, &mut Rng) -> Puzzle,
    if_exponential: &'static str,
) -> Probe {
    let cases = move |rng: &mut Rng| {
        let counts = (2..24).step_by(2).chain((24..=40).step_by(4));
        counts.map(|count| puzzle(count, rng).into()).collect()
    };
    Probe { place, cases: Arc::new(cases), if_exponential, reaches_full_size: false }
}
