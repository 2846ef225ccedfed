//! Makes a failing case as small as it can be while it stays valid and fails the same way.

use std::collections::hash_map::DefaultHasher;
use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use crate::error::Result;
use crate::judge::run::Failure;
use crate::judge::suite::Test;
use crate::problems::Problem;
use crate::value::Case;

pub struct Shrunk {
    pub case: Case,
    pub failure: Failure,
    /// Whether it stopped before it had tried every cut.
    pub was_stopped: bool,
}

/// Before each try, `must_stop` is shown the smallest case so far.
pub fn shrink(
    problem: &Problem,
    mut case: Case,
    mut failure: Failure,
    must_stop: &mut dyn FnMut(&Case) -> bool,
    failure_on: &dyn Fn(&Test) -> Result<Option<Failure>>,
) -> Result<Shrunk> {
    let mut tried = HashSet::new();
    let mut last_good_cut = 0;
    loop {
        let cuts = problem.domain.cuts(&case);
        let mut smaller = None;
        let mut was_stopped = false;
        // The cuts before the last good one have just been tried on nearly this case, so they wait.
        let start = last_good_cut.min(cuts.len());
        for i in (start..cuts.len()).chain(0..start) {
            was_stopped = must_stop(&case);
            if was_stopped {
                break;
            }
            let cut = cuts[i]();
            if !tried.insert(fingerprint(&cut)) || !problem.allows(&cut) {
                continue;
            }
            let test = Test::new(problem, cut);
            if let Some(again) = failure_on(&test)?.filter(|again| failure.is_like(again)) {
                smaller = Some(test.case);
                failure = again;
                last_good_cut = i;
                break;
            }
        }
        drop(cuts);
        let Some(smaller) = smaller else { return Ok(Shrunk { case, failure, was_stopped }) };
        case = smaller;
    }
}

/// Thousands of large cases would take too much memory to keep whole.
fn fingerprint(case: &Case) -> u64 {
    let mut hasher = DefaultHasher::new();
    case.hash(&mut hasher);
    hasher.finish()
}
