//! Looks for what an Accepted hides.

use std::time::Duration;

use super::attempt::{check, Attempt, Checked, Origin};
use super::compile::Profile;
use super::measure::{interview_time, CostlyLines, Count, Curve, CLEARLY_SLOWER, NOTICEABLE};
use super::run::{Failure, Mode, Outcome, Place, Program, TIME_LIMIT};
use super::suite::{Suite, Test};
use super::suite_run::SuiteRun;
use crate::error::Result;

/// The search for an overflow or a print takes this many tests of each group, for at most so long.
const TESTS_PER_GROUP: usize = 50;
const TIME_FOR_SEARCH: Duration = Duration::from_millis(400);
/// A time has repeated if it is less than this many times the least that its test has taken.
const MOST_NOISE: u32 = 2;
/// An attempt's pushes are counted if it takes this many times as long as the interview answer, and
/// longer than a moment. An ordinary search with a `HashSet` stays below that.
const FAR_SLOWER: u32 = 50;
const MOMENT: Duration = Duration::from_millis(2);

pub enum Review {
    /// The user's own input gets no notes on speed or overflow, and its prints are shown.
    Given {
        prints: String,
    },
    Generated {
        speed: Box<Speed>,
        debug_run: DebugRun,
    },
}

impl Review {
    pub fn of_given(attempt: Attempt, suite: &Suite) -> Checked<Self> {
        let tests: Vec<_> = suite.tests.iter().collect();
        let outcome = attempt.program.run(Mode::Inspect, TIME_LIMIT, &tests)?;
        Ok(Self::Given { prints: check(outcome, &tests, Origin::Inspection)?.prints })
    }
}

/// The attempt's slowest large test, and how its time grows.
pub struct Speed {
    pub test_name: String,
    pub attempt_time: Duration,
    pub interview_time: Duration,
    /// There is a curve only if it is worse than linear.
    pub curve: Option<Curve>,
    pub costly_lines: Option<CostlyLines>,
    pub count: Option<Count>,
}

impl Speed {
    pub fn measure(attempt: Attempt, suite: &Suite, run: &SuiteRun) -> Checked<Self> {
        let (attempt_time, index) = slowest(attempt, suite, run)?;
        let test = &suite.tests[index];
        let group = suite.group_of(index);
        let interview_time = interview_time(attempt, test)?;
        let mut curve = None;
        if attempt_time > NOTICEABLE.max(interview_time * CLEARLY_SLOWER) {
            curve = Curve::worse_than_linear(attempt, group)?;
        }
        let mut costly_lines = None;
        if curve.is_some() {
            costly_lines = CostlyLines::of_time(attempt, curve.as_ref(), test)?;
        }
        let mut count = None;
        if attempt_time > MOMENT.max(interview_time * FAR_SLOWER) {
            count = Count::of_accepted(attempt, test);
        }
        Ok(Self {
            test_name: group.name.clone(),
            attempt_time,
            interview_time,
            curve,
            costly_lines,
            count,
        })
    }
}

/// The time and the index of the slowest large test. A busy machine can make any one call look
/// slow, so the slowest is timed again, until one is found whose time repeats.
fn slowest(attempt: Attempt, suite: &Suite, run: &SuiteRun) -> Checked<(Duration, usize)> {
    let mut times: Vec<_> = suite.large().filter_map(|i| Some((run.times[i]?, i))).collect();
    loop {
        let (time, index) = times.iter_mut().max().expect("every problem has a large test");
        let tests = [&suite.tests[*index]];
        let outcome = attempt.program.time(Mode::BigStack, TIME_LIMIT, &tests)?;
        let again = check(outcome, &tests, Origin::Timing)?.times;
        let least = again.into_iter().fold(*time, Duration::min);
        if *time <= least * MOST_NOISE {
            return Ok((least, *index));
        }
        *time = least;
    }
}

/// What a user would see under `cargo test`, and not on LeetCode: an overflow, or prints.
pub struct DebugRun {
    pub overflow: Option<Overflow>,
    /// The first prints that were found.
    pub prints: String,
}

/// A panic that overflow checks cause.
pub struct Overflow {
    pub place: Option<Place>,
    pub message: String,
}

impl DebugRun {
    /// Builds the attempt with overflow checks on, and runs it on some of the tests.
    pub fn new(attempt: Attempt, suite: &Suite) -> Checked<Self> {
        let mut tests = Vec::new();
        for group in suite.groups.iter().filter(|group| !group.tests.is_empty()) {
            let stride = group.tests.len().div_ceil(TESTS_PER_GROUP);
            tests.extend(suite.tests[group.tests.clone()].iter().step_by(stride));
        }
        let program = attempt.compiler.build(attempt.source.clone(), Profile::OverflowChecks)?;
        let mut outcome = inspect_briefly(&program, &tests)?;
        let overflow = outcome.failure.as_ref().and_then(|failure| overflow(&program, failure));
        // Its bigger frames may crash this build alone. After that or an overflow, the same tests go
        // to the build that is judged.
        if overflow.is_some() || outcome.failure.as_ref().is_some_and(Failure::ends_the_process) {
            outcome = inspect_briefly(attempt.program, &tests)?;
        }
        Ok(Self { overflow, prints: check(outcome, &tests, Origin::Inspection)?.prints })
    }
}

fn inspect_briefly(program: &Program, tests: &[&Test]) -> Result<Outcome> {
    let mut go_on = |outcome: &Outcome| outcome.time_spent() < TIME_FOR_SEARCH;
    program.run_while(Mode::Inspect, TIME_LIMIT, tests, &mut go_on)
}

fn overflow(program: &Program, failure: &Failure) -> Option<Overflow> {
    let Failure::Panic { message, .. } = failure else { return None };
    let is_overflow = message.starts_with("attempt to") && message.ends_with("overflow");
    is_overflow.then(|| Overflow { place: program.place_of(failure), message: message.clone() })
}
