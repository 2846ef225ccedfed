//! `list`: the problems with their approaches, and how far the user is.

use super::progress::{self, Progress};
use crate::error::Result;
use crate::output::shell::suggestion;
use crate::output::terminal::print;
use crate::output::text::{clip, WIDTH};
use crate::problems::{self, Problem};

pub fn list(problem: &Problem) -> Result<()> {
    let word = match progress::of(problem) {
        Progress::NotStarted => "",
        Progress::Started => "  started",
        Progress::Accepted => "  accepted",
    };
    let end = format!(" ({}){word}", problem.module);
    print(&format!("{}{end}\n", clip(problem.statement.title, WIDTH - end.len())))?;
    for approach in &problem.approaches {
        let row =
            format!("  {:<18}  {:<12}{}", approach.name, approach.role_name(), approach.idea());
        print(&(clip(&row, WIDTH) + "\n"))?;
    }
    Ok(())
}

/// How many problems are accepted, and the first of the course that is not.
pub fn last_line() -> Result<()> {
    let course: Vec<_> = problems::all().iter().map(|it| (it.number, progress::of(it))).collect();
    let left: Vec<_> = course.iter().filter(|(_, it)| *it != Progress::Accepted).collect();
    let step = |command, number| format!("Next: {}", suggestion(&format!("{command} {number}")));
    let next = match left.first() {
        Some((number, Progress::Started)) => step("judge", number),
        Some((number, _)) => step("start", number),
        None => "You have finished the course.".to_owned(),
    };
    print(&format!("\n{} of {} accepted. {next}\n", course.len() - left.len(), course.len()))
}
