//! What a user would see under `cargo test`, and not on LeetCode: an overflow, or prints.

use std::time::Duration;

use crate::error::Result;
use crate::judge::attempt::Attempt;
use crate::judge::compile::Profile;
use crate::judge::run::{Failure, Mode, Outcome, Program, TIME_LIMIT};
use crate::judge::suite::Suite;

/// The search for an overflow or a print takes this many tests of each group, for at most so long.
const TESTS_PER_GROUP: usize = 500;
const TIME_FOR_SEARCH: Duration = Duration::from_millis(400);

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
            let user_place = place.and_then(|place| checked.user_place(&place, &backtrace));
            overflow = Some(Overflow { place: user_place.unwrap_or(checked.file), message });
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
