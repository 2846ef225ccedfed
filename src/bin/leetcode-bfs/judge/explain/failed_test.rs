//! All that is known of the test that failed.

use super::{Overrun, Recurrence};
use crate::judge::measure::Growth;
use crate::judge::run::Failure;
use crate::judge::suite::{PlacedGroup, Suite};
use crate::problems::Problem;
use crate::value::Case;

pub struct FailedTest {
    /// The test that failed first, its group, and its case.
    pub index: usize,
    pub group: PlacedGroup,
    pub original: Case,
    /// The case to show, which may be a smaller one, and how it fails.
    pub case: Case,
    pub failure: Failure,
    /// For a panic, the place in the user's file.
    pub user_place: Option<String>,
    pub recurrence: Recurrence,
    pub findings: Findings,
    pub prints: String,
}

pub enum Findings {
    /// The test is shown as it is.
    Nothing,
    Shrunk {
        /// Whether shrinking stopped before it had tried every cut.
        out_of_tries: bool,
    },
    Overrun(Box<Overrun>),
}

impl FailedTest {
    pub(super) fn new(suite: &Suite, index: usize, failure: Failure) -> Self {
        let case = &suite.tests[index].case;
        Self {
            index,
            group: suite.group_of(index).clone(),
            original: case.clone(),
            case: case.clone(),
            failure,
            user_place: None,
            recurrence: Recurrence::Always,
            findings: Findings::Nothing,
            prints: String::new(),
        }
    }

    pub fn is_a_lone_time_out(&self) -> bool {
        self.failure == Failure::OutOfTime && self.recurrence == Recurrence::OnlyInSuite
    }

    /// An exponential time may exceed the limit only just on its first test, and not on a replay. So
    /// a bigger case of the measured shape is better to save, if it is of the kind that failed.
    pub fn surer_case(&self, problem: &Problem) -> Option<&Case> {
        let Findings::Overrun(overrun) = &self.findings else { return None };
        let curve = overrun.diagnosis.curve()?;
        if self.failure != Failure::OutOfTime || curve.growth != Growth::Exponential {
            return None;
        }
        // Both must have a ladder, or neither. Otherwise an early return for "no ladder" could pass
        // the saved case, and still fail the test.
        let finds_nothing = |case| problem.expected(case).is_nothing();
        curve.hopeless_case.as_ref().filter(|case| finds_nothing(case) == finds_nothing(&self.case))
    }
}
