//! An attempt's times on one shape, and the law that they follow.
//!
//! If 100 cells take 1 ms and 200 cells take 4 ms, the time follows the size to the *power* 2. That
//! is also the *slope* between those two points, on a chart with logarithmic axes.

use std::time::Duration;

use super::Growth;
use crate::error::Result;
use crate::families::Probe;
use crate::generate::Rng;
use crate::judge::attempt::Attempt;
use crate::judge::run::{Failure, Mode, TIME_LIMIT};
use crate::judge::suite::Test;
use crate::value::Case;

/// A shape stops growing when a call takes this long.
pub const PROBE_LIMIT: Duration = Duration::from_millis(150);
/// A prediction is trusted only to within this factor.
pub const LEEWAY: f64 = 8.0;
/// A slope is taken between two times that are at least this factor apart.
const LEAST_RISE: f64 = 8.0;
/// The power is taken from at least this many of the last points.
const FEWEST_POINTS: usize = 4;
/// Noise seldom bends a square further than this.
const STEEPER_THAN_A_SQUARE: f64 = 2.2;
/// A power above this may be a cube's, so it is taken again.
const STEEP_POWER: f64 = 2.5;
/// No search here nests more than three loops over its input, so a steeper rise is exponential.
const STEEPEST_POLYNOMIAL: f64 = 4.0;
/// A time that is barely above the quickest is mostly noise. It counts as at least this share of
/// the quickest, and as at least what the clock can tell.
const LEAST_SHARE_OF_FIXED_COST: f64 = 0.25;
const LEAST_SECONDS: f64 = 1e-7;

#[derive(Clone, Copy)]
pub enum Timing {
    /// One call of each size.
    Rough,
    /// The least of several calls.
    Careful,
}

pub struct Series {
    pub probe: Probe,
    pub tests: Vec<Test>,
    sizes: Vec<usize>,
    /// For the tests that were finished.
    pub times: Vec<Duration>,
    /// The limit that the next one ran into.
    pub stop: Option<Failure>,
}

impl Series {
    pub fn measure(attempt: Attempt, probe: &Probe, timing: Timing) -> Result<Self> {
        let cases = (probe.cases)(&mut Rng::new(0));
        let tests: Vec<_> =
            cases.into_iter().map(|case| Test::new(attempt.problem, case)).collect();
        let calls: Vec<_> = tests.iter().collect();
        let outcome = match timing {
            Timing::Rough => attempt.program.run(Mode::Check, PROBE_LIMIT, &calls)?,
            Timing::Careful => attempt.program.time(Mode::Check, PROBE_LIMIT, &calls)?,
        };
        // The verdict comes from the suite alone, so any other failure only ends the series.
        let stop = outcome.failure.filter(Failure::is_an_overrun);
        let sizes = tests.iter().map(|test| attempt.problem.domain.size(&test.case)).collect();
        Ok(Self { probe: probe.clone(), tests, sizes, times: outcome.times, stop })
    }

    /// A cube may stand out from an attempt's other costs only at the last size. So a series that is
    /// steeper than a square gets more time for the size at which it stopped.
    pub fn extend_if_steep(&mut self, attempt: Attempt) -> Result<()> {
        if self.stop != Some(Failure::OutOfTime) || self.power() < STEEPER_THAN_A_SQUARE {
            return Ok(());
        }
        let next = &self.tests[self.times.len()];
        if let [time] = attempt.program.run(Mode::Check, TIME_LIMIT, &[next])?.times[..] {
            self.times.push(time);
            self.stop = None;
        }
        Ok(())
    }

    /// None if the times follow no clear law.
    pub fn growth(&self) -> Option<Growth> {
        let (base, last) = self.last_rise()?;
        if self.slope(base, last) > STEEPEST_POLYNOMIAL {
            // An exponential time soon meets a limit. A jump without that is a single slow size.
            return if self.stop.is_some() { Some(Growth::Exponential) } else { None };
        }
        if self.stops_far_too_soon() {
            return None;
        }
        let growth = Growth::of_power(self.power())?;
        if growth > Growth::Linear && !self.probe.reaches_full_size {
            return None;
        }
        Some(growth)
    }

    /// In seconds.
    pub fn predict(&self, size: usize) -> f64 {
        let Some((_, last)) = self.last_rise() else { return 0.0 };
        let ratio = size as f64 / self.sizes[last] as f64;
        self.times[last].as_secs_f64() * ratio.powf(self.power())
    }

    /// The smallest case that should take well over the limit.
    pub fn hopeless_case(&self) -> Option<&Case> {
        let far_too_long = LEEWAY * TIME_LIMIT.as_secs_f64();
        let mut unfinished = self.times.len()..self.tests.len();
        let hopeless = unfinished.find(|&i| self.predict(self.sizes[i]) > far_too_long)?;
        Some(&self.tests[hopeless].case)
    }

    /// The power of the size that the time follows.
    pub fn power(&self) -> f64 {
        let power = self.median_slope(FEWEST_POINTS);
        if power <= STEEP_POWER {
            return power;
        }
        // A square is as steep as a cube for a size or two, where it outgrows a cache, and more
        // points show that. A true cube stops early, and its small sizes are mostly other costs.
        let stopped_early = self.times.len() < self.tests.len();
        self.median_slope(if stopped_early { FEWEST_POINTS - 1 } else { FEWEST_POINTS + 1 })
    }

    /// Between every two of the last points. One noisy time does not move it.
    fn median_slope(&self, points: usize) -> f64 {
        let Some((base, last)) = self.last_rise() else { return 0.0 };
        let first = base.min(self.times.len().saturating_sub(points));
        let mut slopes = Vec::new();
        for from in first..last {
            for to in from + 1..=last {
                slopes.push(self.slope(from, to));
            }
        }
        slopes.sort_by(f64::total_cmp);
        slopes[slopes.len() / 2]
    }

    /// A time-out long before the curve leads to one is something that one size sets off.
    fn stops_far_too_soon(&self) -> bool {
        if self.stop != Some(Failure::OutOfTime) {
            return false;
        }
        self.predict(self.sizes[self.times.len()]) * LEEWAY < PROBE_LIMIT.as_secs_f64()
    }

    /// The points between which the time last rose by `LEAST_RISE`.
    fn last_rise(&self) -> Option<(usize, usize)> {
        let last = self.times.len().checked_sub(1)?;
        let base =
            (0..last).rev().find(|&i| self.own_cost(i) * LEAST_RISE <= self.own_cost(last))?;
        Some((base, last))
    }

    /// The power of the size that the time follows between two points.
    fn slope(&self, from: usize, to: usize) -> f64 {
        let size = |i: usize| self.sizes[i] as f64;
        (self.own_cost(to) / self.own_cost(from)).ln() / (size(to) / size(from)).ln()
    }

    /// In seconds, above whatever every call costs.
    fn own_cost(&self, point: usize) -> f64 {
        let fixed = self.times.iter().min().map_or(0.0, Duration::as_secs_f64);
        let own = self.times[point].as_secs_f64() - fixed;
        own.max(fixed * LEAST_SHARE_OF_FIXED_COST).max(LEAST_SECONDS)
    }
}
