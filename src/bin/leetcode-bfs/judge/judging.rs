//! The steps from a file to its verdict, in the order that keeps the wait short.

use std::thread::{self, Scope};

use super::attempt::{Attempt, Checked, FailedCall, Origin, Stop};
use super::compile::{advice, Compiled, Compiler, Profile, Source};
use super::explain::{explain, FailedTest};
use super::review::{DebugRun, Review, Speed};
use super::suite::Suite;
use super::suite_run::SuiteRun;
use super::threads::{both, result_of};
use crate::error::Result;
use crate::output::progress::Progress;
use crate::problems::Problem;
use crate::value::Case;

/// What an attempt is judged on.
pub enum Inputs {
    Generated {
        seed: u64,
    },
    /// These come from `--input`.
    Given(Vec<Case>),
}

impl Inputs {
    fn suite(&self, problem: &Problem) -> Suite {
        match self {
            Self::Generated { seed } => Suite::generate(problem, *seed),
            Self::Given(cases) => Suite::given(problem, cases.clone()),
        }
    }
}

/// What the judge has found, before it is put into words.
pub enum Verdict {
    Accepted {
        run: SuiteRun,
        review: Review,
    },
    /// The advice says what to change, and is empty if the judge does not know.
    CompileError {
        advice: String,
    },
    Failed(Box<FailedTest>),
}

/// Returns what the compiler said too.
pub fn judge(problem: &Problem, source: Source, inputs: &Inputs) -> Result<(Compiled, Verdict)> {
    let progress = Progress::new();
    progress.show("compiling");
    let compiler = Compiler::new(problem)?;
    // The driver compiles meanwhile. If that fails, `link` says so.
    let (compiled, _) =
        both(|| compiler.compile(source, Profile::LeetCode), || compiler.compile_driver());
    let compiled = compiled?;
    if compiled.has_errors() {
        let advice = advice::on(&compiler, &compiled)?;
        return Ok((compiled, Verdict::CompileError { advice }));
    }

    let (suite, linked) = both(|| inputs.suite(problem), || compiler.link(&compiled));
    let program = match linked {
        Ok(program) => program,
        Err(error) => {
            let Some(advice) = advice::on_linking(&compiled) else { return Err(error) };
            return Ok((compiled, Verdict::CompileError { advice }));
        }
    };
    let attempt =
        Attempt { problem, source: &compiled.source, program: &program, compiler: &compiler };
    let verdict = match run_and_explain(attempt, inputs, &suite, &progress)? {
        // It may be the machine's doing, so it counts only if it comes again.
        Verdict::Failed(failed) if failed.is_a_lone_time_out() => {
            run_and_explain(attempt, inputs, &suite, &progress)?
        }
        verdict => verdict,
    };
    Ok((compiled, verdict))
}

fn run_and_explain(
    attempt: Attempt,
    inputs: &Inputs,
    suite: &Suite,
    progress: &Progress,
) -> Result<Verdict> {
    thread::scope(|scope| {
        let accepted = match inputs {
            Inputs::Given(_) => try_given(attempt, suite, progress),
            Inputs::Generated { .. } => try_generated(attempt, suite, progress, scope),
        };
        match accepted {
            Ok(verdict) => Ok(verdict),
            Err(Stop::Trouble(error)) => Err(error),
            Err(Stop::Failed(call)) => {
                Ok(Verdict::Failed(Box::new(explain(attempt, suite, *call, progress)?)))
            }
        }
    })
}

fn try_given(attempt: Attempt, suite: &Suite, progress: &Progress) -> Checked<Verdict> {
    let run = require_pass(attempt, suite, progress)?;
    Ok(Verdict::Accepted { run, review: Review::of_given(attempt, suite)? })
}

fn try_generated<'a>(
    attempt: Attempt<'a>,
    suite: &'a Suite,
    progress: &Progress,
    scope: &'a Scope<'a, '_>,
) -> Checked<Verdict> {
    // Most failures show on an example, and need not wait for what only an Accepted needs.
    require_pass(attempt, &Suite::examples(attempt.problem), progress)?;
    // Only an Accepted needs these two, but starting them now shortens its wait.
    scope.spawn(|| attempt.compiler.interview_answer());
    let debug_run = scope.spawn(move || DebugRun::new(attempt, suite));
    let run = require_pass(attempt, suite, progress)?;
    let speed = Box::new(Speed::measure(attempt, suite, &run)?);
    let debug_run = result_of(debug_run)?;
    Ok(Verdict::Accepted { run, review: Review::Generated { speed, debug_run } })
}

/// Stops the judging unless the attempt passes the suite.
fn require_pass(attempt: Attempt, suite: &Suite, progress: &Progress) -> Checked<SuiteRun> {
    let run = SuiteRun::new(attempt.program, suite, progress)?;
    let Some((index, failure)) = run.failure else { return Ok(run) };
    Err(Stop::Failed(Box::new(FailedCall {
        origin: Origin::Test { index, group: suite.group_of(index).clone() },
        case: suite.tests[index].case.clone(),
        previous: suite.tests[..index].last().map(|test| test.case.clone()),
        failure,
    })))
}
