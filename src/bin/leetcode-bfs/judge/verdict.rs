//! Judges a compiled attempt, and finds out what it can about a failure.

use std::time::{Duration, Instant};

use super::build::Program;
use super::process::{Failure, Prints, Run, JUDGING, TIMING};
use super::shrink::shrink;
use super::suite::{Kind, Suite, Test};
use super::wire::Settings;
use crate::case::Case;
use crate::error::Result;
use crate::output::terminal::Progress;
use crate::output::text::commas;
use crate::problems::Problem;

pub const ORDINARY_STACK_MIB: usize = 2;
/// Code that is slow to start may pass each of 75,000 tiny tests in time, and still take an hour.
/// So the rest of a group is skipped after this long.
const GROUP_BUDGET: Duration = Duration::from_secs(3);
/// A wrong answer that depends on a `HashMap`'s order shows only now and then.
const REPLAYS: usize = 20;
/// A smaller case that runs longer than this is no simpler.
const SHRINKING: Settings = Settings { limit_millis: 250, ..JUDGING };

pub enum Verdict {
    Accepted(Passed),
    Failed(Failed),
}

#[derive(Default)]
pub struct Passed {
    pub skipped: usize,
    /// For each large test, the attempt's time and then the interview answer's.
    pub times: Vec<Duration>,
    /// The first test that overflows an ordinary thread's stack.
    pub overflows_on: Option<usize>,
    pub prints: String,
}

pub struct Failed {
    /// The test that failed first.
    pub index: usize,
    /// The case to show, which may be a smaller one, and how it fails.
    pub case: Case,
    pub failure: Failure,
    /// Whether shrinking stopped before it had tried every cut.
    pub out_of_tries: bool,
    pub recurrence: Recurrence,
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
        match self {
            Self::WhenRepeated => vec![case.clone(); 2],
            Self::After(earlier) => vec![earlier.clone(), case.clone()],
            _ => vec![case.clone()],
        }
    }
}

pub struct Judge<'j> {
    pub problem: &'j Problem,
    pub program: &'j Program,
    pub suite: &'j Suite,
    pub progress: &'j Progress,
}

