//! Finds out what it can about a failing test, by running a few cases at a time in new processes.
//!
//! A wrong answer or a panic is made smaller by [`shrink`], once [`recurrence`] knows how to make
//! it happen again. A test that is out of time or memory is measured by [`overrun`]. What is found
//! goes into a [`FailedTest`].

mod diagnosis;
mod failed_test;
mod overrun;
mod recurrence;
mod shrink;

use std::time::Duration;

use super::attempt::Attempt;
use super::run::{Failure, Mode, Outcome};
use super::suite::{GroupKind, Suite, Test};
use crate::error::Result;
use crate::output::progress::Progress;
pub use diagnosis::Diagnosis;
pub use failed_test::{FailedTest, Findings};
pub use overrun::Overrun;
pub use recurrence::Recurrence;

/// A smaller case that runs longer than this is no simpler.
const SHRINKING_LIMIT: Duration = Duration::from_millis(250);
/// How often a smaller case is tried, if the failure shows on some runs only.
const TRIES_AT_CHANCE: usize = 5;
/// A call that would run into a limit is inspected only for this long, for its first prints.
const GLIMPSE: Duration = Duration::from_millis(50);
/// Any other gets more than the time limit, since keeping its prints slows it.
const INSPECTION_LIMIT: Duration = Duration::from_secs(5);

pub fn explain(
    attempt: Attempt,
    suite: &Suite,
    index: usize,
    failure: Failure,
    progress: &Progress,
) -> Result<FailedTest> {
    let mut failed = FailedTest::new(suite, index, failure);
    progress.show("replaying the failing test");
    match failed.failure {
        Failure::Wrong(_) | Failure::Panic { .. } => {
            failed.recurrence = Recurrence::find(attempt, suite, index, &failed.failure)?;
            if failed.group.kind != GroupKind::Given && failed.recurrence != Recurrence::OnlyInSuite
            {
                make_smaller(attempt, &mut failed, progress)?;
            }
        }
        Failure::OutOfTime | Failure::OutOfMemory => {
            progress.show("measuring where the cost lies");
            let overrun = Overrun::measure(attempt, suite, index, &failed.failure)?;
            if let Diagnosis::PassesAlone = overrun.diagnosis {
                failed.recurrence = Recurrence::OnlyInSuite;
            }
            failed.findings = Findings::Overrun(Box::new(overrun));
        }
        Failure::Asleep | Failure::StackOverflow | Failure::Exit(_) | Failure::Crash(_) => {}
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
    let shrunk =
        shrink::shrink(attempt.problem, failed.case.clone(), failed.failure.clone(), failure_on)?;
    failed.case = shrunk.case;
    failed.failure = shrunk.failure;
    failed.findings = Findings::Shrunk { out_of_tries: shrunk.out_of_tries };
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
        None if failed.recurrence == Recurrence::Always => {
            failed.recurrence = match failed.findings {
                // The shrinker has just seen this case fail alone.
                Findings::Shrunk { .. } => Recurrence::Sometimes,
                _ => Recurrence::OnlyInSuite,
            };
        }
        _ => {}
    }
    if let Failure::Panic { place: Some(place), backtrace, .. } = &failed.failure {
        failed.user_place = attempt.program.user_place(place, backtrace);
    }
    Ok(())
}
