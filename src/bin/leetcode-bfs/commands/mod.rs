//! The commands, each written once for every problem.

// One file for each command.
mod bench;
mod hint;
mod judge;
mod list;
mod paste;
mod run;
mod show;
mod start;
mod trace;

// The files that they read and write.
mod accepted;
mod attempt;
mod blank;
mod cases;
mod files;
mod manifest;
mod own_steps;
mod package;
mod picture_file;
mod progress;

use std::process::ExitCode;

use crate::args::{Args, Command};
use crate::error::Result;
use crate::output::terminal::print;
use crate::problems;

/// Carries out `command` on the problem that is named, or on each in turn if none is.
pub fn execute(command: Command, args: &Args) -> Result<ExitCode> {
    let problems = match &args.problem {
        Some(name) if command == Command::Show && name.eq_ignore_ascii_case("rust") => {
            return show::rust(args).map(|()| ExitCode::SUCCESS);
        }
        Some(name) => vec![problems::find(name)?],
        None => problems::all(),
    };
    for (i, problem) in problems.iter().enumerate() {
        if i > 0 {
            print("\n")?;
        }
        match command {
            Command::List => list::list(problem)?,
            Command::Show => show::show(problem, args)?,
            Command::Run => run::run(problem, args)?,
            Command::Paste => paste::paste(problem, args)?,
            Command::Start => start::start(problem, args)?,
            Command::Hint => hint::hint(problem, args)?,
            Command::Judge => return judge::judge(problem, args),
            Command::Trace => trace::trace(problem, args)?,
            Command::Bench => bench::bench(problem)?,
        }
    }
    if command == Command::List {
        list::last_line()?;
    }
    Ok(ExitCode::SUCCESS)
}