impl Judge<'_> {
    pub fn verdict(&self) -> Result<Verdict> {
        let Self { program, suite, .. } = self;
        let (mut passed, mut first) = (Passed::default(), 0);
        loop {
            let run = self.run_from(first)?;
            first += run.times.len();
            match run.failure {
                Some(failure) => return self.explain(first, failure),
                None if first == suite.tests.len() => break,
                None => passed.skipped += suite.group_of(first).tests.end - first,
            }
            first = suite.group_of(first).tests.end;
        }
        if suite.groups[0].kind == Kind::Given {
            passed.prints = program.run(JUDGING, &suite.tests, Prints::Keep, &mut |_| true)?.prints;
            return Ok(Verdict::Accepted(passed));
        }

        self.progress.show("timing the large tests");
        let large = &suite.tests[suite.large()];
        let race = |settings| program.run(settings, large, Prints::Discard, &mut |_| true);
        let last_test = |run: &Run| suite.large().start + run.times.len() / 2;
        // Timing on an ordinary thread's stack also shows whether that is enough.
        let mut run = race(Settings { stack_mib: ORDINARY_STACK_MIB, entrants: 2, ..TIMING })?;
        if let Some(Failure::Ended(_)) = run.failure {
            passed.overflows_on = Some(last_test(&run));
            run = race(Settings { entrants: 2, ..TIMING })?;
        }
        match run.failure.take() {
            Some(failure) => self.explain(last_test(&run), failure),
            None => Ok(Verdict::Accepted(Passed { times: run.times, ..passed })),
        }
    }

    /// Stops early in a group of small tests that has used up its time.
    fn run_from(&self, first: usize) -> Result<Run> {
        let total = commas(self.suite.tests.len());
        let (mut group_start, mut entered) = (first, Instant::now());
        self.program.run(JUDGING, &self.suite.tests[first..], Prints::Discard, &mut |done| {
            self.progress.show(&format!("test {} of {total}", commas(first + done + 1)));
            let group = self.suite.group_of(first + done);
            if group.tests.start != group_start {
                (group_start, entered) = (group.tests.start, Instant::now());
            }
            group.kind != Kind::Small || entered.elapsed() < GROUP_BUDGET
        })
    }

    fn explain(&self, index: usize, mut failure: Failure) -> Result<Verdict> {
        let mut case = self.suite.tests[index].case.clone();
        let (mut recurrence, mut out_of_tries) = (Recurrence::Always, false);
        self.progress.show("replaying the failing test");
        if matches!(failure, Failure::Wrong(_) | Failure::Panic { .. }) {
            recurrence = self.recurrence(index, &failure)?;
            if self.suite.group_of(index).kind != Kind::Given && recurrence != Recurrence::Never {
                let repeats = if recurrence == Recurrence::Sometimes { REPLAYS / 4 } else { 1 };
                let shrunk = shrink(self.problem, case, failure, |case| {
                    let size = self.problem.family.describe(case);
                    self.progress.show(&format!("shrinking: trying {size}"));
                    let calls = recurrence.calls(case);
                    let failure = |_| self.last_fails(SHRINKING, &calls).transpose();
                    (0..repeats).find_map(failure).transpose()
                })?;
                (case, failure, out_of_tries) = (shrunk.case, shrunk.failure, shrunk.out_of_tries);
            }
        }

        // One more run collects the prints, a panic's backtrace, and the runtime's word on a crash.
        let limit_millis = JUDGING.limit_millis * if failure == Failure::OutOfTime { 1 } else { 5 };
        let settings = Settings { backtrace: true, limit_millis, ..JUDGING };
        let replay = self.replay(settings, &recurrence.calls(&case), Prints::Keep)?;
        match replay.failure {
            Some(again) if failure.is_like(&again) => failure = again,
            None if recurrence == Recurrence::Always => recurrence = Recurrence::Never,
            _ => {}
        }
        let prints = replay.prints;
        Ok(Verdict::Failed(Failed { index, case, failure, out_of_tries, recurrence, prints }))
    }

    fn recurrence(&self, index: usize, failure: &Failure) -> Result<Recurrence> {
        let case = &self.suite.tests[index].case;
        let recurs = |recurrence: &Recurrence| -> Result<bool> {
            let again = self.last_fails(JUDGING, &recurrence.calls(case))?;
            Ok(again.is_some_and(|again| failure.is_like(&again)))
        };
        // Large cases may be slow, and a few runs of one give chance many more choices to show in.
        let replays = if case.strings().concat().len() > 1000 { 3 } else { REPLAYS };
        let alone =
            (0..replays).map(|_| recurs(&Recurrence::Always)).collect::<Result<Vec<_>>>()?;
        if alone.contains(&true) {
            return Ok(if alone.contains(&false) {
                Recurrence::Sometimes
            } else {
                Recurrence::Always
            });
        }
        let after =
            self.suite.tests[..index].last().map(|test| Recurrence::After(test.case.clone()));
        for recurrence in [Recurrence::WhenRepeated].into_iter().chain(after) {
            if recurs(&recurrence)? {
                return Ok(recurrence);
            }
        }
        Ok(Recurrence::Never)
    }

    fn last_fails(&self, settings: Settings, calls: &[Case]) -> Result<Option<Failure>> {
        let run = self.replay(settings, calls, Prints::Discard)?;
        Ok(run.failure.filter(|_| run.times.len() == calls.len() - 1))
    }

    fn replay(&self, settings: Settings, calls: &[Case], prints: Prints) -> Result<Run> {
        let tests: Vec<_> =
            calls.iter().map(|case| Test::new(self.problem, case.clone())).collect();
        self.program.run(settings, &tests, prints, &mut |_| true)
    }
}
