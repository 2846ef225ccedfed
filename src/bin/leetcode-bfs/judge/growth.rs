//! Times an attempt on a few shapes at growing sizes, to tell how its cost grows.

use std::time::Duration;

use super::compile::Workshop;
use super::run::{Failure, Prints, Program, Settings, JUDGING};
use super::series::{Growth, Series, LEEWAY, PROBING};
use super::suite::{Group, Test};
use crate::case::Case;
use crate::error::{Error, Result};
use crate::families::Probe;
use crate::generate::Rng;
use crate::problems::Problem;

pub enum Diagnosis {
    /// A tiny input does not end. With the interview answer's time on it.
    Endless(Duration),
    /// Even the simplest input runs out of memory.
    AlwaysTooBig,
    /// Its growth is unclear if no shape accounts for the failure.
    Measured(Curve),
    Unsettled,
}

impl Diagnosis {
    pub fn is_exponential(&self) -> bool {
        matches!(self, Self::Measured(curve) if curve.growth == Growth::Exponential)
    }
}

pub struct Curve {
    pub growth: Growth,
    pub probe: Probe,
    /// Where the same attempt was linear.
    pub contrast: Option<&'static str>,
    /// The sizes that it finished, then the first that it did not, if any.
    pub points: Vec<Point>,
    pub hopeless_case: Option<Case>,
}

pub struct Point {
    pub case: Case,
    pub attempt: std::result::Result<Duration, Failure>,
    pub interview: Duration,
}

#[derive(Clone, Copy)]
pub struct Racers<'r> {
    pub problem: &'r Problem,
    pub attempt: &'r Program,
    pub workshop: &'r Workshop<'r>,
}

#[derive(Clone, Copy)]
enum Care {
    Once,
    Repeated,
}

