//! The steps from a file to its verdict, in the order that keeps the wait short.

use std::thread;

use super::attempt::Attempt;
use super::compile::{advice, Compiled, Compiler, Profile, Source};
use super::explain::{explain, FailedTest};
use super::review::{DebugRun, Review, Speed};
use super::suite::Suite;
use super::suite_run::SuiteRun;
use super::threads::{both, result_of};
use super::{Inputs, Verdict};
use crate::error::Result;
use crate::output::progress::Progress;
use crate::problems::Problem;

/// Returns what the compiler said too.
pub fn judge(problem: &Problem, source: Source, inputs: &Inputs) -> Result<(Compiled, Verdict)> {
    let progress = Progress::new();
    progress.show("compiling");
    let compiler = Compiler::new(problem)?;
    // The driver compiles meanwhile. If that fails, `link` says so.
    let (prepared, _) = both(|| prepare(&compiler, source, inputs), || compiler.compile_driver());
    let (compiled, suite) = prepared?;
    let Some(suite) = suite else {
        let advice = advice::on(&compiler, &compiled)?;
        return Ok((compiled, Verdict::CompileError { advice }));
    };

    let program = match compiler.link(&compiled) {
        Ok(program) => program,
        Err(error) => {
            let Some(advice) = advice::on_linking(&compiled) else { return Err(error) };
            return Ok((compiled, Verdict::CompileError { advice }));
        }
    };
    let attempt =
        Attempt { problem, source: &compiled.source, program: &program, compiler: &compiler };
    let verdict = match inputs {
        Inputs::Given(_) => judge_given(attempt, &suite, &progress)?,
        Inputs::Generated { .. } => judge_generated(attempt, &suite, &progress)?,
    };
    Ok((compiled, verdict))
}

/// Compiles the file, and makes the tests unless it has errors.
fn prepare(
    compiler: &Compiler,
    source: Source,
    inputs: &Inputs,
) -> Result<(Compiled, Option<Suite>)> {
    let compiled = compiler.compile(source, Profile::LeetCode)?;
    if compiled.has_errors() {
        return Ok((compiled, None));
    }
    let suite = match inputs {
        Inputs::Generated { seed } => Suite::generate(compiler.problem, *seed),
        Inputs::Given(cases) => Suite::given(compiler.problem, cases.clone()),
    };
    Ok((compiled, Some(suite)))
}

fn judge_given(attempt: Attempt, suite: &Suite, progress: &Progress) -> Result<Verdict> {
    match test(attempt, suite, progress)? {
        Tested::Failed(failed) => Ok(Verdict::Failed(failed)),
        Tested::Passed(run) => {
            Ok(Verdict::Accepted { run, review: Review::of_given(attempt, suite)? })
        }
    }
}

fn judge_generated(attempt: Attempt, suite: &Suite, progress: &Progress) -> Result<Verdict> {
    // Most failures show on an example, and need not wait for what only an Accepted needs.
    if let Tested::Failed(failed) = test(attempt, &Suite::examples(attempt.problem), progress)? {
        return Ok(Verdict::Failed(failed));
    }
    // Only an Accepted needs these two, but starting them now shortens its wait.
    thread::scope(|scope| {
        scope.spawn(|| attempt.compiler.interview_answer());
        let debug_run = scope.spawn(|| DebugRun::new(attempt, suite));
        let run = match test(attempt, suite, progress)? {
            Tested::Failed(failed) => return Ok(Verdict::Failed(failed)),
            Tested::Passed(run) => run,
        };
        let speed = Box::new(Speed::measure(attempt, suite, &run)?);
        let debug_run = result_of(debug_run)?;
        Ok(Verdict::Accepted { run, review: Review::Generated { speed, debug_run } })
    })
}

enum Tested {
    Passed(SuiteRun),
    Failed(Box<FailedTest>),
}

fn test(attempt: Attempt, suite: &Suite, progress: &Progress) -> Result<Tested> {
    match test_once(attempt, suite, progress)? {
        // It may be the machine's doing, so it counts only if it comes again.
        Tested::Failed(failed) if failed.is_a_lone_time_out() => {
            test_once(attempt, suite, progress)
        }
        tested => Ok(tested),
    }
}

fn test_once(attempt: Attempt, suite: &Suite, progress: &Progress) -> Result<Tested> {
    let run = SuiteRun::new(attempt.program, suite, progress)?;
    let Some((index, failure)) = run.failure else { return Ok(Tested::Passed(run)) };
    Ok(Tested::Failed(Box::new(explain(attempt, suite, index, failure, progress)?)))
}
