//! Measures a test that ran out of time or memory.
//!
//! 1. The test runs again, alone and for longer. That shows a near miss, or state that is kept
//!    between calls.
//! 2. Meanwhile the attempt is timed on growing shapes, which gives the [`Diagnosis`].
//! 3. It is sampled on an input on which it is slow, which gives the costly lines.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Diagnosis;
use crate::error::Result;
use crate::judge::attempt::Attempt;
use crate::judge::measure::{CostlyLines, Curve, Resource};
use crate::judge::run::{Failure, Mode, Outcome, TIME_LIMIT};
use crate::judge::suite::{PlacedGroup, Suite, Test};
use crate::judge::threads::both;

/// A time-out that ends within this is a near miss.
const REPLAY_LIMIT: Duration = Duration::from_millis(2500);

pub struct Overrun {
    /// The test's time by itself, if it ended within `REPLAY_LIMIT`.
    pub time_alone: Option<Duration>,
    pub diagnosis: Diagnosis,
    pub costly_lines: Option<CostlyLines>,
}

impl Overrun {
    pub fn measure(
        attempt: Attempt,
        suite: &Suite,
        index: usize,
        failure: &Failure,
    ) -> Result<Self> {
        let test = &suite.tests[index];
        let group = suite.group_of(index);
        let (replay, diagnosis) = if attempt.problem.domain.is_tiny(&test.case) {
            diagnose_tiny(attempt, group, test, failure)?
        } else {
            diagnose_by_growth(attempt, group, test, failure)?
        };
        let costly_lines = costly_lines(attempt, &suite.tests[..=index], failure, &diagnosis);
        Ok(Self { time_alone: replay.times.first().copied(), diagnosis, costly_lines })
    }
}

/// Returns the replay too.
fn diagnose_tiny(
    attempt: Attempt,
    group: &PlacedGroup,
    test: &Test,
    failure: &Failure,
) -> Result<(Outcome, Diagnosis)> {
    let replay = attempt.program.run(Mode::Check, REPLAY_LIMIT, &[test])?;
    let diagnosis = if passes(&replay, failure) {
        Diagnosis::PassesAlone
    } else if !replay.failure.as_ref().is_some_and(Failure::is_a_limit) {
        growth(attempt, group, test, failure)?
    } else if *failure == Failure::OutOfMemory && is_always_too_big(attempt)? {
        Diagnosis::AlwaysTooBig
    } else {
        Diagnosis::Endless
    };
    Ok((replay, diagnosis))
}

/// Returns the replay too. The two run side by side, since the user is waiting.
fn diagnose_by_growth(
    attempt: Attempt,
    group: &PlacedGroup,
    test: &Test,
    failure: &Failure,
) -> Result<(Outcome, Diagnosis)> {
    let began = Instant::now();
    let is_exponential = AtomicBool::new(false);
    // An exponential time is no near miss, so its replay may stop at the limit.
    let mut go_on =
        |_: &Outcome| !is_exponential.load(Ordering::Relaxed) || began.elapsed() < TIME_LIMIT;
    let replay = || attempt.program.run_while(Mode::Check, REPLAY_LIMIT, &[test], &mut go_on);
    let diagnose = || -> Result<Diagnosis> {
        let diagnosis = growth(attempt, group, test, failure)?;
        is_exponential.store(diagnosis.is_exponential(), Ordering::Relaxed);
        Ok(diagnosis)
    };
    let (replay, diagnosis) = both(replay, diagnose);
    let replay = replay?;
    if passes(&replay, failure) {
        return Ok((replay, Diagnosis::PassesAlone));
    }
    Ok((replay, diagnosis?))
}

/// Whether the replay kept within the limit that the test had exceeded.
fn passes(replay: &Outcome, failure: &Failure) -> bool {
    let Some(&time) = replay.times.first() else { return false };
    *failure == Failure::OutOfMemory || time < TIME_LIMIT
}

fn growth(
    attempt: Attempt,
    group: &PlacedGroup,
    test: &Test,
    failure: &Failure,
) -> Result<Diagnosis> {
    let curve = Curve::behind_failure(attempt, group, &test.case, failure)?;
    Ok(curve.map_or(Diagnosis::Unclear, Diagnosis::Measured))
}

fn is_always_too_big(attempt: Attempt) -> Result<bool> {
    let simplest = attempt.problem.simplest_case();
    let test = Test::new(attempt.problem, simplest);
    let outcome = attempt.program.run(Mode::Check, TIME_LIMIT, &[&test])?;
    Ok(outcome.failure == Some(Failure::OutOfMemory))
}

/// `tests` are all that have run, and end with the one that failed.
fn costly_lines(
    attempt: Attempt,
    tests: &[Test],
    failure: &Failure,
    diagnosis: &Diagnosis,
) -> Option<CostlyLines> {
    let resource = if *failure == Failure::OutOfMemory { Resource::Memory } else { Resource::Time };
    let slow_tests = match (resource, diagnosis) {
        // It takes many calls to fill the memory, and the latest tests are the biggest.
        (Resource::Memory, Diagnosis::PassesAlone) => tests.iter().rev().collect(),
        (Resource::Time, Diagnosis::PassesAlone) => return None,
        _ => vec![tests.last()?],
    };
    CostlyLines::find(attempt, resource, diagnosis.curve(), &slow_tests)
}
