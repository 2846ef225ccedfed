//! Finds out what it can about a failing test, by running a few cases at a time in new processes.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::growth::{Diagnosis, Racers};
use super::run::{Failure, Prints, Run, Settings, JUDGING};
use super::series::Growth;
use super::shrink::shrink;
use super::suite::{Group, Kind, Suite, Test};
use super::threads::both;
use crate::case::Case;
use crate::error::Result;
use crate::output::terminal::Progress;

/// A wrong answer that depends on a `HashMap`'s order shows only now and then.
const REPLAYS: usize = 20;
/// A smaller case that runs longer than this is no simpler.
const SHRINKING: Settings = Settings { limit_millis: 250, ..JUDGING };
/// A time-out that ends within this is a near miss.
pub const PATIENT: Settings = Settings { limit_millis: 2500, ..JUDGING };

pub struct Failed {
    /// The test that failed first, its group, and its case.
    pub index: usize,
    pub group: Group,
    pub original: Case,
    /// The case to show, which may be a smaller one, and how it fails.
    pub case: Case,
    pub failure: Failure,
    /// For a panic, the line in the user's file.
    pub user_place: Option<String>,
    /// Whether shrinking stopped before it had tried every cut.
    pub out_of_tries: bool,
    pub recurrence: Recurrence,
    /// How long a time-out takes when it is left to finish.
    pub near_miss: Option<Duration>,
    pub diagnosis: Option<Diagnosis>,
    pub prints: String,
}

/// When a case fails in a process of its own.
#[derive(Clone, PartialEq)]
pub enum Recurrence {
    Always,
    Sometimes,
    WhenRepeated,
    After(Case),
    /// Only in the batch, as far as we could find.
    Never,
}

impl Recurrence {
    /// The calls that make `case` fail.
    pub fn calls(&self, case: &Case) -> Vec<Case> {
        self.call_before(case).into_iter().chain([case.clone()]).collect()
    }

    fn call_before(&self, case: &Case) -> Option<Case> {
        match self {
            Self::WhenRepeated => Some(case.clone()),
            Self::After(earlier) => Some(earlier.clone()),
            _ => None,
        }
    }
}

impl Failed {
    pub fn is_a_lone_time_out(&self) -> bool {
        self.failure == Failure::OutOfTime && self.recurrence == Recurrence::Never
    }

    /// An exponential time may pass the limit only just on its first test, and not on a replay.
    pub fn surer_case(&self) -> Option<&Case> {
        let Some(Diagnosis::Measured(curve)) = &self.diagnosis else { return None };
        let is_needed = self.failure == Failure::OutOfTime && curve.growth == Growth::Exponential;
        curve.hopeless_case.as_ref().filter(|_| is_needed)
    }
}

pub struct Inquiry<'i> {
    pub racers: Racers<'i>,
    pub suite: &'i Suite,
    pub progress: &'i Progress,
}

