//! Times an attempt on each of a problem's shapes, and keeps the one that shows its worst growth.
//!
//! An unclear growth is `None`, which compares as less than any other.

use std::time::Duration;

use super::series::{Series, Timing, LEEWAY};
use super::{interview_times, Growth, NOTICEABLE};
use crate::error::Result;
use crate::families::Probe;
use crate::judge::attempt::Attempt;
use crate::judge::run::{Failure, TIME_LIMIT};
use crate::judge::suite::{PlacedGroup, Test};
use crate::value::Case;

/// All code is linear on some shape, so a straight line must come nearer to the limit to count.
const LINEAR_LEEWAY: f64 = LEEWAY / 3.0;
/// Linear code that outgrows a cache can look quadratic, but it stays near the interview answer. So
/// an accepted attempt must also be this many times slower than that, at the biggest size.
const CLEARLY_SLOWER: u32 = 2;

pub struct Curve {
    pub growth: Growth,
    /// The power of the size that the time follows.
    pub power: f64,
    pub probe: Probe,
    /// The place of another shape, on which the same attempt was linear.
    pub linear_place: Option<&'static str>,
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
        group: &PlacedGroup,
        case: &Case,
        failure: &Failure,
    ) -> Result<Option<Self>> {
        let all = measure_carefully(attempt, probes(attempt, group))?;
        Self::worst(attempt, all, |series| {
            accounts_for(series, attempt.problem.domain.size(case), failure)
        })
    }

    /// For an accepted attempt: a noticeable time that is quadratic or worse. `group` has its
    /// slowest test.
    pub fn worse_than_linear(attempt: Attempt, group: &PlacedGroup) -> Result<Option<Self>> {
        let is_bad = |series: &Series| {
            let is_noticeable = series.stop.is_some() || series.times.last() > Some(&NOTICEABLE);
            is_noticeable && series.growth() > Some(Growth::Linear)
        };
        let probes = || probes(attempt, group).filter(|probe| probe.reaches_full_size);
        // One call of each size is enough to clear most attempts, but not to accuse one.
        for probe in probes() {
            if is_bad(&Series::measure(attempt, probe, Timing::Rough)?) {
                let curve = Self::worst(attempt, measure_carefully(attempt, probes())?, is_bad)?;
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

    /// Of the series that `count`, the first with the worst growth.
    fn worst(
        attempt: Attempt,
        all: Vec<Series>,
        counts: impl Fn(&Series) -> bool,
    ) -> Result<Option<Self>> {
        let linear = all.iter().find(|series| series.growth() == Some(Growth::Linear));
        let mut linear_place = linear.map(|series| series.probe.place);
        // Of equal ones `max_by_key` takes the last, and we want the simplest shape.
        let worst = all.into_iter().filter(counts).rev().max_by_key(Series::growth);
        let Some(series) = worst else { return Ok(None) };
        let Some(growth) = series.growth() else { return Ok(None) };
        // Several shapes may have one description, and then there is no contrast to report.
        if linear_place == Some(series.probe.place) {
            linear_place = None;
        }
        Ok(Some(Self {
            growth,
            power: series.power(),
            probe: series.probe.clone(),
            linear_place,
            hopeless_case: series.hopeless_case().cloned(),
            points: points(attempt, series)?,
        }))
    }
}

fn probes<'p>(attempt: Attempt<'p>, group: &'p PlacedGroup) -> impl Iterator<Item = &'p Probe> {
    attempt.problem.probes.iter().chain(&group.probe)
}

/// Stops at an exponential series, since nothing is worse.
fn measure_carefully<'p>(
    attempt: Attempt,
    probes: impl Iterator<Item = &'p Probe>,
) -> Result<Vec<Series>> {
    let mut all: Vec<Series> = Vec::new();
    for probe in probes {
        let mut series = Series::measure(attempt, probe, Timing::Careful)?;
        let needs_confirming = match series.growth() {
            Some(Growth::Quadratic) => all.iter().all(|it| it.growth() < Some(Growth::Quadratic)),
            Some(Growth::Cubic) => true,
            _ => false,
        };
        if needs_confirming {
            series = confirmed(attempt, series)?;
        }
        let is_exponential = series.growth() == Some(Growth::Exponential);
        all.push(series);
        if is_exponential {
            break;
        }
    }
    Ok(all)
}

/// A busy spell can bend a curve. So it is measured again, and if the two disagree, the middle one
/// of three is kept.
fn confirmed(attempt: Attempt, mut first: Series) -> Result<Series> {
    first.extend_if_steep(attempt)?;
    let measure_again = || -> Result<Series> {
        let mut series = Series::measure(attempt, &first.probe, Timing::Careful)?;
        series.extend_if_steep(attempt)?;
        Ok(series)
    };
    let second = measure_again()?;
    if second.growth() == first.growth() {
        return Ok(first);
    }
    let third = measure_again()?;
    let mut three = [first, second, third];
    three.sort_by_key(Series::growth);
    let [_, middle, _] = three;
    Ok(middle)
}

/// Whether the series leads to that failure at this size.
fn accounts_for(series: &Series, size: usize, failure: &Failure) -> bool {
    let comes_within = |leeway| series.predict(size) * leeway > TIME_LIMIT.as_secs_f64();
    match (series.growth(), failure) {
        (None, _) => false,
        (Some(Growth::Exponential), _) => true,
        // Memory that is never touched takes no time, however it grows.
        (Some(Growth::Linear), Failure::OutOfMemory) => false,
        (Some(Growth::Linear), _) => comes_within(LINEAR_LEEWAY),
        (_, Failure::OutOfMemory) => comes_within(LEEWAY) || series.stop.as_ref() == Some(failure),
        _ => comes_within(LEEWAY),
    }
}

fn points(attempt: Attempt, series: Series) -> Result<Vec<Point>> {
    let mut results: Vec<_> = series.times.into_iter().map(Ok).collect();
    results.extend(series.stop.map(Err));
    let tried: Vec<_> = series.tests.iter().take(results.len()).collect();
    let interview = interview_times(attempt, &tried)?;
    let mut points = Vec::new();
    for ((test, attempt_time), interview_time) in
        series.tests.into_iter().zip(results).zip(interview)
    {
        points.push(Point { test, attempt_time, interview_time });
    }
    Ok(points)
}
