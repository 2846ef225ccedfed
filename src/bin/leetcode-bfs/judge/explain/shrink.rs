//! Makes a failing case as small as it can be while it stays valid and fails the same way.

use std::collections::hash_map::DefaultHasher;
use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use crate::error::Result;
use crate::judge::run::Failure;
use crate::judge::suite::Test;
use crate::problems::Problem;
use crate::value::Case;

/// The bound is a count of tries, not a time, so that the result repeats. A try of a tiny case
/// takes about a millisecond, and one that takes longer counts as several.
const MOST_TRIES: usize = 2000;
/// A try counts once more for every so many characters in its case and its answer.
const CHARACTERS_PER_TRY: usize = 4000;
/// What is added if it runs into the time or memory limit, or into the longer limit on sleep.
const TRIES_PER_OVERRUN: usize = 100;
const TRIES_PER_SLEEP: usize = 500;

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
    let mut tried = HashSet::new();
    let mut tries = 0;
    let mut last_good_cut = 0;
    while tries < MOST_TRIES {
        let cuts = problem.domain.cuts(&best);
        let mut smaller = None;
        // The cuts before the last good one have just been tried on nearly this case, so they wait.
        let start = last_good_cut.min(cuts.len());
        for i in (start..cuts.len()).chain(0..start) {
            let case = cuts[i]();
            if !tried.insert(fingerprint(&case)) || !problem.allows(&case) {
                continue;
            }
            if tries >= MOST_TRIES {
                break;
            }
            let test = Test::new(problem, case);
            let result = failure_on(&test)?;
            tries += cost(&test, result.as_ref());
            if let Some(again) = result.filter(|again| failure.is_like(again)) {
                smaller = Some(test.case);
                failure = again;
                last_good_cut = i;
                break;
            }
        }
        drop(cuts);
        let Some(smaller) = smaller else { break };
        best = smaller;
    }
    Ok(Shrunk { case: best, failure, out_of_tries: tries >= MOST_TRIES })
}

/// Thousands of large cases would take too much memory to keep whole.
fn fingerprint(case: &Case) -> u64 {
    let mut hasher = DefaultHasher::new();
    case.hash(&mut hasher);
    hasher.finish()
}

/// As how many tries a run counts.
fn cost(test: &Test, failure: Option<&Failure>) -> usize {
    let characters = crate::value::written(&test.case).len() + test.expected.to_string().len();
    let cost = 1 + characters / CHARACTERS_PER_TRY;
    match failure {
        Some(Failure::Asleep) => cost + TRIES_PER_SLEEP,
        Some(Failure::OutOfTime | Failure::OutOfMemory) => cost + TRIES_PER_OVERRUN,
        _ => cost,
    }
}
