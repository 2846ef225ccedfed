//! The steps from a file to its verdict, in the order that keeps the wait short.

use super::compile::{advice, Library, Profile, Source, Workshop};
use super::failure::{Failed, Inquiry};
use super::growth::Racers;
use super::passes::{self, Outcome};
use super::review::{self, Passed};
use super::suite::{Kind, Suite};
use super::threads::both;
use crate::case::Case;
use crate::error::Result;
use crate::output::terminal::Progress;
use crate::problems::Problem;

pub enum Trial {
    Generated { seed: u64 },
    Given(Vec<Case>),
}

pub struct Judged {
    pub library: Library,
    pub verdict: Verdict,
}

pub enum Verdict {
    Accepted(Box<Passed>),
    /// With advice on what to change, if there is any.
    CompileError(String),
    Failed(Box<Failed>),
}

pub fn judge(problem: &Problem, source: Source, trial: Trial) -> Result<Judged> {
    let progress = Progress::new();
    progress.show("compiling");
    let workshop = Workshop::new(problem)?;
    let prepare = || -> Result<_> {
        let library = workshop.compile(source, Profile::LeetCode)?;
        let suite = match trial {
            _ if library.has_errors() => Suite::default(),
            Trial::Generated { seed } => Suite::generate(problem, seed),
            Trial::Given(cases) => Suite::given(problem, cases),
        };
        Ok((library, suite))
    };
    let (library, suite) = both(prepare, || workshop.compile_driver()).0?;
    let has_allocator = || library.source.in_place().contains("#[global_allocator]");
    let verdict = if library.has_errors() {
        Verdict::CompileError(advice::on(problem, &library))
    } else {
        match workshop.link(&library) {
            Ok(attempt) => {
                let racers = Racers { problem, attempt: &attempt, workshop: &workshop };
                try_on(&suite, racers, &library.source, &progress)?
            }
            Err(_) if has_allocator() => Verdict::CompileError(advice::own_allocator()),
            Err(error) => return Err(error),
        }
    };
    Ok(Judged { library, verdict })
}

fn try_on(suite: &Suite, racers: Racers, source: &Source, progress: &Progress) -> Result<Verdict> {
    let Racers { problem, attempt, workshop } = racers;
    let accepted = |passed| Verdict::Accepted(Box::new(passed));
    if suite.groups[0].kind == Kind::Given {
        return match run(suite, racers, progress)? {
            Ok(outcome) => review::of_given(attempt, suite, &outcome).map(accepted),
            Err(failed) => Ok(Verdict::Failed(failed)),
        };
    }
    // Most failures show on an example, and need not wait for what only an Accepted needs.
    if let Err(failed) = run(&Suite::examples(problem), racers, progress)? {
        return Ok(Verdict::Failed(failed));
    }
    let judge_all = || match run(suite, racers, progress)? {
        Ok(outcome) => review::of_speed(racers, suite, &outcome).map(Ok),
        Err(failed) => Ok(Err(failed)),
    };
    let rehearse = || review::rehearse(racers, source, suite);
    let (judged, (rehearsal, _)) =
        both(judge_all, || both(rehearse, || workshop.interview_answer()));
    Ok(match judged? {
        Ok(passed) => {
            let (overflow, prints) = rehearsal?;
            accepted(Passed { overflow, prints, ..passed })
        }
        Err(failed) => Verdict::Failed(failed),
    })
}

type Tried = std::result::Result<Outcome, Box<Failed>>;

fn run(suite: &Suite, racers: Racers, progress: &Progress) -> Result<Tried> {
    let run_once = || -> Result<Tried> {
        let outcome = passes::run(racers.attempt, suite, progress)?;
        let Some((index, failure)) = outcome.failure.clone() else { return Ok(Ok(outcome)) };
        Ok(Err(Box::new(Inquiry { racers, suite, progress }.explain(index, failure)?)))
    };
    match run_once()? {
        // It may be the machine's doing, so it counts only if it comes again.
        Err(failed) if failed.is_a_lone_time_out() => run_once(),
        tried => Ok(tried),
    }
}
