//! Looks for what an Accepted hides.

use std::time::Duration;

use super::compile::{Profile, Source};
use super::growth::{Curve, Racers};
use super::passes::Outcome;
use super::run::{Failure, Prints, Program, Run, Settings, JUDGING};
use super::suite::Suite;
use crate::error::Result;

/// Growth is worth a note only if a large test takes this long.
const NOTICEABLE: Duration = Duration::from_millis(20);
/// The search for an overflow or a print takes this many tests of each group, for at most so long.
const SAMPLE: usize = 500;
const REHEARSAL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Passed {
    pub count: usize,
    pub skipped: usize,
    pub needs_a_big_stack: bool,
    pub slowest: Option<Slowest>,
    pub overflow: Option<Overflow>,
    /// Quadratic or worse.
    pub curve: Option<Curve>,
    /// All of them on the user's own input, and otherwise the first that were found.
    pub prints: String,
}

/// A panic that overflow checks would cause.
pub struct Overflow {
    pub place: String,
    pub message: String,
}

pub struct Slowest {
    pub test: String,
    pub attempt: Duration,
    pub interview: Duration,
}

fn tally(outcome: &Outcome) -> Passed {
    let count = outcome.times.iter().flatten().count();
    let skipped = outcome.times.len() - count;
    Passed { count, skipped, needs_a_big_stack: outcome.needs_a_big_stack, ..Passed::default() }
}

pub fn of_given(attempt: &Program, suite: &Suite, outcome: &Outcome) -> Result<Passed> {
    let run = attempt.run(JUDGING, &Vec::from_iter(&suite.tests), Prints::Keep)?;
    Ok(Passed { prints: run.prints, ..tally(outcome) })
}

pub fn of_speed(racers: Racers, suite: &Suite, outcome: &Outcome) -> Result<Passed> {
    let timed = suite.large().filter_map(|index| Some((outcome.times[index]?, index)));
    let (mut attempt, index) = timed.max().expect("no large test is skipped");
    let test = &suite.tests[index];
    let mut curve = None;
    if attempt > NOTICEABLE {
        curve = racers.worst_curve(suite.group_of(index), NOTICEABLE)?;
    } else {
        // One short call is mostly noise.
        let again = racers.attempt.time(JUDGING, &[test])?;
        attempt = again.times.first().copied().unwrap_or(attempt);
    }
    let interview = racers.interview_times(&[test])?[0];
    let slowest = Slowest { test: suite.group_of(index).name.clone(), attempt, interview };
    Ok(Passed { slowest: Some(slowest), curve, ..tally(outcome) })
}

/// Runs the attempt with overflow checks on. Returns the first overflow, and the first prints.
pub fn rehearse(
    racers: Racers,
    source: &Source,
    suite: &Suite,
) -> Result<(Option<Overflow>, String)> {
    let checked = racers.workshop.build(source.clone(), Profile::OverflowChecks)?;
    let run = sample(&checked, suite)?;
    let Some(Failure::Panic { place, backtrace, message }) = run.failure else {
        return Ok((None, run.prints));
    };
    let is_overflow = message.starts_with("attempt to") && message.ends_with("overflow");
    let place = checked.user_place(&place, &backtrace).unwrap_or(checked.file);
    // That run stopped early, and the prints may come later.
    Ok((is_overflow.then_some(Overflow { place, message }), sample(racers.attempt, suite)?.prints))
}

fn sample(program: &Program, suite: &Suite) -> Result<Run> {
    let mut sample = Vec::new();
    for group in suite.groups.iter().filter(|group| !group.tests.is_empty()) {
        let stride = group.tests.len().div_ceil(SAMPLE);
        sample.extend(suite.tests[group.tests.clone()].iter().step_by(stride));
    }
    let settings = Settings { backtrace: true, ..JUDGING };
    let mut go_on = |run: &Run| run.asleep.max(run.times.iter().sum()) < REHEARSAL;
    program.run_while(settings, &sample, Prints::Keep, &mut go_on)
}
