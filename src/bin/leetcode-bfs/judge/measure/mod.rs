//! Measures a slow attempt: how its time grows, and which of its lines are costly.
//!
//! A [`series`] is its times on one shape at growing sizes, and follows a law: its [`Growth`].
//! [`curve`] chooses the series that shows the trouble best. [`costly_lines`] samples it on an
//! input on which it is slow.

pub mod costly_lines;
pub mod curve;
mod growth;
mod series;

use std::time::Duration;

use super::attempt::Attempt;
use super::run::Mode;
use super::suite::Test;
use crate::error::{Error, Result};
pub use costly_lines::{CostlyLine, CostlyLines, Resource};
pub use curve::{Curve, Point};
pub use growth::Growth;
pub use series::PROBE_LIMIT;

/// A call that takes this long is slow enough to be worth a note, and to be sampled.
pub const NOTICEABLE: Duration = Duration::from_millis(20);

/// The interview answer's time on each test.
pub fn interview_times(attempt: Attempt, tests: &[&Test]) -> Result<Vec<Duration>> {
    // It is not being judged, and the user's own input may be huge.
    const LIMIT: Duration = Duration::from_secs(60);
    let outcome = attempt.compiler.interview_answer()?.time(Mode::Check, LIMIT, tests)?;
    match outcome.failure {
        None => Ok(outcome.times),
        Some(failure) => Err(Error::new(format!("the interview answer failed: {failure:?}"))),
    }
}
