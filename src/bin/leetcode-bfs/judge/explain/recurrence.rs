//! What it takes to make a failure happen again, in a process of its own.

use std::time::{Duration, Instant};

use crate::error::Result;
use crate::judge::attempt::{Attempt, FailedCall};
use crate::judge::run::{Failure, Mode, TIME_LIMIT};
use crate::judge::suite::Test;
use crate::value::Case;

/// A wrong answer that depends on a `HashMap`'s order shows only now and then.
const REPLAYS: usize = 20;
/// A slow case gets only as many replays as fit this long, but a few in any case.
const TIME_FOR_REPLAYS: Duration = Duration::from_millis(500);
const FEWEST_REPLAYS: usize = 3;

#[derive(Clone, PartialEq)]
pub enum Recurrence {
    /// A replay would only make the user wait again, as it would for an attempt that was asleep.
    NotReplayed,
    /// It failed on every replay.
    Always,
    Sometimes,
    WhenRepeated,
    After(Case),
    /// It fails only among the other tests, as far as we could find.
    OnlyInSuite,
}

impl Recurrence {
    pub fn find(attempt: Attempt, call: &FailedCall) -> Result<Self> {
        let FailedCall { case, previous, failure, .. } = call;
        if *failure == Failure::Asleep {
            return Ok(Self::NotReplayed);
        }
        let test = Test::new(attempt.problem, case.clone());
        let recurs = |recurrence: &Self| -> Result<bool> {
            let again = recurrence.replay(attempt, &test, TIME_LIMIT)?;
            Ok(again.is_some_and(|again| failure.is_like(&again)))
        };

        let began = Instant::now();
        let (mut replays, mut failures) = (0, 0);
        while replays < FEWEST_REPLAYS || (replays < REPLAYS && began.elapsed() < TIME_FOR_REPLAYS)
        {
            replays += 1;
            failures += usize::from(recurs(&Self::Always)?);
        }
        if failures == replays {
            return Ok(Self::Always);
        }
        if failures > 0 {
            return Ok(Self::Sometimes);
        }
        if recurs(&Self::WhenRepeated)? {
            return Ok(Self::WhenRepeated);
        }
        if let Some(previous) = previous {
            let after_previous = Self::After(previous.clone());
            if recurs(&after_previous)? {
                return Ok(after_previous);
            }
        }
        Ok(Self::OnlyInSuite)
    }

    /// The calls that make `case` fail.
    pub fn calls(&self, case: &Case) -> Vec<Case> {
        match self.call_before(case) {
            Some(earlier) => vec![earlier, case.clone()],
            None => vec![case.clone()],
        }
    }

    /// How `test` fails when it is called in this way. A failure of the call before it does not
    /// count.
    pub fn replay(
        &self,
        attempt: Attempt,
        test: &Test,
        limit: Duration,
    ) -> Result<Option<Failure>> {
        let before = self.call_before(&test.case).map(|case| Test::new(attempt.problem, case));
        let calls: Vec<_> = before.iter().chain([test]).collect();
        let outcome = attempt.program.run(Mode::BigStack, limit, &calls)?;
        let failed_on_the_last = outcome.times.len() == calls.len() - 1;
        Ok(if failed_on_the_last { outcome.failure } else { None })
    }

    fn call_before(&self, case: &Case) -> Option<Case> {
        match self {
            Self::WhenRepeated => Some(case.clone()),
            Self::After(earlier) => Some(earlier.clone()),
            Self::NotReplayed | Self::Always | Self::Sometimes | Self::OnlyInSuite => None,
        }
    }
}
