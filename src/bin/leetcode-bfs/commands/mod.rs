//! One file a command, each written once for every problem.

mod bench;
mod files;
mod judge;
mod list;
mod paste;
mod run;
mod start;
mod trace;

use std::process::ExitCode;

use crate::args::{Args, Command};
use crate::catalog::{self, with_problem};
use crate::error::{Error, Result};
use crate::families::Family;
use crate::output::terminal::print;
use crate::problem::Problem;

/// Carries out `command` on the problem that is named, or on each in turn if none is.
pub fn execute(command: Command, args: &Args) -> Result<ExitCode> {
    let problems = match &args.problem {
        Some(name) => vec![catalog::find(name)?],
        None => catalog::all().into(),
    };
    let mut status = ExitCode::SUCCESS;
    for (i, any) in problems.iter().enumerate() {
        print(if i > 0 { "\n" } else { "" })?;
        with_problem!(any, problem => match command {
            Command::List => list::list(problem)?,
            Command::Run => run::run(problem, args)?,
            Command::Paste => paste::paste(problem, args)?,
            Command::Start => start::start(problem, args)?,
            Command::Judge => status = judge::judge(problem, args)?,
            Command::Trace => trace::trace(problem, args)?,
            Command::Bench => bench::bench(problem)?,
        });
    }
    Ok(status)
}

/// The cases that `run` and `trace` are given, under the rule that was asked for.
fn cases<F: Family>(problem: &Problem<F>, args: &Args) -> Result<Vec<F::Case>> {
    if args.classic && F::CLASSIC.is_none() {
        return Err(Error::new(format!(
            "--classic is a rule for word ladders, and {} has only one rule",
            problem.number
        )));
    }
    let mut cases = files::load(&problem.family, args.file.as_deref())?;
    if let Some(rewrite) = F::CLASSIC.filter(|_| args.classic) {
        cases.iter_mut().for_each(rewrite);
    }
    Ok(cases)
}

fn note_oddities<F: Family>(family: &F, cases: &[F::Case]) {
    crate::output::terminal::note_cases(cases.iter().map(|case| {
        family.broken_constraints(case).into_iter().chain(F::surprise(case)).collect()
    }));
}

/// Checks every case before any is answered, so that a refusal leaves standard output empty.
fn check_answer_sizes<F: Family>(family: &F, cases: &[F::Case]) -> Result<()> {
    (1..).zip(cases).try_for_each(|(number, case)| match family.check_answer_size(case) {
        Err(Error::Message(cause)) if cases.len() > 1 => {
            Err(Error::new(format!("case {number}: {cause}")))
        }
        checked => checked,
    })
}
