//! `judge`: give an attempt its verdict.

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use super::{accepted, attempt, cases, files, own_steps};
use crate::args::Args;
use crate::error::{Error, Result};
use crate::judge::compile::Source;
use crate::judge::suite::DEFAULT_SEED;
use crate::judge::{self, report, FailedTest, Inputs, Recurrence, Verdict};
use crate::output::shell::{shell_word, suggestion};
use crate::output::terminal::{note_cases, print};
use crate::output::text::wrap;
use crate::problems::Problem;
use crate::value::Case;

pub fn judge(problem: &Problem, args: &Args) -> Result<ExitCode> {
    if args.steps && args.input.is_none() {
        return Err(Error::new("--steps shows the search on one case, so it needs --input FILE"));
    }
    let source = source(problem, args)?;
    let inputs = match &args.input {
        Some(file) => Inputs::Given(given_cases(problem, file, args)?),
        None => Inputs::Generated { seed: args.seed.unwrap_or(DEFAULT_SEED) },
    };
    let (compiled, verdict) = judge::judge(problem, source, &inputs)?;
    let (status, next_steps) = match &verdict {
        Verdict::Accepted { .. } => {
            (ExitCode::SUCCESS, accepted::next_steps(problem, args, &compiled.source))
        }
        Verdict::Failed(failed) if args.approach.is_none() && args.input.is_none() => {
            (ExitCode::FAILURE, save(problem, args, &compiled.source, failed))
        }
        Verdict::Failed(failed) if !args.steps => {
            let offer = |input| own_steps::offer(problem, args, &compiled.source, failed, input);
            (ExitCode::FAILURE, args.input.as_deref().map(offer).unwrap_or_default())
        }
        _ => (ExitCode::FAILURE, String::new()),
    };
    let mut printed = print(&report::of(problem, &compiled, &verdict, &next_steps));
    if let (Ok(()), Inputs::Given(cases), true) = (&printed, &inputs, args.steps) {
        printed = own_steps::show(problem, &compiled.source, &verdict, cases);
    }
    match printed {
        // The status is the verdict, even if nobody reads the rest.
        Ok(()) | Err(Error::ClosedPipe) => Ok(status),
        Err(error) => Err(error),
    }
}

fn source(problem: &Problem, args: &Args) -> Result<Source> {
    let path = attempt::find(problem, args);
    match &args.approach {
        Some(name) => Ok(Source::shipped(problem, problem.approach(name)?)),
        None if !path.exists() => Err(Error::new(format!(
            "there is no attempt at {}. Start one with:\n  {}",
            path.display(),
            attempt::command("start", problem, args)
        ))),
        None => Ok(Source::new(path.display().to_string(), files::read_text(&path)?)),
    }
}

fn given_cases(problem: &Problem, file: &Path, args: &Args) -> Result<Vec<Case>> {
    if args.seed.is_some() {
        return Err(Error::new(
            "--input replaces the random tests, so --seed would do nothing; give only one",
        ));
    }
    let cases = files::load(problem, Some(file))?;
    cases::check_answer_sizes(problem, &cases)?;
    const OUTSIDE: &str = "this input is outside LeetCode's constraints, so a right solution may \
        fail on it; `run` says how";
    let notes = |case| if problem.allows(case) { vec![] } else { vec![OUTSIDE.to_owned()] };
    note_cases(cases.iter().map(notes));
    Ok(cases)
}

/// Saves the failing calls beside the attempt, and says what to do with them.
fn save(problem: &Problem, args: &Args, source: &Source, failed: &FailedTest) -> String {
    let (what, calls) = match failed.surer_case(problem) {
        Some(case) => ("An input that is far over the limit", vec![case.clone()]),
        None => ("The failing input", failed.recurrence.calls(&failed.case)),
    };
    let path = attempt::failed_input(&attempt::find(problem, args));
    let text: String = calls.iter().map(crate::value::written).collect();
    if let Err(error) = replace(&path, &text) {
        return wrap(&format!("The input could not be saved as {}: {error}", path.display()));
    }

    let file = shell_word(&path);
    let size = problem.domain.describe(&calls[calls.len() - 1]);
    let mut steps = if failed.recurrence == Recurrence::OnlyInSuite {
        wrap(&format!(
            "The saved input ({size}) does not fail in this way alone, so judge your fix on all \
            the tests."
        ))
    } else {
        let judge = attempt::command("judge", problem, args);
        let saved = wrap(&format!("{what} is saved ({size}). To judge it alone:"));
        format!("{saved}  {judge} --input {file}\n")
    };
    steps += &own_steps::offer(problem, args, source, failed, &path);
    // A trace shows the right search, which says nothing of why an attempt is slow.
    if !failed.failure.is_a_limit() {
        let trace = suggestion(&format!("trace {} {file} --steps", problem.number));
        steps += &format!("To watch a right search on it:\n  {trace}\n");
    }
    steps
}

/// Never writes into a file that is there, since it may be a link to some other one.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => files::create(path, text),
    }
}
