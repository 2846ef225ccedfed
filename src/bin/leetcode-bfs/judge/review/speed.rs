//! An accepted attempt's slowest test, and how its time grows.

use std::time::Duration;

use crate::error::Result;
use crate::judge::attempt::Attempt;
use crate::judge::measure::{self, CostlyLines, Curve, Resource, NOTICEABLE};
use crate::judge::run::{Mode, TIME_LIMIT};
use crate::judge::suite::Suite;
use crate::judge::suite_run::SuiteRun;

pub struct Speed {
    pub test_name: String,
    pub attempt_time: Duration,
    pub interview_time: Duration,
    /// Only if it is worse than linear.
    pub curve: Option<Curve>,
    pub costly_lines: Option<CostlyLines>,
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
        let mut costly_lines = None;
        if curve.is_some() {
            costly_lines = CostlyLines::find(attempt, Resource::Time, curve.as_ref(), &[slowest]);
        }
        let interview_time = measure::interview_times(attempt, &[slowest])?[0];
        Ok(Self {
            test_name: group.name.clone(),
            attempt_time: time,
            interview_time,
            curve,
            costly_lines,
        })
    }
}
