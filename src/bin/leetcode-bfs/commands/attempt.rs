//! Where the user's attempt is.

use std::env;
use std::path::{Path, PathBuf};

use crate::args::Args;
use crate::output::shell::{shell_word, suggestion};
use crate::problems::{self, Problem};

pub const FOLDER: &str = "attempts";

/// FILE, or else the nearest attempt at this problem, or else where a new one would go.
pub fn find(problem: &Problem, args: &Args) -> PathBuf {
    let mut places = folders().into_iter().map(|folder| folder.join(file_name(problem)));
    let nearest = || places.find(|path| path.exists());
    args.file.clone().or_else(nearest).unwrap_or_else(|| place_for_new(problem, args))
}

/// FILE, or else beside the nearest attempts.
pub fn place_for_new(problem: &Problem, args: &Args) -> PathBuf {
    // A folder of that name further up may be somebody else's.
    let holds_attempts =
        |folder: &Path| problems::all().iter().any(|it| folder.join(file_name(it)).exists());
    let is_ours = |folder: &PathBuf| {
        folder.as_os_str().is_empty()
            || (folder == Path::new(FOLDER) && folder.is_dir())
            || holds_attempts(folder)
    };
    // A statement's own `start` command is often run beside it, and means the top of the clone.
    let is_by_a_statement =
        ["editorial.md", "../commands.md"].iter().all(|it| Path::new(it).exists());
    let top = if is_by_a_statement { Path::new("..").join("..") } else { PathBuf::new() };
    let folder = || folders().into_iter().find(is_ours).unwrap_or(top.join(FOLDER));
    args.file.clone().unwrap_or_else(|| folder().join(file_name(problem)))
}

fn file_name(problem: &Problem) -> String {
    format!("{}.rs", problem.module)
}

/// The paths from here to an `attempts` in this folder and in each above it, nearest first.
fn folders() -> Vec<PathBuf> {
    let (mut folders, mut up) = (vec![PathBuf::from(FOLDER)], PathBuf::new());
    let here = env::current_dir().unwrap_or_default();
    for above in here.ancestors().filter(|folder| folder.parent().is_some()) {
        let is_attempts = above.ends_with(FOLDER);
        folders.push(if is_attempts { up.clone() } else { up.join("..").join(FOLDER) });
        up.push("..");
    }
    folders
}

/// The command line that applies `command` to the same problem and file.
pub fn command(command: &str, problem: &Problem, args: &Args) -> String {
    let file = args.file.as_deref().map(|file| format!(" {}", shell_word(file)));
    suggestion(&format!("{command} {}{}", problem.number, file.unwrap_or_default()))
}

pub fn failed_input(attempt: &Path) -> PathBuf {
    attempt.with_extension("failed.txt")
}
