//! One file a command, each written once for every problem.

mod attempt;
mod bench;
mod blank;
mod cases;
mod files;
mod hint;
mod judge;
mod list;
mod manifest;
mod package;
mod paste;
mod picture_file;
mod run;
mod start;
mod trace;

use std::process::ExitCode;

use crate::args::{Args, Command};
use crate::error::Result;
use crate::output::terminal::print;
use crate::problems;

/// Carries out `command` on the problem that is named, or on each in turn if none is.
pub fn execute(command: Command, args: &Args) -> Result<ExitCode> {
    let problems = match &args.problem {
        Some(name) => vec![problems::find(name)?],
        None => problems::all(),
    };
    for (i, problem) in problems.iter().enumerate() {
        if i > 0 {
            print("\n")?;
        }
        match command {
            Command::List => list::list(problem)?,
            Command::Run => run::run(problem, args)?,
            Command::Paste => paste::paste(problem, args)?,
            Command::Start => start::start(problem, args)?,
            Command::Hint => hint::hint(problem, args)?,
            Command::Judge => return judge::judge(problem, args),
            Command::Trace => trace::trace(problem, args)?,
            Command::Bench => bench::bench(problem)?,
        }
    }
    Ok(ExitCode::SUCCESS)
}
