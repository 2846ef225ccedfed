//! Runs a whole suite, up to its first failure.
//!
//! Slow code may pass each of thousands of tiny tests in time, and still take an hour. So a group of
//! small tests has two turns, each with a budget. What is left after the first waits until the
//! large tests are done, and what is left after the second is skipped.
//!
//! The tests start on an ordinary thread's stack. If that overflows, they go on with a big one.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use super::run::{Failure, Mode, Outcome, Program, TIME_LIMIT};
use super::suite::{GroupKind, Suite};
use crate::error::Result;
use crate::output::progress::Progress;
use crate::output::text::commas;

pub struct SuiteRun {
    /// Each test has a time, unless it was not reached or was skipped.
    pub times: Vec<Option<Duration>>,
    /// The failure comes with the index of its test.
    pub failure: Option<(usize, Failure)>,
    pub needs_a_big_stack: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    First,
    Second,
}

impl Turn {
    fn budget(self) -> Duration {
        match self {
            Self::First => Duration::from_millis(500),
            Self::Second => Duration::from_secs(3),
        }
    }
}

/// Tests that run in one process.
struct Batch {
    tests: Range<usize>,
    turn: Turn,
}

impl SuiteRun {
    pub fn new(program: &Program, suite: &Suite, progress: &Progress) -> Result<Self> {
        let count = suite.tests.len();
        let mut run = Self { times: vec![None; count], failure: None, needs_a_big_stack: false };
        let mut pending = VecDeque::from([Batch { tests: 0..count, turn: Turn::First }]);
        let mut mode = Mode::OrdinaryStack;
        while let Some(batch) = pending.pop_front() {
            let outcome = batch.run(program, mode, suite, progress)?;
            let stop = batch.tests.start + outcome.times.len();
            run.times.splice(batch.tests.start..stop, outcome.times.into_iter().map(Some));

            let overflowed = outcome.failure == Some(Failure::StackOverflow);
            // Prints are slower when they are kept, so they may be the cause of a time-out.
            let was_slowed =
                outcome.failure == Some(Failure::OutOfTime) && !outcome.prints.is_empty();
            if mode == Mode::OrdinaryStack && (overflowed || was_slowed) {
                mode = Mode::BigStack;
                run.needs_a_big_stack = overflowed;
                pending.push_front(Batch { tests: stop..batch.tests.end, ..batch });
                continue;
            }
            if let Some(failure) = outcome.failure {
                run.failure = Some((stop, failure));
                break;
            }
            if stop == batch.tests.end {
                continue;
            }

            // A group has used up its budget.
            let group_end = suite.group_of(stop).tests.end;
            if group_end < batch.tests.end {
                pending.push_front(Batch { tests: group_end..batch.tests.end, turn: batch.turn });
            }
            if batch.turn == Turn::First {
                pending.push_back(Batch { tests: stop..group_end, turn: Turn::Second });
            }
        }
        Ok(run)
    }
}

impl Batch {
    /// Stops early if a group of small tests uses up its budget.
    fn run(
        &self,
        program: &Program,
        mode: Mode,
        suite: &Suite,
        progress: &Progress,
    ) -> Result<Outcome> {
        let first = self.tests.start;
        let mut group_start = first;
        let mut asleep_before_group = Duration::ZERO;
        let mut answered = 0;
        let mut go_on = |outcome: &Outcome| {
            let next = first + outcome.times.len();
            progress.show(&format!("test {} of {}", commas(next + 1), commas(suite.tests.len())));
            let group = suite.group_of(next);
            if group.tests.start > group_start {
                group_start = group.tests.start;
                asleep_before_group = outcome.asleep;
            }
            let busy: Duration = outcome.times[group_start - first..].iter().sum();
            let spent = busy.max(outcome.asleep - asleep_before_group);
            // A test that is slow by itself must be left to meet the limit.
            let has_advanced = outcome.times.len() > answered;
            answered = outcome.times.len();
            let is_out_of_budget = group.kind == GroupKind::Small && spent >= self.turn.budget();
            !(is_out_of_budget && has_advanced)
        };
        let tests: Vec<_> = suite.tests[self.tests.clone()].iter().collect();
        program.run_while(mode, TIME_LIMIT, &tests, &mut go_on)
    }
}
