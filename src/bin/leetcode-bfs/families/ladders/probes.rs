//! Word lists at growing sizes, and what their times give away.

use super::Ladders;
use crate::case::{Case, Puzzle};
use crate::generate::{words, Rng};

pub const NOTHING_MARKED: &str = "With one route to each word, the search must be stepping back \
    onto words that it has left: it has no visited set, or does not test it.";
pub const SCANS_THE_LIST: &str =
    "So each word costs a pass over the list. That happens when it is \
    compared with every other word, or when the dictionary or the visited words are kept in a \
    `Vec`, or copied at each step.";

impl Ladders {
    pub fn growing_chains(&self, rng: &mut Rng) -> Vec<Case> {
        let halves = (0..).map(|times| self.max_words >> times).take_while(|&steps| steps > 30);
        let mut sizes: Vec<_> = halves.chain((4..=24).step_by(4)).collect();
        sizes.sort_unstable();
        sizes.into_iter().map(|steps| words::chain(self.max_letters, steps, rng).into()).collect()
    }
}

/// `puzzle` is given a number of diamonds.
pub fn growing_diamonds(puzzle: impl FnMut(usize) -> Puzzle) -> Vec<Case> {
    (2..24).step_by(2).chain((24..=40).step_by(4)).map(puzzle).map(Case::from).collect()
}
