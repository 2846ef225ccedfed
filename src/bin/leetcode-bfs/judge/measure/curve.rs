//! Times an attempt on each of a problem's shapes, and keeps the one that shows its worst growth.

use std::time::Duration;

use super::growth::{Growth, Series, NOTICEABLE, PROBE_LIMIT};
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

pub struct Curve {
    pub growth: Growth,
    /// The power of the size that the time follows.
    pub power: f64,
    pub probe: Probe,
    /// The sizes that it finished, then the first that it did not, if any.
    pub points: Vec<Point>,
    /// A size of the shape that should take well over the limit.
    pub hopeless_case: Option<Case>,
}

pub struct Point {
    pub test: Test,
    pub attempt_time: std::result::Result<Duration, Failure>,
    pub interview_time: Duration,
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
        let probes = attempt.problem.probes.iter().chain(&group.probe);
        Self::worst(attempt, probes, |timed| timed.series.accounts_for(failure, size))
    }

    /// The curve of an accepted attempt, if its time is noticeable and clearly worse than linear.
    /// `group` has its slowest test.
    pub fn worse_than_linear(attempt: Attempt, group: &TestGroup) -> Checked<Option<Self>> {
        let is_bad = |timed: &TimedShape| timed.series.is_worth_a_note();
        let probes = attempt.problem.probes.iter().chain(&group.probe);
        let probes = probes.filter(|probe| probe.reaches_full_size);
        // One call of each size is enough to clear most attempts, but not to accuse one.
        for probe in probes.clone() {
            if is_bad(&TimedShape::measure(attempt, probe, Timing::Rough)?) {
                let curve = Self::worst(attempt, probes, is_bad)?;
                return Ok(curve.filter(Self::ends_clearly_slower));
            }
        }
        Ok(None)
    }

    fn ends_clearly_slower(&self) -> bool {
        let Some(biggest) = self.points.last() else { return false };
        match biggest.attempt_time {
            Ok(time) => time > biggest.interview_time * CLEARLY_SLOWER,
            Err(_) => true,
        }
    }

    /// The biggest size that the attempt finished, if it really was slow on it.
    pub fn slow_test(&self) -> Option<&Test> {
        let is_slow =
            |point: &&Point| point.attempt_time.as_ref().is_ok_and(|&time| time > NOTICEABLE);
        self.points.iter().rfind(is_slow).map(|point| &point.test)
    }

    /// Times the shapes, and takes the first with the worst growth among those that count.
    fn worst<'p>(
        attempt: Attempt,
        probes: impl Iterator<Item = &'p Probe>,
        counts: impl Fn(&TimedShape) -> bool,
    ) -> Checked<Option<Self>> {
        let mut worst: Option<(Growth, TimedShape)> = None;
        for probe in probes {
            let worst_growth = worst.as_ref().map(|&(growth, _)| growth);
            let is_worse = |timed: &TimedShape| counts(timed) && timed.growth() > worst_growth;
            let mut timed = TimedShape::measure(attempt, probe, Timing::Careful)?;
            let has_a_ratio =
                matches!(timed.growth(), Some(Growth::Between | Growth::QuadraticOrWorse));
            if has_a_ratio && is_worse(&timed) {
                timed = timed.middle_of_three(attempt)?;
            }
            let Some(growth) = timed.growth() else { continue };
            if is_worse(&timed) {
                worst = Some((growth, timed));
            }
            if growth == Growth::Exponential {
                break;
            }
        }
        let Some((growth, TimedShape { probe, tests, series })) = worst else { return Ok(None) };
        Ok(Some(Self {
            growth,
            power: series.power(),
            probe: probe.clone(),
            hopeless_case: series.first_hopeless().map(|i| tests[i].case.clone()),
            points: points(attempt, tests, series)?,
        }))
    }
}

enum Timing {
    /// Each size is called once.
    Rough,
    /// Each time is the least of several calls.
    Careful,
}

struct TimedShape<'p> {
    probe: &'p Probe,
    tests: Vec<Test>,
    series: Series,
}

impl<'p> TimedShape<'p> {
    fn measure(attempt: Attempt, probe: &'p Probe, timing: Timing) -> Checked<Self> {
        let Attempt { problem, program, .. } = attempt;
        // An answer is checked only where the statement says what it must be.
        let cases = (probe.cases)(&mut Rng::new(0)).into_iter().filter(|case| problem.allows(case));
        let tests: Vec<_> = cases.map(|case| Test::new(problem, case)).collect();
        let calls: Vec<_> = tests.iter().collect();
        let outcome = match timing {
            Timing::Rough => program.run(Mode::BigStack, PROBE_LIMIT, &calls)?,
            Timing::Careful => program.time(Mode::BigStack, PROBE_LIMIT, &calls)?,
        };
        let outcome = check(outcome, &calls, Origin::Timing)?;
        let series = Series {
            sizes: tests.iter().map(|test| problem.domain.size(&test.case)).collect(),
            times: outcome.times,
            stop: outcome.failure.filter(Failure::is_an_overrun),
        };
        Ok(Self { probe, tests, series })
    }

    /// Times the shape twice more, since a machine that slows down in mid-curve bends the curve. The
    /// least time of each size would bend it too: only a short call fits into a fast moment.
    fn middle_of_three(self, attempt: Attempt) -> Checked<Self> {
        let second = Self::measure(attempt, self.probe, Timing::Careful)?;
        let third = Self::measure(attempt, self.probe, Timing::Careful)?;
        let mut all = [self, second, third];
        all.sort_by(|a, b| a.series.power().total_cmp(&b.series.power()));
        let [_, middle, _] = all;
        Ok(middle)
    }

    /// A shape that stays small says nothing of a power above 1.
    fn growth(&self) -> Option<Growth> {
        let shows_when_small = |growth| matches!(growth, Growth::Linear | Growth::Exponential);
        self.series.growth().filter(|&it| self.probe.reaches_full_size || shows_when_small(it))
    }
}

fn points(attempt: Attempt, tests: Vec<Test>, series: Series) -> Result<Vec<Point>> {
    let mut results: Vec<_> = series.times.into_iter().map(Ok).collect();
    results.extend(series.stop.map(Err));
    let tried: Vec<_> = tests.iter().take(results.len()).collect();
    let interview = interview_times(attempt, &tried)?;
    let mut points = Vec::new();
    for ((test, attempt_time), interview_time) in tests.into_iter().zip(results).zip(interview) {
        points.push(Point { test, attempt_time, interview_time });
    }
    Ok(points)
}

/// The interview answer's time on each test.
pub fn interview_times(attempt: Attempt, tests: &[&Test]) -> Result<Vec<Duration>> {
    // It is not being judged, so this only has to end a call that never would.
    const LIMIT: Duration = Duration::from_secs(60);
    let outcome = attempt.compiler.interview_answer()?.time(Mode::BigStack, LIMIT, tests)?;
    match outcome.failure {
        None => Ok(outcome.times),
        Some(failure) => Err(Error::new(format!("the interview answer failed: {failure:?}"))),
    }
}
