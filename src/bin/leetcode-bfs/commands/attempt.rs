//! Where the user's attempt is, and how to name it in a command.

use std::path::{Path, PathBuf};

use crate::args::Args;
use crate::output::shell::{shell_word, suggestion};
use crate::problems::Problem;

pub fn attempt_path(problem: &Problem, args: &Args) -> PathBuf {
    args.file
        .clone()
        .unwrap_or_else(|| Path::new("attempts").join(problem.module).with_extension("rs"))
}

/// The command line that applies `command` to the same problem and file.
pub fn command_on_attempt(command: &str, problem: &Problem, args: &Args) -> String {
    let file = args.file.as_deref().map(|file| format!(" {}", shell_word(file)));
    suggestion(&format!("{command} {}{}", problem.number, file.unwrap_or_default()))
}
