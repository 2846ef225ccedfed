//! The law that an attempt's times follow.
//!
//! If 100 cells take 1 ms and 200 cells take 4 ms, the time follows the size to the *power* 2. That
//! is also the *slope* between those two points, on a chart with logarithmic axes.

use std::time::Duration;

use crate::judge::run::{Failure, TIME_LIMIT};

/// A shape stops growing when a call takes this long.
pub const PROBE_LIMIT: Duration = Duration::from_millis(150);
/// A call that takes this long is slow enough to be worth a note, and to be sampled.
pub const NOTICEABLE: Duration = Duration::from_millis(20);
/// An Accepted gets a note from this power up. A search that scans its queue at each step has 1.5.
const LOWEST_NOTED_POWER: f64 = 1.42;

/// Caches and noise bend a straight line up to this power, at which twice the size takes 2.4 times
/// as long.
const HIGHEST_LINEAR: f64 = 1.25;
/// At this power, twice the size takes 3.4 times as long.
const LOWEST_QUADRATIC: f64 = 1.75;
/// No search here nests more than three loops over its input, so a steeper rise is exponential.
const STEEPEST_POLYNOMIAL: f64 = 4.0;
/// A prediction is trusted only to within this factor.
const LEEWAY: f64 = 8.0;
/// All code is linear on some shape, so a straight line must come nearer to the limit to count.
const LINEAR_LEEWAY: f64 = LEEWAY / 3.0;
/// A slope is taken between two times that are at least this factor apart.
const LEAST_RISE: f64 = 8.0;
/// An exponential time is steep over a rise of this factor. A shorter jump may come from the shape.
const LONG_RISE: f64 = 64.0;
/// The power is taken from at least this many of the last points.
const FEWEST_POINTS: usize = 4;
/// A time that is barely above the quickest is mostly noise. It counts as at least this share of
/// the quickest, and as at least what the clock can tell.
const LEAST_SHARE_OF_FIXED_COST: f64 = 0.25;
const LEAST_SECONDS: f64 = 1e-7;

/// The laws are in order, from the mildest to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Growth {
    Linear,
    /// The power lies between those of its two neighbours here, and has no name.
    Between,
    QuadraticOrWorse,
    Exponential,
}

/// An attempt's times on one shape.
pub struct Series {
    pub sizes: Vec<usize>,
    /// The times of the sizes that it finished.
    pub times: Vec<Duration>,
    /// The limit that the next size ran into.
    pub stop: Option<Failure>,
}

pub fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_unstable_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

impl Series {
    /// There is none if the times follow no clear law.
    pub fn growth(&self) -> Option<Growth> {
        let is_steep = |(base, last)| self.slope(base, last) > STEEPEST_POLYNOMIAL;
        if is_steep(self.last_rise(LEAST_RISE)?) {
            // An exponential time soon meets a limit. A jump without that is a single slow size.
            self.stop.as_ref()?;
            if self.last_rise(LONG_RISE).is_some_and(is_steep) {
                return Some(Growth::Exponential);
            }
        }
        if self.stops_far_too_soon() {
            return None;
        }
        Some(match self.power() {
            power if power < HIGHEST_LINEAR => Growth::Linear,
            power if power < LOWEST_QUADRATIC => Growth::Between,
            _ => Growth::QuadraticOrWorse,
        })
    }

    /// This is the median slope between every two of the last points, so that one noisy time does
    /// not move it.
    pub fn power(&self) -> f64 {
        let Some((base, last)) = self.last_rise(LEAST_RISE) else { return 0.0 };
        let first = base.min(self.times.len().saturating_sub(FEWEST_POINTS));
        let mut slopes = Vec::new();
        for from in first..last {
            for to in from + 1..=last {
                slopes.push(self.slope(from, to));
            }
        }
        median(slopes)
    }

    /// Whether the times lead to that failure at this size.
    pub fn accounts_for(&self, failure: &Failure, size: usize) -> bool {
        let comes_within = |leeway| self.seconds_at(size) * leeway > TIME_LIMIT.as_secs_f64();
        match (self.growth(), failure) {
            (None, _) => false,
            (Some(Growth::Exponential), _) => true,
            // Memory that is never touched takes no time, however it grows.
            (Some(Growth::Linear), Failure::OutOfMemory) => false,
            (Some(Growth::Linear), _) => comes_within(LINEAR_LEEWAY),
            (_, Failure::OutOfMemory) => {
                comes_within(LEEWAY) || self.stop.as_ref() == Some(failure)
            }
            _ => comes_within(LEEWAY),
        }
    }

    /// Whether the times of an accepted attempt are noticeable, and clearly worse than linear.
    pub fn is_worth_a_note(&self) -> bool {
        let is_noticeable = self.stop.is_some() || self.times.last() > Some(&NOTICEABLE);
        is_noticeable && self.growth().is_some() && self.power() > LOWEST_NOTED_POWER
    }

    /// The index of the smallest size that should take well over the limit.
    pub fn first_hopeless(&self) -> Option<usize> {
        let far_too_long = LEEWAY * TIME_LIMIT.as_secs_f64();
        let mut unfinished = self.times.len()..self.sizes.len();
        unfinished.find(|&i| self.seconds_at(self.sizes[i]) > far_too_long)
    }

    fn seconds_at(&self, size: usize) -> f64 {
        let Some((_, last)) = self.last_rise(LEAST_RISE) else { return 0.0 };
        let ratio = size as f64 / self.sizes[last] as f64;
        self.times[last].as_secs_f64() * ratio.powf(self.power())
    }

