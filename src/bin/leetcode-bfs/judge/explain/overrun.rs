//! Measures a test that ran out of time or memory.
//!
//! 1. The test runs again, alone and for longer. That shows its time, or state that is kept between
//!    calls.
//! 2. Meanwhile the attempt is timed on growing shapes, which gives the [`Diagnosis`].
//! 3. If the test ended a little over the limit, the large tests show whether it is a near miss.
//! 4. The attempt is sampled on an input on which it is slow, which gives the costly lines.
//! 5. Meanwhile its pushes are counted.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Recurrence;
use crate::judge::attempt::{check, Attempt, Checked, Origin};
use crate::judge::measure::{CostlyLines, Count, Curve};
use crate::judge::run::{Failure, Mode, Outcome, TIME_LIMIT};
use crate::judge::suite::{Suite, Test, TestGroup};
use crate::judge::threads::both;

/// A call that ends within this is near the limit.
const NEAR_THE_LIMIT: Duration = Duration::from_millis(2500);
/// If the large tests take longer than this in all, the judge does not wait to find a near miss.
const TIME_FOR_LARGE_TESTS: Duration = Duration::from_secs(8);

pub struct Overrun {
    /// The test's time by itself, if it ended near the limit or within it.
    pub time_alone: Option<Duration>,
    /// Whether every large test was seen to end near the limit or within it, too.
    pub is_a_near_miss: bool,
    pub diagnosis: Diagnosis,
    pub costly_lines: Option<CostlyLines>,
    pub count: Option<Count>,
}

pub enum Diagnosis {
    /// The test is within the limit by itself.
    PassesAlone,
    /// Even a tiny input is over the limit.
    FailsWhenTiny,
    Measured(Curve),
    /// No shape accounts for the failure.
    Unclear,
}

impl Diagnosis {
    pub fn curve(&self) -> Option<&Curve> {
        match self {
            Self::Measured(curve) => Some(curve),
            _ => None,
        }
    }

    fn is_exponential(&self) -> bool {
        self.curve().is_some_and(Curve::is_exponential)
    }
}

impl Overrun {
    pub fn measure(
        attempt: Attempt,
        suite: &Suite,
        index: usize,
        failure: &Failure,
    ) -> Checked<Self> {
        let test = &suite.tests[index];
        let (replay, diagnosis) = diagnose(attempt, suite.group_of(index), test, failure)?;
        let time_alone = replay.times.first().copied();
        // A slightly bigger input would take an exponential time far past any limit.
        let is_a_near_miss = time_alone >= Some(TIME_LIMIT)
            && !diagnosis.is_exponential()
            && ends_every_large_test(attempt, suite, index)?;
        let sample = || match (failure, &diagnosis) {
            (Failure::OutOfMemory, Diagnosis::PassesAlone) => {
                // It takes many calls to fill the memory, and the latest tests are the biggest.
                let latest_first: Vec<_> = suite.tests[..=index].iter().rev().collect();
                CostlyLines::of_memory(attempt, &latest_first)
            }
            (_, Diagnosis::PassesAlone) => Ok(None),
            (Failure::OutOfMemory, _) => CostlyLines::of_memory(attempt, &[test]),
            _ => CostlyLines::of_time(attempt, diagnosis.curve(), test),
        };
        let count = || match diagnosis {
            Diagnosis::PassesAlone => None,
            _ => Count::of_overrun(attempt, test, diagnosis.curve()),
        };
        let (costly_lines, count) = both(sample, count);
        Ok(Self { time_alone, is_a_near_miss, diagnosis, costly_lines: costly_lines?, count })
    }

    pub fn recurrence(&self) -> Recurrence {
        match self.diagnosis {
            Diagnosis::PassesAlone => Recurrence::OnlyInSuite,
            _ => Recurrence::Always,
        }
    }
}

/// Returns the replay too.
fn diagnose(
    attempt: Attempt,
    group: &TestGroup,
    test: &Test,
    failure: &Failure,
) -> Checked<(Outcome, Diagnosis)> {
    let began = Instant::now();
    let is_exponential = AtomicBool::new(false);
    let replay = || {
        // An exponential time is no near miss, so its replay may stop at the limit.
        let mut go_on =
            |_: &Outcome| !is_exponential.load(Ordering::Relaxed) || began.elapsed() < TIME_LIMIT;
        let outcome =
            attempt.program.run_while(Mode::BigStack, NEAR_THE_LIMIT, &[test], &mut go_on)?;
        check(outcome, &[test], Origin::Timing)
    };
    let by_growth = || -> Checked<Diagnosis> {
        let curve = Curve::behind_failure(attempt, group, &test.case, failure)?;
        let diagnosis = curve.map_or(Diagnosis::Unclear, Diagnosis::Measured);
        is_exponential.store(diagnosis.is_exponential(), Ordering::Relaxed);
        Ok(diagnosis)
    };
    let (replay, diagnosis) = if attempt.problem.domain.is_tiny(&test.case) {
        let replay = replay()?;
        let has_ended = replay.failure.is_none();
        (replay, if has_ended { Diagnosis::Unclear } else { Diagnosis::FailsWhenTiny })
    } else {
        // The two run side by side, since the user is waiting.
        let (replay, diagnosis) = both(replay, by_growth);
        (replay?, diagnosis?)
    };
    let is_within_the_limit = |&time| *failure == Failure::OutOfMemory || time < TIME_LIMIT;
    if replay.times.first().is_some_and(is_within_the_limit) {
        return Ok((replay, Diagnosis::PassesAlone));
    }
    Ok((replay, diagnosis))
}

/// The large tests before `failed` have passed already. The user's own input comes with none.
fn ends_every_large_test(attempt: Attempt, suite: &Suite, failed: usize) -> Checked<bool> {
    let tests: Vec<_> = suite.large().filter(|&i| i > failed).map(|i| &suite.tests[i]).collect();
    let mut go_on = |outcome: &Outcome| outcome.time_spent() < TIME_FOR_LARGE_TESTS;
    let outcome = attempt.program.run_while(Mode::BigStack, NEAR_THE_LIMIT, &tests, &mut go_on)?;
    let ended = check(outcome, &tests, Origin::Timing)?.times.len();
    Ok(ended == tests.len() && !suite.large().is_empty())
}
