//! Looks for what an Accepted hides.

use std::time::Duration;

use super::attempt::Attempt;
use super::compile::Profile;
use super::measure::{self, CostlyLines, Curve, Growth, Resource, NOTICEABLE};
use super::run::{Failure, Mode, Outcome, Program, TIME_LIMIT};
use super::suite::Suite;
use super::suite_run::SuiteRun;
use crate::error::Result;

/// The search for an overflow or a print takes this many tests of each group, for at most so long.
const TESTS_PER_GROUP: usize = 500;
const TIME_FOR_SEARCH: Duration = Duration::from_millis(400);

pub enum Review {
    /// The user's own input gets no notes, and all its prints are shown.
    Given {
        prints: String,
    },
    Generated {
        speed: Box<Speed>,
        debug_run: DebugRun,
    },
}

/// The attempt's slowest test, and how its time grows.
pub struct Speed {
    pub test_name: String,
    pub attempt: Duration,
    pub interview: Duration,
    /// Only if it is worse than linear.
    pub curve: Option<Curve>,
    pub costly_lines: Option<CostlyLines>,
}

/// What a user would see under `cargo test`, and not on LeetCode.
pub struct DebugRun {
    pub overflow: Option<Overflow>,
    /// The first that were found.
    pub prints: String,
}

/// A panic that overflow checks cause.
pub struct Overflow {
    pub place: String,
    pub message: String,
}

impl Review {
    pub fn of_given(attempt: Attempt, suite: &Suite) -> Result<Self> {
        let tests: Vec<_> = suite.tests.iter().collect();
        let outcome = attempt.program.run(Mode::Inspect, TIME_LIMIT, &tests)?;
        Ok(Self::Given { prints: outcome.prints })
    }
}

impl Speed {
    pub fn measure(attempt: Attempt, suite: &Suite, run: &SuiteRun) -> Result<Self> {
        let timed = suite.large().filter_map(|index| Some((run.times[index]?, index)));
        let (mut time, index) = timed.max().expect("no large test is skipped");
        let slowest = &suite.tests[index];
        let group = suite.group_of(index);

        let mut curve = None;
        if time > NOTICEABLE {
            curve = Curve::worse_than_linear(attempt, group)?;
        } else {
            // One short call is mostly noise.
            let again = attempt.program.time(Mode::Check, TIME_LIMIT, &[slowest])?;
            time = again.times.first().copied().unwrap_or(time);
        }
        let costly_lines = match &curve {
            Some(curve) if curve.growth != Growth::Exponential => {
                CostlyLines::find(attempt, Resource::Time, &[curve.slow_test().unwrap_or(slowest)])
            }
            _ => None,
        };
        let interview = measure::interview_times(attempt, &[slowest])?[0];
        Ok(Self { test_name: group.name.clone(), attempt: time, interview, curve, costly_lines })
    }
}

impl DebugRun {
    /// Builds the attempt with overflow checks on, and runs it on some of the tests.
    pub fn new(attempt: Attempt, suite: &Suite) -> Result<Self> {
        let checked = attempt.compiler.build(attempt.source.clone(), Profile::OverflowChecks)?;
        let outcome = inspect_some(&checked, suite)?;
        let Some(Failure::Panic { place, backtrace, message }) = outcome.failure else {
            return Ok(Self { overflow: None, prints: outcome.prints });
        };
        let mut overflow = None;
        if message.starts_with("attempt to") && message.ends_with("overflow") {
            let place = checked.user_place(&place, &backtrace).unwrap_or(checked.file);
            overflow = Some(Overflow { place, message });
        }
        // That run stopped early, and the prints may come later.
        Ok(Self { overflow, prints: inspect_some(attempt.program, suite)?.prints })
    }
}

fn inspect_some(program: &Program, suite: &Suite) -> Result<Outcome> {
    let mut tests = Vec::new();
    for group in suite.groups.iter().filter(|group| !group.tests.is_empty()) {
        let stride = group.tests.len().div_ceil(TESTS_PER_GROUP);
        tests.extend(suite.tests[group.tests.clone()].iter().step_by(stride));
    }
    let mut go_on = |outcome: &Outcome| {
        let busy: Duration = outcome.times.iter().sum();
        busy.max(outcome.asleep) < TIME_FOR_SEARCH
    };
    program.run_while(Mode::Inspect, TIME_LIMIT, &tests, &mut go_on)
}