    /// A time-out long before the curve leads to one is something that one size sets off.
    fn stops_far_too_soon(&self) -> bool {
        if self.stop != Some(Failure::OutOfTime) {
            return false;
        }
        self.seconds_at(self.sizes[self.times.len()]) * LEEWAY < PROBE_LIMIT.as_secs_f64()
    }

    /// The points between which the time last rose by this factor.
    fn last_rise(&self, factor: f64) -> Option<(usize, usize)> {
        let last = self.times.len().checked_sub(1)?;
        let base = (0..last).rev().find(|&i| self.own_cost(i) * factor <= self.own_cost(last))?;
        Some((base, last))
    }

    fn slope(&self, from: usize, to: usize) -> f64 {
        let size = |i: usize| self.sizes[i] as f64;
        (self.own_cost(to) / self.own_cost(from)).ln() / (size(to) / size(from)).ln()
    }

    /// The seconds that a call takes above whatever every call costs.
    fn own_cost(&self, point: usize) -> f64 {
        let fixed = self.times.iter().min().map_or(0.0, Duration::as_secs_f64);
        let own = self.times[point].as_secs_f64() - fixed;
        own.max(fixed * LEAST_SHARE_OF_FIXED_COST).max(LEAST_SECONDS)
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::Failure::{OutOfMemory, OutOfTime};
    use super::Growth::{Between, Exponential, Linear, QuadraticOrWorse};
    use super::*;

    const SIZES: [usize; 14] =
        [9, 16, 25, 36, 49, 64, 100, 400, 1250, 2500, 5000, 10_000, 20_000, 40_000];

    /// The series of an attempt whose nanoseconds are this function of the size.
    fn series(nanos: impl Fn(f64) -> f64) -> Series {
        let all = SIZES.iter().map(|&size| Duration::from_nanos(nanos(size as f64) as u64));
        let times: Vec<_> = all.take_while(|&time| time < PROBE_LIMIT).collect();
        let stop = (times.len() < SIZES.len()).then_some(OutOfTime);
        Series { sizes: SIZES.to_vec(), times, stop }
    }

    #[test]
    fn each_power_is_found_and_named() {
        for (power, growth) in [
            (1.0, Linear),
            (1.5, Between),
            (1.65, Between),
            (2.0, QuadraticOrWorse),
            (3.0, QuadraticOrWorse),
        ] {
            let series = series(|n| 2.0 * n.powf(power));
            assert_eq!(series.growth(), Some(growth), "{power}");
            assert!((series.power() - power).abs() < 0.02, "{power}: {}", series.power());
        }
    }

    #[test]
    fn other_costs_do_not_hide_the_law() {
        assert_eq!(series(|n| 50.0 * n * n.log2()).growth(), Some(Linear));
        assert_eq!(series(|n| 5e6 + 2000.0 * n).growth(), Some(Linear));
        assert_eq!(series(|n| 5e6 + 100.0 * n + n * n).growth(), Some(QuadraticOrWorse));
    }

    #[test]
    fn one_noisy_time_does_not_change_the_law() {
        for noisy in SIZES {
            let noise = |n| if n == noisy as f64 { 1.6 } else { 1.0 };
            assert_eq!(series(|n| 100.0 * n * noise(n)).growth(), Some(Linear), "{noisy}");
            let square = series(|n| n * n * noise(n));
            assert_eq!(square.growth(), Some(QuadraticOrWorse), "{noisy}");
        }
    }

    #[test]
    fn a_time_that_explodes_is_exponential_and_has_a_hopeless_size() {
        let series = series(|n| 100.0 * 4_f64.powf(n.sqrt()));
        assert_eq!(series.growth(), Some(Exponential));
        assert_eq!(series.first_hopeless().map(|i| SIZES[i]), Some(400));
    }

    #[test]
    fn one_jump_does_not_make_a_square_exponential() {
        let series = series(|n| 8000.0 * n * n * if n >= 64.0 { 4.5 } else { 1.0 });
        assert_eq!(series.growth(), Some(QuadraticOrWorse));
    }

    #[test]
    fn a_flat_time_or_one_slow_size_has_no_law() {
        let slow_at_the_end = |nanos| series(|n| if n == 40_000.0 { nanos } else { n });
        assert_eq!(series(|_| 5e6).growth(), None);
        assert_eq!(series(|_| 5e9).growth(), None);
        assert_eq!(slow_at_the_end(1e8).growth(), None);
        assert_eq!(slow_at_the_end(1e10).growth(), None);
    }

    #[test]
    fn a_note_needs_a_noticeable_time_that_follows_a_steep_law() {
        assert!(series(|n| n * n).is_worth_a_note());
        assert!(series(|n| 10.0 * n.powf(1.5)).is_worth_a_note());
        assert!(!series(|n| 100.0 * n.powf(1.3)).is_worth_a_note());
        assert!(!series(|n| n * n / 200.0).is_worth_a_note());
    }

    #[test]
    fn a_law_accounts_only_for_a_failure_that_it_leads_to() {
        // The square takes 8 s on 90,000 and 1 ms on 1,000. The two lines take 1.8 s and 0.2 s.
        let square = series(|n| n * n);
        assert!(square.accounts_for(&OutOfTime, 90_000) && !square.accounts_for(&OutOfTime, 1000));
        assert!(series(|n| 20_000.0 * n).accounts_for(&OutOfTime, 90_000));
        assert!(!series(|n| 2000.0 * n).accounts_for(&OutOfTime, 90_000));
        assert!(!series(|n| 20_000.0 * n).accounts_for(&OutOfMemory, 90_000));
        assert!(Series { stop: Some(OutOfMemory), ..square }.accounts_for(&OutOfMemory, 1000));
    }
}
