//! `judge`: give an attempt its verdict.

use std::path::Path;
use std::process::ExitCode;
use std::{fs, thread};

use super::attempt::{attempt_path, command_on_attempt};
use super::{cases, files};
use crate::args::Args;
use crate::case::Case;
use crate::error::{Error, Result};
use crate::judge::{self, report, Entrant, Judge, Suite, Verdict, DEFAULT_SEED};
use crate::output::shell::{shell_word, suggestion};
use crate::output::terminal::{note_cases, print, Progress};
use crate::problems::Problem;

pub fn judge(problem: &Problem, args: &Args) -> Result<ExitCode> {
    let (text, status) = verdict(problem, args)?;
    match print(&text) {
        // The status is the verdict, even if nobody reads the rest.
        Ok(()) | Err(Error::ClosedPipe) => Ok(status),
        Err(error) => Err(error),
    }
}

fn verdict(problem: &Problem, args: &Args) -> Result<(String, ExitCode)> {
    let mut entrants = vec![attempt(problem, args)?];
    // Only the large tests are timed beside the interview answer.
    if args.input.is_none() {
        entrants.push(Entrant::shipped(problem, problem.approach("interview")?));
    }
    let given = args.input.as_deref().map(|file| given_cases(problem, file, args)).transpose()?;

    let progress = Progress::new();
    progress.show("compiling");
    let (compiled, suite) = thread::scope(|scope| {
        let compiler = scope.spawn(|| judge::compile(problem.call, &entrants));
        let suite = given.map_or_else(
            || Suite::generate(problem, args.seed.unwrap_or(DEFAULT_SEED)),
            |cases| Suite::given(problem, cases),
        );
        (compiler.join().expect("compiling does not panic"), suite)
    });
    let program = match compiled? {
        Ok(program) => program,
        Err(errors) => {
            return Ok((
                report::compile_error(&errors, problem.statement.signature),
                ExitCode::FAILURE,
            ))
        }
    };

    let judge = Judge { problem, program: &program, suite: &suite, progress: &progress };
    Ok(match judge.verdict()? {
        Verdict::Accepted(passed) => (report::accepted(&suite, &passed), ExitCode::SUCCESS),
        Verdict::Failed(failed) => {
            let mut text = report::failed(problem, &suite, &failed);
            if args.approach.is_none() && args.input.is_none() {
                text += &save(problem, args, &failed.recurrence.calls(&failed.case));
            }
            (text, ExitCode::FAILURE)
        }
    })
}

fn attempt(problem: &Problem, args: &Args) -> Result<Entrant> {
    let path = attempt_path(problem, args);
    match &args.approach {
        Some(_) if args.file.is_some() => {
            Err(Error::new("give either a FILE or --approach, not both"))
        }
        Some(name) => Ok(Entrant::shipped(problem, problem.approach(name)?)),
        None if !path.exists() => Err(Error::new(format!(
            "there is no attempt at {}. Start one with:\n  {}",
            path.display(),
            command_on_attempt("start", problem, args)
        ))),
        None => Ok(Entrant { name: path.display().to_string(), source: files::read_text(&path)? }),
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
fn save(problem: &Problem, args: &Args, calls: &[Case]) -> String {
    let path = attempt_path(problem, args).with_extension("failed.txt");
    // Removing it first keeps us from writing through a link into some other file.
    let _ = fs::remove_file(&path);
    let text: String = calls.iter().map(|case| problem.family.write(case) + "\n").collect();
    if let Err(error) = fs::write(&path, text) {
        return format!("\nThe input could not be saved as {}: {error}\n", path.display());
    }
    let (file, again) = (shell_word(&path), command_on_attempt("judge", problem, args));
    let trace = suggestion(&format!("trace {} {file}", problem.number));
    let saved = "The input is saved. To judge it alone, or to see the search on it:";
    format!("\n{saved}\n  {again} --input {file}\n  {trace}\n")
}