impl Racers<'_> {
    /// For a tiny input that runs into a limit.
    pub fn explain_tiny(&self, test: &Test, failure: &Failure) -> Result<Diagnosis> {
        if *failure == Failure::OutOfMemory {
            let family = self.problem.family;
            let mut sample = family.cases_in(&family.syntax().sample);
            let simplest = Test::new(self.problem, sample.remove(0));
            let run = self.attempt.run(JUDGING, &[&simplest], Prints::Discard)?;
            if run.failure == Some(Failure::OutOfMemory) {
                return Ok(Diagnosis::AlwaysTooBig);
            }
        }
        Ok(Diagnosis::Endless(self.interview_times(&[test])?[0]))
    }

    pub fn explain_limit(
        &self,
        group: &Group,
        case: &Case,
        failure: &Failure,
    ) -> Result<Diagnosis> {
        let limit = JUDGING.limit_millis as f64 / 1000.0;
        let explains = |series: &Series, growth| {
            // All code is linear on some shape, so that must come nearer to count.
            let leeway = if growth == Growth::Linear { LEEWAY / 3.0 } else { LEEWAY };
            let is_slow_enough = series.predict(case.size()) * leeway > limit;
            match (growth, failure) {
                (Growth::Exponential, _) => true,
                // Memory that is never touched takes no time, however it grows.
                (Growth::Linear, Failure::OutOfMemory) => false,
                (_, Failure::OutOfMemory) => {
                    is_slow_enough || series.stop.as_ref() == Some(failure)
                }
                _ => is_slow_enough,
            }
        };
        let mut all: Vec<Series> = Vec::new();
        for probe in self.probes(group) {
            let measure = || self.measure(probe, Care::Repeated);
            let is_quadratic = |series: &Series| series.growth() == Growth::Quadratic;
            let mut series = measure()?;
            // A busy spell can bend a line into a curve, so the first curve is best of three.
            let is_first_curve = is_quadratic(&series) && !all.iter().any(is_quadratic);
            if is_first_curve && !is_quadratic(&measure()?) {
                series = measure()?;
            }
            let explodes = series.growth() == Growth::Exponential;
            all.push(series);
            if explodes {
                break;
            }
        }
        if all.iter().all(|series| series.times.is_empty()) {
            return Ok(Diagnosis::Unsettled);
        }
        self.curve(all, explains).map(Diagnosis::Measured)
    }

    /// A shape on which the time is quadratic or worse, and passes `least`.
    pub fn worst_curve(&self, group: &Group, least: Duration) -> Result<Option<Curve>> {
        let is_bad = |series: &Series, growth| {
            growth >= Growth::Quadratic
                && (series.stop.is_some() || series.times.last() > Some(&least))
        };
        // One call of each size is enough to clear most attempts, but not to accuse one.
        let mut all = Vec::new();
        for care in [Care::Once, Care::Repeated] {
            let probes = self.probes(group).filter(|probe| probe.if_quadratic.is_some());
            all = probes.map(|probe| self.measure(probe, care)).collect::<Result<_>>()?;
            if !all.iter().any(|series| is_bad(series, series.growth())) {
                return Ok(None);
            }
        }
        self.curve(all, is_bad).map(Some)
    }

    fn probes<'p>(&'p self, group: &'p Group) -> impl Iterator<Item = &'p Probe> {
        self.problem.probes.iter().chain(&group.probe)
    }

    fn measure(&self, probe: &Probe, care: Care) -> Result<Series> {
        let cases = (probe.cases)(&mut Rng::new(0));
        let tests: Vec<_> = cases.into_iter().map(|case| Test::new(self.problem, case)).collect();
        let run = match care {
            Care::Once => self.attempt.run(PROBING, &Vec::from_iter(&tests), Prints::Discard)?,
            Care::Repeated => self.attempt.time(PROBING, &Vec::from_iter(&tests))?,
        };
        let stop = run.failure.filter(|it| matches!(it, Failure::OutOfTime | Failure::OutOfMemory));
        Ok(Series { probe: probe.clone(), tests, times: run.times, stop })
    }

    /// The first series with the worst growth that `counts`. Failing that, the slowest, as unclear.
    fn curve(
        &self,
        mut all: Vec<Series>,
        counts: impl Fn(&Series, Growth) -> bool,
    ) -> Result<Curve> {
        let counted = |series: &Series| match series.growth() {
            growth if counts(series, growth) => growth,
            _ => Growth::Unclear,
        };
        let growth = all.iter().map(counted).max().unwrap_or(Growth::Unclear);
        let linear = all.iter().find(|series| series.growth() == Growth::Linear);
        let contrast = linear.filter(|_| growth > Growth::Linear).map(|series| series.probe.place);
        if growth == Growth::Unclear {
            all.sort_by_key(|series| (series.stop.is_some(), series.times.last().copied()));
        } else {
            all.reverse();
            all.retain(|series| counted(series) == growth);
        }

        let series = all.pop().expect("a problem has probes");
        let hopeless_case = series.hopeless_case().cloned();
        let Series { probe, mut tests, times, stop } = series;
        let attempt: Vec<_> = times.into_iter().map(Ok).chain(stop.map(Err)).collect();
        tests.truncate(attempt.len());
        let interview = self.interview_times(&Vec::from_iter(&tests))?;
        let mut points = Vec::new();
        for ((test, attempt), interview) in tests.into_iter().zip(attempt).zip(interview) {
            points.push(Point { case: test.case, attempt, interview });
        }
        Ok(Curve { growth, probe, contrast, points, hopeless_case })
    }

    pub fn interview_times(&self, tests: &[&Test]) -> Result<Vec<Duration>> {
        let settings = Settings { limit_millis: 60_000, ..JUDGING };
        let run = self.workshop.interview_answer()?.time(settings, tests)?;
        match run.failure {
            None => Ok(run.times),
            Some(failure) => Err(Error::new(format!("the interview answer failed: {failure:?}"))),
        }
    }
}
