//! `start`: write a blank attempt.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::package::{self, TestTarget};
use super::{attempt, blank, files};
use crate::args::Args;
use crate::error::{Error, Result};
use crate::output::shell::{shell_word, suggestion};
use crate::output::terminal::{print, warn};
use crate::output::text::wrap;
use crate::problems::Problem;

pub fn start(problem: &Problem, args: &Args) -> Result<()> {
    let path = if args.again {
        attempt::find(problem, args)
    } else {
        attempt::place_for_new(problem, args)
    };
    let name = path.display();
    if path.is_dir() {
        return Err(Error::new(format!("{name} is a folder; name a file in it")));
    }
    let failed = |error| Error::io(format!("write {name}"), error);
    fs::create_dir_all(path.parent().unwrap_or(Path::new(""))).map_err(failed)?;
    if args.again && path.symlink_metadata().is_ok() {
        let aside = move_aside(&path).map_err(|error| Error::io(format!("move {name}"), error))?;
        print(&wrap(&format!("Your earlier attempt is now {}.", aside.display())))?;
    }

    let written = files::create(&path, &blank::text(problem));
    let target = package::update(&path).unwrap_or_else(|error| {
        warn(&format!("cannot update the Cargo.toml beside {name}: {error}"));
        None
    });
    let judge = attempt::command("judge", problem, args);
    match written {
        Ok(()) => print(&next_steps(problem, &path, target, &judge)),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(Error::new(format!(
            "{name} already exists, and is left as it is.\n\
            Judge it:\n  {judge}\nOr move it aside, and start afresh:\n  {} --again",
            attempt::command("start", problem, args)
        ))),
        Err(error) => Err(failed(error)),
    }
}

/// Its saved failing input goes with it.
fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let is_free = |path: &Path| path.symlink_metadata().is_err();
    let mut names = (1..).map(|number| numbered(path, number));
    let aside = names.find(|name| is_free(name) && is_free(&attempt::failed_input(name)));
    let aside = aside.expect("the numbers do not run out");
    // A rename replaces whatever is there, so take the name first.
    files::create(&aside, "")?;
    fs::rename(path, &aside)?;
    if !is_free(&attempt::failed_input(path)) {
        fs::rename(attempt::failed_input(path), attempt::failed_input(&aside))?;
    }
    Ok(aside)
}

/// `mine.rs` as `mine_1.rs`.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("_{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

fn next_steps(problem: &Problem, path: &Path, target: Option<TestTarget>, judge: &str) -> String {
    let mut text = format!("Wrote {}.\n", path.display());
    let mut test = String::new();
    if let Some(TestTarget { manifest, name }) = target {
        let folder = match manifest.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            Some(folder) => format!("the folder {}", folder.display()),
            None => "this folder".to_owned(),
        };
        text += &format!("Open {folder} in your editor: it is a Cargo package.\n");
        text += "Run the commands below from the folder that you are in now.\n";
        test += "To try it on the examples and on cases of your own:\n";
        test += &format!("  cargo test --manifest-path {} --test {name}\n", shell_word(&manifest));
    }
    let [show, hint] = ["show", "hint"].map(|it| suggestion(&format!("{it} {}", problem.number)));
    let rust = suggestion("show rust");
    format!(
        "{text}\nRead the problem:\n  {show}\nJudge your attempt:\n  {judge}\n\
        If you are stuck on the problem, or on Rust:\n  {hint}\n  {rust}\n{test}"
    )
}
