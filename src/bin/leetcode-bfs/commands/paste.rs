//! `paste`: a solution or an attempt, as LeetCode's editor takes it.

use std::path::Path;

use super::files;
use crate::args::Args;
use crate::error::{Error, Result};
use crate::judge::compile::{advice, Profile, Source, Workshop};
use crate::judge::report;
use crate::output::terminal::{print, remark, warn};
use crate::problems::Problem;

pub fn paste(problem: &Problem, args: &Args) -> Result<()> {
    if let Some(file) = &args.file {
        return paste_attempt(problem, file);
    }
    let entry = problem.approach(args.approach.as_deref().unwrap_or("interview"))?;
    if let Some(reason) = entry.why_too_slow() {
        warn(&format!("{} is too slow to be accepted: {reason}", entry.name));
    }
    print(&Source::shipped(problem, entry).for_leetcode().to_paste())
}

/// The warnings come last, where a long file does not scroll them away.
fn paste_attempt(problem: &Problem, file: &Path) -> Result<()> {
    let source = Source::new(file.display().to_string(), files::read_text(file)?).for_leetcode();
    let compile = |workshop: Workshop| workshop.compile(source.clone(), Profile::Paste);
    let library = match Workshop::new(problem).and_then(compile) {
        Err(Error::Message(cause)) => {
            print(&source.to_paste())?;
            warn(&format!("this is not checked: {cause}"));
            return Ok(());
        }
        compiled => compiled?,
    };
    print(&library.source.to_paste())?;
    if library.has_errors() {
        warn("this does not compile beside LeetCode's own `struct Solution;`. Left to do:");
        remark(&(advice::on(problem, &library) + &report::errors(&library)));
    }
    let items = library.source.items();
    if items.iter().any(|item| item.code.contains("todo!(")) {
        warn("a `todo!()` is left to fill in");
    }
    if items.iter().any(|item| item.is("use std::io")) {
        warn("remove the `use std::io` line: it may clash with LeetCode's own imports");
    }
    Ok(())
}