impl Inquiry<'_> {
    pub fn explain(&self, index: usize, failure: Failure) -> Result<Failed> {
        let case = &self.suite.tests[index].case;
        let mut failed = Failed {
            index,
            group: self.suite.group_of(index).clone(),
            original: case.clone(),
            case: case.clone(),
            failure,
            user_place: None,
            out_of_tries: false,
            recurrence: Recurrence::Always,
            near_miss: None,
            diagnosis: None,
            prints: String::new(),
        };
        self.progress.show("replaying the failing test");
        match failed.failure {
            Failure::Wrong(_) | Failure::Panic { .. } => self.simplify(&mut failed)?,
            Failure::OutOfTime | Failure::OutOfMemory => self.measure(&mut failed)?,
            _ => {}
        }
        self.listen(&mut failed)?;
        Ok(failed)
    }

    fn simplify(&self, failed: &mut Failed) -> Result<()> {
        let problem = self.racers.problem;
        failed.recurrence = self.recurrence(failed.index, &failed.failure)?;
        if failed.group.kind == Kind::Given || failed.recurrence == Recurrence::Never {
            return Ok(());
        }
        let repeats = if failed.recurrence == Recurrence::Sometimes { REPLAYS / 4 } else { 1 };
        let shrunk = shrink(problem, failed.case.clone(), failed.failure.clone(), |test| {
            let size = problem.family.describe(&test.case);
            self.progress.show(&format!("shrinking: trying {size}"));
            let replay = |_| self.fails(SHRINKING, test, &failed.recurrence).transpose();
            (0..repeats).find_map(replay).transpose()
        })?;
        (failed.case, failed.failure) = (shrunk.case, shrunk.failure);
        failed.out_of_tries = shrunk.out_of_tries;
        Ok(())
    }

    fn measure(&self, failed: &mut Failed) -> Result<()> {
        self.progress.show("measuring how the time grows");
        let (racers, test) = (self.racers, &self.suite.tests[failed.index]);
        let (began, grown) = (Instant::now(), OnceLock::new());
        let grow = || {
            grown.get_or_init(|| racers.explain_limit(&failed.group, &test.case, &failed.failure))
        };
        let is_within_the_limit = |time: Duration| time.as_millis() < JUDGING.limit_millis as u128;
        // An exponential time is no near miss, so it is followed only until it recurs.
        let mut go_on = |_: &Run| {
            let explodes =
                matches!(grown.get(), Some(Ok(diagnosis)) if Diagnosis::is_exponential(diagnosis));
            !explodes || is_within_the_limit(began.elapsed())
        };
        let mut replay = || racers.attempt.run_while(PATIENT, &[test], Prints::Discard, &mut go_on);
        let replay = if test.case.is_tiny() { replay()? } else { both(replay, grow).0? };

        let time = replay.times.first().copied();
        let diagnosis = if time.is_some_and(is_within_the_limit) {
            failed.recurrence = Recurrence::Never;
            Diagnosis::Unsettled
        } else if test.case.is_tiny() && replay.failure.as_ref().is_some_and(Failure::is_a_limit) {
            racers.explain_tiny(test, &failed.failure)?
        } else {
            failed.near_miss = time;
            grow();
            grown.into_inner().expect("it has just been set")?
        };
        failed.diagnosis = Some(diagnosis);
        Ok(())
    }

    /// One more run collects the prints, a panic's backtrace, and the runtime's word on a crash.
    fn listen(&self, failed: &mut Failed) -> Result<()> {
        const GLIMPSE: Duration = Duration::from_millis(50);
        let calls = failed.recurrence.calls(&failed.case).into_iter();
        let tests: Vec<_> = calls.map(|case| Test::new(self.racers.problem, case)).collect();
        let tests: Vec<_> = tests.iter().collect();
        let (attempt, is_a_limit) = (self.racers.attempt, failed.failure.is_a_limit());
        let limit_millis = if is_a_limit { GLIMPSE.as_millis() as usize } else { 5000 };
        let settings = Settings { backtrace: true, limit_millis, ..JUDGING };
        let mut go_on = |run: &Run| !is_a_limit || run.asleep < GLIMPSE;
        let replay = attempt.run_while(settings, &tests, Prints::Keep, &mut go_on)?;
        failed.prints = replay.prints;
        match replay.failure {
            _ if is_a_limit => {}
            Some(again) if failed.failure.is_like(&again) => failed.failure = again,
            None if failed.recurrence == Recurrence::Always => {
                failed.recurrence = Recurrence::Never
            }
            _ => {}
        }
        if let Failure::Panic { place, backtrace, .. } = &failed.failure {
            failed.user_place = attempt.user_place(place, backtrace);
        }
        Ok(())
    }

    fn recurrence(&self, index: usize, failure: &Failure) -> Result<Recurrence> {
        let test = &self.suite.tests[index];
        let recurs = |recurrence: &Recurrence| -> Result<bool> {
            let again = self.fails(JUDGING, test, recurrence)?;
            Ok(again.is_some_and(|again| failure.is_like(&again)))
        };
        // Large cases may be slow, and a few runs of one give chance many more choices to show in.
        let replays = if test.case.strings().concat().len() > 1000 { 3 } else { REPLAYS };
        let alone: Vec<_> =
            (0..replays).map(|_| recurs(&Recurrence::Always)).collect::<Result<_>>()?;
        match (alone.contains(&true), alone.contains(&false)) {
            (true, false) => return Ok(Recurrence::Always),
            (true, true) => return Ok(Recurrence::Sometimes),
            _ => {}
        }
        let previous = self.suite.tests[..index].last().map(|test| test.case.clone());
        let after_previous = previous.map(Recurrence::After);
        for recurrence in [Recurrence::WhenRepeated].into_iter().chain(after_previous) {
            if recurs(&recurrence)? {
                return Ok(recurrence);
            }
        }
        Ok(Recurrence::Never)
    }

    /// A failure of the call before `test` does not count.
    fn fails(&self, settings: Settings, test: &Test, when: &Recurrence) -> Result<Option<Failure>> {
        let before = when.call_before(&test.case).map(|case| Test::new(self.racers.problem, case));
        let calls: Vec<_> = before.iter().chain([test]).collect();
        let run = self.racers.attempt.run(settings, &calls, Prints::Discard)?;
        Ok(run.failure.filter(|_| run.times.len() == calls.len() - 1))
    }
}
