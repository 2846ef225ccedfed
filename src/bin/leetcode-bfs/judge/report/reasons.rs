//! The usual reasons for a time or memory limit. What was measured chooses a list, never one reason.

use crate::judge::explain::{Diagnosis, Overrun};
use crate::judge::measure::Count;
use crate::judge::run::Failure;
use crate::output::text::hang;

const MARKED_LATE: &str = "A place is marked when it leaves the queue, and not when it joins.";
const NOT_MARKED: &str =
    "The mark of a visited place is missing, is not tested, or is removed again.";
const TOO_FINE: &str =
    "The visited set's key holds too much, such as the steps, so it is always new.";
const TIES: &str = "A place is queued again for a distance that is no better than before.";
const ROUTES: &str = "Every path is followed, even those that meet again or lead nowhere.";
const RESTARTED: &str = "A new search starts for each place or level, where one search would do.";
const PUT_BACK: &str =
    "An item always goes back into the queue: a level's marker, or one that waits.";
const GAPS: &str = "A missing child, or some other gap, is queued and searched like a place.";
const NO_END: &str = "A loop never ends: it waits for something that never happens.";
const TWICE: &str = "A recursion solves the same part more than once.";
const COPY_OR_SCAN: &str =
    "Each step copies or scans a list: `clone()`, or a `Vec`'s `contains` or `remove(0)`.";
const ALL_PAIRS: &str = "Loops go through all pairs of places, and not only through neighbours.";
const BIG_TABLE: &str = "A table is far bigger than the input, or each step keeps a copy of one.";

/// For a count that is far too high.
pub fn for_count(count: &Count) -> String {
    const FEW_QUEUES: usize = 10;
    let is_spread_over_queues = count.by_queue[0] * FEW_QUEUES < count.pushes;
    list(match count.commonest {
        Some((_, times)) if times * 3 > count.pushes => &[PUT_BACK, GAPS, NOT_MARKED, NO_END],
        _ if is_spread_over_queues => &[RESTARTED, NOT_MARKED],
        Some((_, 1)) => &[ROUTES, TOO_FINE, NOT_MARKED, PUT_BACK],
        Some(_) => &[MARKED_LATE, TIES, NOT_MARKED, RESTARTED],
        None => &[MARKED_LATE, NOT_MARKED, ROUTES, TOO_FINE],
    })
}

/// For a call that has no such count.
pub fn for_overrun(overrun: &Overrun, failure: &Failure) -> String {
    let costly_step = if *failure == Failure::OutOfTime { COPY_OR_SCAN } else { BIG_TABLE };
    let has_right_count =
        overrun.count.as_ref().is_some_and(|it| it.is_whole && it.is_near_right());
    match &overrun.diagnosis {
        Diagnosis::FailsWhenTiny if *failure == Failure::OutOfTime => {
            list(&[NO_END, NOT_MARKED, TOO_FINE])
        }
        Diagnosis::FailsWhenTiny => list(&[NO_END, NOT_MARKED, BIG_TABLE]),
        Diagnosis::Measured(curve) if curve.is_exponential() => {
            list(&[ROUTES, TWICE, MARKED_LATE, NOT_MARKED, TIES])
        }
        _ if has_right_count => list(&[costly_step, ALL_PAIRS, TWICE]),
        Diagnosis::Measured(_) => list(&[costly_step, ALL_PAIRS, RESTARTED, TWICE]),
        _ if overrun.time_alone.is_some() => list(&[costly_step, RESTARTED, MARKED_LATE]),
        _ => list(&[costly_step, RESTARTED, MARKED_LATE, NO_END]),
    }
}

fn list(reasons: &[&str]) -> String {
    let list: String = reasons.iter().map(|reason| hang("- ", reason)).collect();
    format!("The usual reasons, which the judge has not checked:\n{list}")
}
