//! Makes a failing case as small as it can be while it stays valid and fails the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault};

use super::process::Failure;
use crate::error::Result;
use crate::family::Family;

/// The bound is a count of tries, not a time, so that the result repeats.
const MOST_TRIES: usize = 2000;
/// A try counts once more for every so many characters, and rows or words, in its case…
const CHARACTERS_PER_TRY: usize = 4000;
const STRINGS_PER_TRY: usize = 150;
/// …and this many times if it runs into the time or memory limit.
const COST_OF_A_LIMIT: usize = 100;

pub struct Shrunk<Case> {
    pub case: Case,
    pub failure: Failure,
    /// Whether every cut was tried, so that no smaller case is one cut away.
    pub is_minimal: bool,
}

pub fn shrink<F: Family>(
    family: &F,
    case: F::Case,
    failure: Failure,
    mut failure_on: impl FnMut(&F::Case) -> Result<Option<Failure>>,
) -> Result<Shrunk<F::Case>> {
    let mut best = Shrunk { case, failure, is_minimal: false };
    let hasher = BuildHasherDefault::<std::collections::hash_map::DefaultHasher>::default();
    let mut tried = HashSet::new();
    let (mut tries, mut position) = (0, 0);
    while tries < MOST_TRIES {
        let cuts = family.cuts(&best.case);
        let mut smaller = None;
        // Go on from the cut that worked last: those before it have just failed on nearly this
        // case.
        let start = position.min(cuts.len());
        for i in (start..cuts.len()).chain(0..start) {
            let case = cuts[i]();
            if !tried.insert(hasher.hash_one(&case)) || !family.broken_constraints(&case).is_empty()
            {
                continue;
            }
            if tries >= MOST_TRIES {
                break;
            }
            let strings = F::strings(&case);
            tries +=
                1 + strings.concat().len() / CHARACTERS_PER_TRY + strings.len() / STRINGS_PER_TRY;
            match failure_on(&case)? {
                Some(failure) if best.failure.is_like(&failure) => {
                    (smaller, position) = (Some(Shrunk { case, failure, is_minimal: false }), i);
                    break;
                }
                Some(Failure::OutOfTime | Failure::OutOfMemory) => tries += COST_OF_A_LIMIT,
                _ => {}
            }
        }
        drop(cuts);
        match smaller {
            Some(smaller) => best = smaller,
            None => return Ok(Shrunk { is_minimal: tries < MOST_TRIES, ..best }),
        }
    }
    Ok(best)
}
