//! Judges a compiled attempt, and finds out what it can about a failure.

use super::build::Program;
use super::process::{Failure, Prints, Run, JUDGING};
use super::shrink::shrink;
use super::suite::{test, Origin, Suite};
use super::timing::race;
use super::wire::Settings;
use crate::case::Case;
use crate::error::Result;
use crate::families::Tests;
use crate::output::terminal::Progress;
use crate::output::text::commas;
use crate::problems::Problem;

pub const ORDINARY_STACK: usize = 2 << 20;
const TIMING_ROUNDS: usize = 5;
/// A wrong answer that depends on a `HashMap`'s order shows only now and then.
const REPLAYS: usize = 20;
/// A smaller case that runs longer than this is no simpler.
const SHRINKING: Settings = Settings { limit_millis: 250, ..JUDGING };

pub enum Verdict<'s> {
    Accepted(Passed),
    Failed(Box<Failed<'s>>),
}

pub struct Passed {
    pub skipped: usize,
    /// For each large test, the attempt's time and the interview answer's.
    pub nanos: Vec<Vec<usize>>,
    /// The index of the first large test that overflows an ordinary thread's stack.
    pub overflows_on: Option<usize>,
    pub prints: String,
}

pub struct Failed<'s> {
    /// The test that failed first: its index, its group, and its case.
    pub index: usize,
    pub group: &'s Tests,
    pub original: &'s Case,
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

pub fn judge<'s>(
    program: &Program,
    problem: &Problem,
    suite: &'s Suite,
    progress: &Progress,
) -> Result<Verdict<'s>> {
    let tests: Vec<_> = suite.cases().map(|(group, _, case)| test(problem, group, case)).collect();
    let total = commas(tests.len());
    let mut run = program.run(JUDGING, &tests, Prints::Discard, &|started| {
        progress.show(&format!("test {} of {total}", commas(started)))
    })?;
    let mut overflows_on = None;
    if run.failure.is_none() && suite.origin == Origin::Given {
        run.prints = program.run(JUDGING, &tests, Prints::Keep, &|_| ())?.prints;
    } else if run.failure.is_none() {
        // Timing on an ordinary thread's stack also shows whether that is enough.
        let mut timed =
            race(program, problem, &suite.large, TIMING_ROUNDS, Some(ORDINARY_STACK), progress)?;
        if let Some((test, Failure::Ended(_))) = timed.failure {
            overflows_on = Some(test);
            timed = race(program, problem, &suite.large, TIMING_ROUNDS, None, progress)?;
        }
        let first_large = tests.len() - suite.large.len();
        run = Run {
            failure: timed.failure.map(|(test, failure)| (first_large + test, failure)),
            nanos: timed.nanos,
            ..run
        };
    }
    Ok(match run.failure {
        None => Verdict::Accepted(Passed {
            skipped: run.skipped,
            nanos: run.nanos,
            overflows_on,
            prints: run.prints,
        }),
        Some((index, failure)) => Verdict::Failed(Box::new(
            Inquiry { program, problem }.explain(suite, index, failure, progress)?,
        )),
    })
}

/// Runs a few cases at a time, each time in a new process.
struct Inquiry<'p> {
    program: &'p Program,
    problem: &'p Problem,
}

impl Inquiry<'_> {
    fn explain<'s>(
        &self,
        suite: &'s Suite,
        index: usize,
        failure: Failure,
        progress: &Progress,
    ) -> Result<Failed<'s>> {
        let mut so_far: Vec<_> = suite.cases().take(index + 1).collect();
        let (_, group, original) = so_far.pop().expect("the failing test is in the suite");
        let (case, recurrence) = (original.clone(), Recurrence::Always);
        let mut failed = Failed {
            index,
            group,
            original,
            case,
            failure,
            out_of_tries: false,
            recurrence,
            prints: String::new(),
        };

        progress.show("replaying the failing test");
        if matches!(failed.failure, Failure::Wrong { .. } | Failure::Panic { .. }) {
            failed.recurrence = self.recurrence(
                original,
                so_far.last().map(|&(_, _, case)| case),
                &failed.failure,
            )?;
            if suite.origin == Origin::Generated && failed.recurrence != Recurrence::Never {
                let repeats =
                    if failed.recurrence == Recurrence::Sometimes { REPLAYS / 4 } else { 1 };
                let shrunk = shrink(self.problem, failed.case, failed.failure, |case| {
                    progress
                        .show(&format!("shrinking: trying {}", self.problem.family.describe(case)));
                    let calls = failed.recurrence.calls(case);
                    (0..repeats)
                        .find_map(|_| self.last_fails(SHRINKING, &calls).transpose())
                        .transpose()
                })?;
                (failed.case, failed.failure, failed.out_of_tries) =
                    (shrunk.case, shrunk.failure, shrunk.out_of_tries);
            }
        }

        // One more run collects the prints, a panic's backtrace, and the runtime's word on a crash.
        let is_limit = failed.failure == Failure::OutOfTime;
        let settings = Settings {
            backtrace: true,
            limit_millis: JUDGING.limit_millis * if is_limit { 1 } else { 5 },
            ..JUDGING
        };
        let replay = self.run(settings, &failed.recurrence.calls(&failed.case), Prints::Keep)?;
        failed.prints = replay.prints;
        match replay.failure {
            Some((_, failure)) if failed.failure.is_like(&failure) => failed.failure = failure,
            None if failed.recurrence == Recurrence::Always => {
                failed.recurrence = Recurrence::Never
            }
            _ => {}
        }
        Ok(failed)
    }

    fn recurrence(
        &self,
        case: &Case,
        previous: Option<&Case>,
        failure: &Failure,
    ) -> Result<Recurrence> {
        let recurs = |recurrence: &Recurrence| {
            Ok(self
                .last_fails(JUDGING, &recurrence.calls(case))?
                .is_some_and(|again| failure.is_like(&again)))
        };
        // Large cases may be slow, and a few runs of one give chance many more choices to show in.
        let replays = if case.strings().concat().len() > 1000 { 3 } else { REPLAYS };
        match (0..replays)
            .map(|_| recurs(&Recurrence::Always).map(usize::from))
            .sum::<Result<usize>>()?
        {
            0 => {}
            count => {
                return Ok(if count == replays {
                    Recurrence::Always
                } else {
                    Recurrence::Sometimes
                })
            }
        }
        for recurrence in
            [Recurrence::WhenRepeated].into_iter().chain(previous.cloned().map(Recurrence::After))
        {
            if recurs(&recurrence)? {
                return Ok(recurrence);
            }
        }
        Ok(Recurrence::Never)
    }

    fn last_fails(&self, settings: Settings, calls: &[Case]) -> Result<Option<Failure>> {
        let failure = self.run(settings, calls, Prints::Discard)?.failure;
        Ok(failure.filter(|&(index, _)| index == calls.len() - 1).map(|(_, failure)| failure))
    }

    fn run(&self, settings: Settings, calls: &[Case], prints: Prints) -> Result<Run> {
        let tests: Vec<_> =
            calls.iter().enumerate().map(|(group, case)| test(self.problem, group, case)).collect();
        self.program.run(settings, &tests, prints, &|_| ())
    }
}
