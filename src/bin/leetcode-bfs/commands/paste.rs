//! `paste`: a solution or an attempt, as LeetCode's editor takes it.

use std::path::Path;

use super::{attempt, files};
use crate::args::Args;
use crate::error::{Error, Result};
use crate::judge::compile::{advice, Compiler, Profile, Source};
use crate::judge::report;
use crate::output::shell::{shell_word, suggestion};
use crate::output::terminal::{note, print, warn};
use crate::problems::Problem;

/// Notes and warnings come last, where a long file does not scroll them away.
pub fn paste(problem: &Problem, args: &Args) -> Result<()> {
    match &args.file {
        Some(file) => paste_attempt(problem, file)?,
        None => paste_shipped(problem, args)?,
    }
    if problem.statement.signature.has_tree() {
        note("replace all the text in LeetCode's editor, or its `use` lines clash");
    }
    Ok(())
}

fn paste_shipped(problem: &Problem, args: &Args) -> Result<()> {
    let approach = problem.approach(args.approach.as_deref().unwrap_or("interview"))?;
    print(&Source::shipped(problem, approach).for_leetcode(problem).to_paste())?;
    if let Some(reason) = approach.why_too_slow() {
        warn(&format!("{} is too slow to be accepted: {reason}", approach.name));
    }
    // `judge` without a FILE means the attempt, so the user may expect the same here.
    let own = attempt::find(problem, args);
    if args.approach.is_none() && own.exists() {
        let command = suggestion(&format!("paste {} {}", problem.number, shell_word(&own)));
        note(&format!("this is our interview answer, not your attempt. For yours:\n  {command}"));
    }
    Ok(())
}

fn paste_attempt(problem: &Problem, file: &Path) -> Result<()> {
    let mut source =
        Source::new(file.display().to_string(), files::read_text(file)?).for_leetcode(problem);
    let checked = check(problem, &mut source);
    print(&source.to_paste())?;
    match checked {
        Ok(None) => {}
        Ok(Some(warning)) => warn(warning.trim_end()),
        Err(Error::Message(cause)) => warn(&format!("this is not checked: {cause}")),
        Err(error) => return Err(error),
    }
    let items = source.items();
    if items.iter().any(|item| item.code.contains("todo!(")) {
        warn("a `todo!()` is left to fill in");
    }
    if items.iter().any(|item| item.is("use std::io")) {
        warn("remove the `use std::io` line: it may clash with LeetCode's own imports");
    }
    Ok(())
}

/// Changes `source` to the reading that the judge would take of it, and compiles what would be
/// printed. Returns a warning, if that fails.
fn check(problem: &Problem, source: &mut Source) -> Result<Option<String>> {
    let compiler = Compiler::new(problem)?;
    let in_place = compiler.compile(source.clone(), Profile::Check)?;
    *source = in_place.source.clone();
    let pasted = compiler.check_pasted(&source.to_paste())?;
    if !pasted.has_errors() {
        return compiler.check_marked_part(source);
    }
    // Errors are easier to find at the lines of the user's own file.
    let failed = if in_place.has_errors() { in_place } else { pasted };
    let to_do = advice::on(&compiler, &failed)? + "\n" + &report::errors(&failed);
    Ok(Some(format!(
        "your own compiler rejects this, after LeetCode's declarations.\n\
        It has only std, while LeetCode also has `rand`, `regex` and `itertools`.\n\
        Left to do:\n{to_do}"
    )))
}
