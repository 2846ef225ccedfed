//! Word lists at growing sizes, and the mistakes that make the time on each exponential.

use std::sync::Arc;

use super::Ladders;
use crate::case::Puzzle;
use crate::families::Probe;
use crate::generate::{words, Rng};

/// Small steps at first, since an exponential time is soon out of reach. The longer chains are the
/// whole list, its half, its quarter and so on.
const SHORT_CHAINS: [usize; 6] = [4, 8, 12, 16, 20, 24];
const SHORTEST_HALVED_CHAIN: usize = 30;
/// In a diamond, two routes part and meet again. Each doubles the paths, so 40
/// make more than any search can follow.
const DIAMONDS: [usize; 16] = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 28, 32, 36, 40];

const NOTHING_MARKED: &str = "With one route to each word, the search must be stepping back onto \
    words that it has left: it has no visited set, or does not test it.";

impl Ladders {
    pub fn chain_probe(&'static self) -> Probe {
        let cases = |rng: &mut Rng| {
            let mut sizes = SHORT_CHAINS.to_vec();
            let mut steps = self.max_words;
            while steps > SHORTEST_HALVED_CHAIN {
                sizes.push(steps);
                steps /= 2;
            }
            sizes.sort_unstable();
            let chain = |steps| words::chain(self.max_letters, steps, rng).into();
            sizes.into_iter().map(chain).collect()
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
    let cases =
        move |rng: &mut Rng| DIAMONDS.into_iter().map(|count| puzzle(count, rng).into()).collect();
    Probe { place, cases: Arc::new(cases), if_exponential, reaches_full_size: false }
}
