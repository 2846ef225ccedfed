//! An attempt's times on one shape, and the law that they follow.

use std::time::Duration;

use super::run::{Failure, Settings, JUDGING};
use super::suite::Test;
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
        let Some(slope) = self.slope() else { return Growth::Unclear };
        // A sudden stop or jump after a gentle curve is no growth, but something that one size sets off.
        let is_cliff = self.stop == Some(Failure::OutOfTime) && {
            let expected = self.predict(self.tests[self.times.len()].case.size());
            expected * LEEWAY < PROBING.limit_millis as f64 / 1000.0
        };
        match slope {
            _ if slope > 4.0 && self.stop.is_some() => Growth::Exponential,
            _ if slope > 4.0 || is_cliff => Growth::Unclear,
            _ if slope > 1.55 && self.probe.if_quadratic.is_some() => Growth::Quadratic,
            _ if slope < 1.3 => Growth::Linear,
            _ => Growth::Unclear,
        }
    }

    /// The power of the size that the last stretch of times follows, above any fixed cost.
    fn slope(&self) -> Option<f64> {
        let fixed = self.times.iter().min()?.as_secs_f64();
        let above = |i: usize| (self.times[i].as_secs_f64() - fixed).max(fixed / 4.0).max(1e-7);
        let last = self.times.len() - 1;
        let base = (0..last).rev().find(|&i| above(i) * SPAN <= above(last))?;
        let size = |i: usize| self.tests[i].case.size() as f64;
        Some((above(last) / above(base)).ln() / (size(last) / size(base)).ln())
    }

    /// In seconds.
    pub fn predict(&self, size: usize) -> f64 {
        let (Some(slope), Some(time)) = (self.slope(), self.times.last()) else { return 0.0 };
        let last_size = self.tests[self.times.len() - 1].case.size();
        time.as_secs_f64() * (size as f64 / last_size as f64).powf(slope)
    }
}
