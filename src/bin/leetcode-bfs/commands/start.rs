//! `start`: write a blank attempt.

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::attempt::{attempt_path, command_on_attempt};
use crate::args::Args;
use crate::error::{Error, Result};
use crate::output::shell::{shell_word, suggestion};
use crate::output::terminal::print;
use crate::problems::Problem;

pub fn start(problem: &Problem, args: &Args) -> Result<()> {
    let path = attempt_path(problem, args);
    let failed = |error| Error::io(format!("write {}", path.display()), error);
    fs::create_dir_all(path.parent().unwrap_or(Path::new(""))).map_err(failed)?;
    let judge = command_on_attempt("judge", problem, args);
    match OpenOptions::new().write(true).create_new(true).open(&path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists && !path.is_dir() => {
            let again =
                suggestion(&format!("start {} {}", problem.number, shell_word(&free_name(&path))));
            return Err(Error::new(format!("{} already exists, and is left as it is.\nJudge it:       {judge}\nStart another:  {again}", path.display())));
        }
        Err(_) if path.is_dir() => {
            return Err(Error::new(format!("{} is a folder; name a file in it", path.display())))
        }
        file => {
            file.and_then(|mut file| file.write_all(blank(problem).as_bytes())).map_err(failed)?
        }
    }
    print(&format!("Wrote {}. Fill it in, then run:\n  {judge}\n", path.display()))
}

fn free_name(taken: &Path) -> PathBuf {
    let stem = taken.file_stem().unwrap_or_default().to_string_lossy();
    (2..)
        .map(|number| taken.with_file_name(format!("{stem}_{number}.rs")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}

fn blank(problem: &Problem) -> String {
    let example = &problem.examples()[0];
    let (input, output) = (problem.family.write(example), (problem.expected)(example));
    let (title, slug, task) =
        (problem.statement.title, problem.slug(), problem.statement.task.replace("**", ""));
    let header = format!("{title}\nhttps://leetcode.com/problems/{slug}/\n\n{task}\n\nInput:\n{input}\nOutput:\n{output}");
    let comment: String =
        header.lines().map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect();
    format!(
        "{comment}
pub struct Solution; // Leave this line out when you paste into LeetCode.

impl Solution {{
    {} {{
        todo!()
    }}
}}
",
        problem.statement.signature
    )
}
