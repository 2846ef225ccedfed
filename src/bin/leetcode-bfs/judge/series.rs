//! An attempt's times on one shape, and the law that they follow.

use std::time::Duration;

use super::run::{Failure, Settings, JUDGING};
use super::suite::Test;
use crate::case::Case;
use crate::families::Probe;

/// A shape stops growing when a call takes this long.
pub const PROBING: Settings = Settings { limit_millis: 150, ..JUDGING };
/// A slope is taken between two times that are at least this far apart.
const SPAN: f64 = 8.0;
/// A curve explains a time-out only if it comes within this factor of the limit.
pub const LEEWAY: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Growth {
    Unclear,
    Linear,
    /// Or worse, but polynomial.
    Quadratic,
    Exponential,
}

pub struct Series {
    pub probe: Probe,
    pub tests: Vec<Test>,
    /// For the tests that were finished.
    pub times: Vec<Duration>,
    /// The limit that the next one ran into.
    pub stop: Option<Failure>,
}

impl Series {
    pub fn growth(&self) -> Growth {
        let Some((base, last)) = self.last_rise() else { return Growth::Unclear };
        // A sudden stop or jump after a gentle curve is something that one size sets off.
        let is_cliff = self.stop == Some(Failure::OutOfTime) && {
            let expected = self.predict(self.tests[last + 1].case.size());
            expected * LEEWAY < PROBING.limit_millis as f64 / 1000.0
        };
        match (self.slope(base, last) > 4.0, self.power()) {
            (true, _) if self.stop.is_some() => Growth::Exponential,
            (false, power) if !is_cliff && power < 1.25 => Growth::Linear,
            (false, power) if !is_cliff && power > 1.42 && self.probe.if_quadratic.is_some() => {
                Growth::Quadratic
            }
            _ => Growth::Unclear,
        }
    }

    /// In seconds.
    pub fn predict(&self, size: usize) -> f64 {
        let Some((_, last)) = self.last_rise() else { return 0.0 };
        let ratio = size as f64 / self.tests[last].case.size() as f64;
        self.times[last].as_secs_f64() * ratio.powf(self.power())
    }

    /// The smallest case that should take well over the limit.
    pub fn hopeless_case(&self) -> Option<&Case> {
        let far_too_long = LEEWAY * JUDGING.limit_millis as f64 / 1000.0;
        let mut unfinished = self.tests[self.times.len()..].iter().map(|test| &test.case);
        unfinished.find(|case| self.predict(case.size()) > far_too_long)
    }

    /// The points between which the time last rose by `SPAN`.
    fn last_rise(&self) -> Option<(usize, usize)> {
        let last = self.times.len().checked_sub(1)?;
        let base = (0..last).rev().find(|&i| self.own_cost(i) * SPAN <= self.own_cost(last))?;
        Some((base, last))
    }

    /// The median slope between the last few points, which one noisy time does not move.
    fn power(&self) -> f64 {
        let Some((base, last)) = self.last_rise() else { return 0.0 };
        let first = base.min(last.saturating_sub(3));
        let pairs = (first..last).flat_map(|from| (from + 1..=last).map(move |to| (from, to)));
        let mut slopes: Vec<_> = pairs.map(|(from, to)| self.slope(from, to)).collect();
        slopes.sort_by(f64::total_cmp);
        slopes[slopes.len() / 2]
    }

    /// The power of the size that the time follows between two points.
    fn slope(&self, from: usize, to: usize) -> f64 {
        let size = |i: usize| self.tests[i].case.size() as f64;
        (self.own_cost(to) / self.own_cost(from)).ln() / (size(to) / size(from)).ln()
    }

    /// In seconds, above whatever every call costs.
    fn own_cost(&self, point: usize) -> f64 {
        let fixed = self.times.iter().min().map_or(0.0, Duration::as_secs_f64);
        (self.times[point].as_secs_f64() - fixed).max(fixed / 4.0).max(1e-7)
    }
}
