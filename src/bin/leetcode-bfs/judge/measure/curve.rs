//! Times an attempt on each of a problem's shapes, and keeps the one that shows its worst growth.

use std::time::Duration;

use super::growth::{median, Growth, Series, NOTICEABLE, PROBE_LIMIT};
use crate::domains::Probe;
use crate::error::{Error, Result};
use crate::judge::attempt::{check, Attempt, Checked, Origin};
use crate::judge::run::{Failure, Mode};
use crate::judge::suite::{Test, TestGroup};
use crate::rng::Rng;
use crate::value::Case;

/// Linear code that outgrows a cache can look quadratic, but it stays near the interview answer. So
/// an accepted attempt must also be this many times slower than that, at the biggest size.
pub const CLEARLY_SLOWER: u32 = 2;

/// An attempt's times on one shape, at growing sizes.
pub struct Curve {
    pub probe: Probe,
    pub series: Series,
    tests: Vec<Test>,
}

impl Curve {
    /// A curve that accounts for a limit being exceeded on `case`, a test of `group`.
    pub fn behind_failure(
        attempt: Attempt,
        group: &TestGroup,
        case: &Case,
        failure: &Failure,
    ) -> Checked<Option<Self>> {
        let size = attempt.problem.domain.size(case);
        Self::worst(attempt, group, &|curve| curve.series.accounts_for(failure, size))
    }

    /// The curve of an accepted attempt, if its time is noticeable and clearly worse than linear.
    /// `group` has its slowest test.
    pub fn worse_than_linear(attempt: Attempt, group: &TestGroup) -> Checked<Option<Self>> {
        let is_bad = |curve: &Self| curve.series.is_worth_a_note();
        let Some(curve) = Self::worst(attempt, group, &is_bad)? else { return Ok(None) };
        let last = curve.series.times.len() - 1;
        let interview = interview_time(attempt, &curve.tests[last])?;
        Ok((curve.series.times[last] > interview * CLEARLY_SLOWER).then_some(curve))
    }

    /// A shape that stays small says nothing of a power above 1.
    pub fn growth(&self) -> Option<Growth> {
        let shows_when_small = |growth| matches!(growth, Growth::Linear | Growth::Exponential);
        self.series.growth().filter(|&it| self.probe.reaches_full_size || shows_when_small(it))
    }

    pub fn is_exponential(&self) -> bool {
        self.growth() == Some(Growth::Exponential)
    }

    /// The biggest size that the attempt finished, if it really was slow on it.
    pub fn slow_test(&self) -> Option<&Test> {
        let index = self.series.times.iter().rposition(|&time| time > NOTICEABLE)?;
        Some(&self.tests[index])
    }

    /// A size that should take well over the limit.
    pub fn hopeless_case(&self) -> Option<&Case> {
        Some(&self.tests[self.series.first_hopeless()?].case)
    }

    /// Times the shapes, and takes the first with the worst growth among those that count.
    fn worst(
        attempt: Attempt,
        group: &TestGroup,
        counts: &dyn Fn(&Self) -> bool,
    ) -> Checked<Option<Self>> {
        let mut worst = None;
        for probe in attempt.problem.probes.iter().chain(&group.probe) {
            let worst_growth = worst.as_ref().and_then(Self::growth);
            let is_worse = |curve: &Self| counts(curve) && curve.growth() > worst_growth;
            let mut curve = Self::measure(attempt, probe)?;
            // One run is enough to clear a shape, but too noisy for a ratio.
            if is_worse(&curve) && !curve.is_exponential() {
                curve = curve.middle_of_three(attempt)?;
            }
            if is_worse(&curve) {
                worst = Some(curve);
            }
            if worst.as_ref().is_some_and(Self::is_exponential) {
                break;
            }
        }
        Ok(worst)
    }

    fn measure(attempt: Attempt, probe: &Probe) -> Checked<Self> {
        let Attempt { problem, program, .. } = attempt;
        // An answer is checked only where the statement says what it must be.
        let cases = (probe.cases)(&mut Rng::new(0)).into_iter().filter(|case| problem.allows(case));
        let tests: Vec<_> = cases.map(|case| Test::new(problem, case)).collect();
        let calls: Vec<_> = tests.iter().collect();
        let outcome = program.run(Mode::BigStack, PROBE_LIMIT, &calls)?;
        let outcome = check(outcome, &calls, Origin::Timing)?;
        let series = Series {
            sizes: tests.iter().map(|test| problem.domain.size(&test.case)).collect(),
            times: outcome.times,
            stop: outcome.failure.filter(Failure::is_an_overrun),
        };
        Ok(Self { probe: probe.clone(), series, tests })
    }

    /// Times the shape twice more, since a machine that slows down in mid-curve bends the curve. The
    /// least time of each size would bend it too: only a short call fits into a fast moment.
    fn middle_of_three(self, attempt: Attempt) -> Checked<Self> {
        let second = Self::measure(attempt, &self.probe)?;
        let third = Self::measure(attempt, &self.probe)?;
        let all = [self, second, third];
        let middle = median(all.iter().map(|curve| curve.series.power()).collect());
        Ok(all.into_iter().find(|it| it.series.power() == middle).expect("it is one of them"))
    }
}

pub fn interview_time(attempt: Attempt, test: &Test) -> Result<Duration> {
    // It is not being judged, so this only has to end a call that never would.
    const LIMIT: Duration = Duration::from_secs(60);
    let outcome = attempt.compiler.interview_answer()?.time(Mode::BigStack, LIMIT, &[test])?;
    match outcome.failure {
        None => Ok(outcome.times[0]),
        Some(failure) => Err(Error::new(format!("the interview answer failed: {failure:?}"))),
    }
}
