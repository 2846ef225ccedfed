//! Runs a whole suite, up to its first failure.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use super::run::{Failure, Prints, Program, Run, Settings, JUDGING};
use super::suite::{Kind, Suite};
use crate::error::Result;
use crate::output::terminal::Progress;
use crate::output::text::commas;

pub const ORDINARY_STACK_MIB: usize = 2;
/// Slow code may pass each of 75,000 tiny tests in time, and still take an hour. So after the first
/// of these the rest of a group waits until the large tests are done, and after the second it is
/// skipped.
const GROUP_BUDGETS: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(3)];

#[derive(Default)]
pub struct Outcome {
    /// For each test, unless it was not reached or was skipped.
    pub times: Vec<Option<Duration>>,
    pub failure: Option<(usize, Failure)>,
    pub needs_a_big_stack: bool,
}

pub fn run(program: &Program, suite: &Suite, progress: &Progress) -> Result<Outcome> {
    // Most attempts do not crash, and one run then also shows that an ordinary stack is enough.
    let mut settings = Settings { stack_mib: ORDINARY_STACK_MIB, buffered: true, ..JUDGING };
    let mut outcome = Outcome { times: vec![None; suite.tests.len()], ..Outcome::default() };
    let mut pending: VecDeque<(Range<usize>, usize)> = [(0..suite.tests.len(), 0)].into();
    while let Some((range, pass)) = pending.pop_front() {
        let tests: Vec<_> = suite.tests[range.clone()].iter().collect();
        let (mut current, mut asleep_before) = (range.start, Duration::ZERO);
        let mut answered = 0;
        let mut go_on = |run: &Run| {
            let next = range.start + run.times.len();
            progress.show(&format!("test {} of {}", commas(next + 1), commas(suite.tests.len())));
            let group = suite.group_of(next);
            if group.tests.start > current {
                (current, asleep_before) = (group.tests.start, run.asleep);
            }
            let busy: Duration = run.times[current - range.start..].iter().sum();
            let spent = busy.max(run.asleep - asleep_before);
            // A test that is slow by itself must be left to meet the limit.
            let has_advanced = run.times.len() > answered;
            answered = run.times.len();
            group.kind != Kind::Small || !has_advanced || spent < GROUP_BUDGETS[pass]
        };
        let run = program.run_while(settings, &tests, Prints::Discard, &mut go_on)?;
        let stop = range.start + run.times.len();
        outcome.times.splice(range.start..stop, run.times.into_iter().map(Some));
        match run.failure {
            Some(Failure::Crash(_) | Failure::StackOverflow | Failure::Exit(_))
                if settings.buffered =>
            {
                (settings, outcome.needs_a_big_stack) = (JUDGING, true);
                // An `exit` may hang on the calls before it, but a stack does not.
                let is_exit = matches!(run.failure, Some(Failure::Exit(_)));
                pending.push_front((if is_exit { range } else { stop..range.end }, pass));
                continue;
            }
            Some(failure) => return Ok(Outcome { failure: Some((stop, failure)), ..outcome }),
            None => {}
        }
        if stop < range.end {
            let group_end = suite.group_of(stop).tests.end;
            if group_end < range.end {
                pending.push_front((group_end..range.end, pass));
            }
            if pass + 1 < GROUP_BUDGETS.len() {
                pending.push_back((stop..group_end, pass + 1));
            }
        }
    }
    Ok(outcome)
}
