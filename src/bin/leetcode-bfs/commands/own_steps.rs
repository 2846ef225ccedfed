//! `judge --steps`: show an attempt's own queue, after its verdict.

use std::path::Path;

use super::attempt;
use crate::args::Args;
use crate::error::Result;
use crate::judge::compile::{Compiler, Source};
use crate::judge::suite::Test;
use crate::judge::{report, FailedTest, Recurrence, Verdict, Watched};
use crate::output::shell::shell_word;
use crate::output::terminal::print;
use crate::problems::Problem;
use crate::value::Case;

/// Shows the case that failed, or else the first.
pub fn show(problem: &Problem, source: &Source, verdict: &Verdict, cases: &[Case]) -> Result<()> {
    let (calls, which) = match verdict {
        Verdict::CompileError { .. } => return Ok(()),
        Verdict::Accepted { .. } => (cases[..1].to_vec(), "first"),
        Verdict::Failed(failed) => (failed.recurrence.calls(&failed.case), "failing"),
    };
    if !source.names_a_queue() {
        return print("\nThere are no steps to show, since the attempt has no `VecDeque`.\n");
    }
    let tests: Vec<_> = calls.into_iter().map(|case| Test::new(problem, case)).collect();
    let tests: Vec<_> = tests.iter().collect();
    let watched = Compiler::new(problem).ok().and_then(|it| Watched::build(&it, source));
    let Some(log) = watched.and_then(|watched| watched.run(&tests)) else {
        return print("\nThere are no steps to show, since the judge cannot follow this queue.\n");
    };
    if cases.len() > 1 {
        print(&format!("\nThese are the steps of the {which} case."))?;
    }
    print(&format!("\n{}", report::steps(&log)))
}

/// The command that shows the steps on `input`, if they may help.
pub fn offer(
    problem: &Problem,
    args: &Args,
    source: &Source,
    failed: &FailedTest,
    input: &Path,
) -> String {
    let can_replay = failed.recurrence != Recurrence::OnlyInSuite && input != Path::new("-");
    if !can_replay || !source.names_a_queue() || args.approach.is_some() || report::is_blank(failed)
    {
        return String::new();
    }
    let judge = attempt::command("judge", problem, args);
    format!("To watch your own queue on it:\n  {judge} --input {} --steps\n", shell_word(input))
}
