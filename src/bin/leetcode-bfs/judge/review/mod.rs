//! Looks for what an Accepted hides.

mod debug_run;
mod speed;

use super::attempt::Attempt;
use super::run::{Mode, TIME_LIMIT};
use super::suite::Suite;
use crate::error::Result;
pub use debug_run::{DebugRun, Overflow};
pub use speed::Speed;

pub enum Review {
    /// The user's own input gets no notes, and its prints are shown.
    Given {
        prints: String,
    },
    Generated {
        speed: Box<Speed>,
        debug_run: DebugRun,
    },
}

impl Review {
    pub fn of_given(attempt: Attempt, suite: &Suite) -> Result<Self> {
        let tests: Vec<_> = suite.tests.iter().collect();
        let outcome = attempt.program.run(Mode::Inspect, TIME_LIMIT, &tests)?;
        Ok(Self::Given { prints: outcome.prints })
    }
}
