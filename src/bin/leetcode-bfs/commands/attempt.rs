//! Where the user's attempt is.

use std::env;
use std::path::{Path, PathBuf};

use crate::args::Args;
use crate::output::shell::{shell_word, suggestion};
use crate::problems::{self, Problem};

const FOLDER: &str = "attempts";

/// FILE, or else the nearest attempt at this problem, or else where a new one would go.
pub fn find(problem: &Problem, args: &Args) -> PathBuf {
    args.file.clone().or_else(|| nearest(problem)).unwrap_or_else(|| place_for_new(problem, args))
}

pub fn nearest(problem: &Problem) -> Option<PathBuf> {
    folders().into_iter().map(|folder| folder.join(file_name(problem))).find(|path| path.exists())
}

/// Whether `file` lies in a folder of attempts.
pub fn is_in_folder(file: &Path) -> bool {
    // The folder of a bare file name is empty, and only `.` can be opened.
    let folder = file.with_file_name(".");
    folder.ends_with(FOLDER) || folder.canonicalize().is_ok_and(|folder| folder.ends_with(FOLDER))
}

/// FILE, or else beside the nearest attempts, or else in a new folder.
pub fn place_for_new(problem: &Problem, args: &Args) -> PathBuf {
    if let Some(file) = &args.file {
        return file.clone();
    }
    let folder = folders().into_iter().find(|folder| is_ours(folder)).unwrap_or_else(new_folder);
    folder.join(file_name(problem))
}

/// A folder of that name further up may be somebody else's, so it must hold an attempt.
fn is_ours(folder: &Path) -> bool {
    let is_here = folder == Path::new("");
    let is_just_below = folder == Path::new(FOLDER) && folder.is_dir();
    is_here || is_just_below || problems::all().iter().any(|it| folder.join(file_name(it)).exists())
}

fn new_folder() -> PathBuf {
    // A statement's own `start` command is often run beside it, and means the top of the clone.
    if Path::new("editorial.md").exists() && Path::new("../commands.md").exists() {
        return ["..", "..", FOLDER].iter().collect();
    }
    PathBuf::from(FOLDER)
}

pub fn file_name(problem: &Problem) -> String {
    format!("{}.rs", problem.module)
}

/// The paths from here to an `attempts` in this folder and in each above it, nearest first.
fn folders() -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from(FOLDER)];
    let mut up = PathBuf::new();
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
