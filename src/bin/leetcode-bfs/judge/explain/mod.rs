//! Finds out what it can about a failed call, by running a few cases at a time in new processes.
//!
//! A wrong answer or a panic is made smaller by [`shrink`], once [`recurrence`] knows how to make
//! it happen again. A test that is out of time or memory is measured by [`overrun`]. What is found
//! goes into a [`FailedTest`].

mod overrun;
mod recurrence;
pub mod shrink;

use std::time::{Duration, Instant};

use super::attempt::{Attempt, FailedCall, Origin, Stop};
use super::run::{Failure, Mode, Outcome, Place};
use super::suite::{GroupKind, Suite, Test};
use crate::error::Result;
use crate::output::progress::Progress;
use crate::problems::Problem;
use crate::value::Case;
pub use overrun::{Diagnosis, Overrun};
pub use recurrence::Recurrence;

const TIME_FOR_SHRINKING: Duration = Duration::from_secs(3);
/// A smaller case that runs longer than this is no simpler.
const SHRINKING_LIMIT: Duration = Duration::from_millis(250);
/// A smaller case is tried this often, if the failure shows on some runs only.
const TRIES_AT_CHANCE: usize = 5;
/// A call that would run into a limit is inspected only for this long, for its first prints.
const GLIMPSE: Duration = Duration::from_millis(50);
/// Any other call gets more than the time limit, since keeping its prints slows it.
const INSPECTION_LIMIT: Duration = Duration::from_secs(5);

/// All that is known of the call that failed.
pub struct FailedTest {
    pub origin: Origin,
    /// The case that failed first.
    pub original: Case,
    /// The case to show, which may be a smaller one, and how it fails.
    pub case: Case,
    pub failure: Failure,
    pub place_of_panic: Option<Place>,
    pub recurrence: Recurrence,
    pub findings: Findings,
    pub prints: String,
}

pub enum Findings {
    /// The case is shown as it is.
    Nothing,
    Shrunk {
        /// Whether shrinking stopped before it had tried every cut.
        was_stopped: bool,
    },
    Overrun(Box<Overrun>),
}

impl FailedTest {
    pub fn is_a_lone_time_out(&self) -> bool {
        self.failure == Failure::OutOfTime && self.recurrence == Recurrence::OnlyInSuite
    }

    /// An exponential time may exceed the limit only just on its first test, and not on a replay. So
    /// a bigger case of the measured shape is better to save, if it is of the kind that failed.
    pub fn surer_case(&self, problem: &Problem) -> Option<&Case> {
        let Findings::Overrun(overrun) = &self.findings else { return None };
        let curve = overrun.diagnosis.curve()?;
        if self.failure != Failure::OutOfTime || !curve.is_exponential() {
            return None;
        }
        // Both must find something, or neither. Otherwise an early return for "there is none" could
        // pass the saved case, and still fail the test.
        let finds_nothing = |case| problem.expected(case).is_nothing();
        curve.hopeless_case().filter(|case| finds_nothing(case) == finds_nothing(&self.case))
    }
}

pub fn explain(
    attempt: Attempt,
    suite: &Suite,
    call: FailedCall,
    progress: &Progress,
) -> Result<FailedTest> {
    progress.show("replaying the failing test");
    let is_given = suite.group_of(0).kind == GroupKind::Given;
    let (recurrence, findings) = match call.origin {
        Origin::Test { index, .. } if call.failure.is_an_overrun() => {
            progress.show("measuring where the cost lies");
            match Overrun::measure(attempt, suite, index, &call.failure) {
                Ok(overrun) => (overrun.recurrence(), Findings::Overrun(Box::new(overrun))),
                // The user asked about their own input, and no other.
                Err(Stop::Failed(_)) if is_given => (Recurrence::NotReplayed, Findings::Nothing),
                // An answer that is wrong matters more than one that is slow.
                Err(Stop::Failed(other)) => return explain(attempt, suite, *other, progress),
                Err(Stop::Trouble(error)) => return Err(error),
            }
        }
        _ => (Recurrence::find(attempt, &call)?, Findings::Nothing),
    };
    let mut failed = FailedTest {
        origin: call.origin,
        original: call.case.clone(),
        case: call.case,
        failure: call.failure,
        place_of_panic: None,
        recurrence,
        findings,
        prints: String::new(),
    };
    // The user's own input is shown as it was given.
    let can_shrink = matches!(failed.failure, Failure::Wrong(_) | Failure::Panic { .. });
    if can_shrink && !is_given && failed.recurrence != Recurrence::OnlyInSuite {
        make_smaller(attempt, &mut failed, progress)?;
    }
    inspect(attempt, &mut failed)?;
    Ok(failed)
}

fn make_smaller(attempt: Attempt, failed: &mut FailedTest, progress: &Progress) -> Result<()> {
    let tries = if failed.recurrence == Recurrence::Sometimes { TRIES_AT_CHANCE } else { 1 };
    let failure_on = |test: &Test| {
        let size = attempt.problem.domain.describe(&test.case);
        progress.show(&format!("shrinking: trying {size}"));
        for _ in 0..tries {
            if let Some(failure) = failed.recurrence.replay(attempt, test, SHRINKING_LIMIT)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    };
    let began = Instant::now();
    let must_stop = &mut |_: &Case| began.elapsed() > TIME_FOR_SHRINKING;
    let (case, failure) = (failed.case.clone(), failed.failure.clone());
    let shrunk = shrink::shrink(attempt.problem, case, failure, must_stop, &failure_on)?;
    failed.case = shrunk.case;
    failed.failure = shrunk.failure;
    failed.findings = Findings::Shrunk { was_stopped: shrunk.was_stopped };
    Ok(())
}

/// One more run collects the prints, a panic's backtrace, and the runtime's message on a crash.
fn inspect(attempt: Attempt, failed: &mut FailedTest) -> Result<()> {
    let cases = failed.recurrence.calls(&failed.case);
    let tests: Vec<_> = cases.into_iter().map(|case| Test::new(attempt.problem, case)).collect();
    let calls: Vec<_> = tests.iter().collect();
    if failed.failure.is_a_limit() {
        let mut go_on = |outcome: &Outcome| outcome.asleep < GLIMPSE;
        failed.prints =
            attempt.program.run_while(Mode::Inspect, GLIMPSE, &calls, &mut go_on)?.prints;
        return Ok(());
    }

    let outcome = attempt.program.run(Mode::Inspect, INSPECTION_LIMIT, &calls)?;
    failed.prints = outcome.prints;
    match outcome.failure {
        Some(again) if failed.failure.is_like(&again) => failed.failure = again,
        // This case has failed alone before.
        None if failed.recurrence == Recurrence::Always => {
            failed.recurrence = Recurrence::Sometimes
        }
        _ => {}
    }
    failed.place_of_panic = attempt.program.place_of(&failed.failure);
    Ok(())
}
