//! Makes a failing case as small as it can be while it stays valid and fails the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault};

use crate::answer::Answer;
use crate::case::Case;
use crate::error::Result;
use crate::judge::run::Failure;
use crate::judge::suite::Test;
use crate::problems::Problem;

/// The bound is a count of tries, not a time, so that the result repeats.
const MOST_TRIES: usize = 2000;
/// A try counts once more for every so many characters, and rows or words, in its case…
const CHARACTERS_PER_TRY: usize = 4000;
const STRINGS_PER_TRY: usize = 150;
/// …or words in its answer…
const ANSWER_WORDS_PER_TRY: usize = 1500;
/// …and this many times if it runs into the time or memory limit.
const COST_OF_A_LIMIT: usize = 100;

pub struct Shrunk {
    pub case: Case,
    pub failure: Failure,
    /// Whether it stopped before it had tried every cut.
    pub out_of_tries: bool,
}

pub fn shrink(
    problem: &Problem,
    mut best: Case,
    mut failure: Failure,
    mut failure_on: impl FnMut(&Test) -> Result<Option<Failure>>,
) -> Result<Shrunk> {
    let hasher = BuildHasherDefault::<std::collections::hash_map::DefaultHasher>::default();
    let mut tried = HashSet::new();
    let (mut tries, mut position) = (0, 0);
    while tries < MOST_TRIES {
        let cuts = problem.family.cuts(&best);
        let mut smaller = None;
        // Go on from the cut that worked last: those before it have just failed on nearly this
        // case.
        let start = position.min(cuts.len());
        for i in (start..cuts.len()).chain(0..start) {
            let case = cuts[i]();
            if !tried.insert(hasher.hash_one(&case)) || !problem.allows(&case) {
                continue;
            }
            if tries >= MOST_TRIES {
                break;
            }
            let test = Test::new(problem, case);
            let strings = test.case.strings();
            tries +=
                1 + strings.concat().len() / CHARACTERS_PER_TRY + strings.len() / STRINGS_PER_TRY;
            if let Answer::Ladders(ladders) = &test.expected {
                tries += ladders.iter().map(Vec::len).sum::<usize>() / ANSWER_WORDS_PER_TRY;
            }
            match failure_on(&test)? {
                Some(again) if failure.is_like(&again) => {
                    (smaller, failure, position) = (Some(test.case), again, i);
                    break;
                }
                Some(Failure::Asleep) => tries += 5 * COST_OF_A_LIMIT,
                Some(Failure::OutOfTime | Failure::OutOfMemory) => tries += COST_OF_A_LIMIT,
                _ => {}
            }
        }
        drop(cuts);
        let Some(smaller) = smaller else { break };
        best = smaller;
    }
    Ok(Shrunk { case: best, failure, out_of_tries: tries >= MOST_TRIES })
}
