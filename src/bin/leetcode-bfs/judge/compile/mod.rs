//! Compiles solutions as LeetCode does, and links them into the driver.
//!
//! Each solution is the root of a crate of its own. Its `main`, tests, attributes and `crate::`
//! paths then mean what they meant in the user's file, and all solutions are optimised alike.

use std::io;
use std::process::{Command, Output, Stdio};

use super::scratch::Scratch;
use crate::error::{Error, Result};
use crate::output::text::excerpt;
use crate::problems::{Entry, Problem};

const DRIVER_FILES: [(&str, &str); 2] =
    [("wire.rs", include_str!("wire.rs")), ("driver.rs", include_str!("driver.rs"))];
/// Lines that make sense only inside the user's own crate, where the file is one module of many.
const OUTER_IMPORTS: [&str; 4] =
    ["use super::Solution;", "use crate::Solution;", "use super::*;", "use crate::*;"];

pub struct Entrant {
    /// What messages call its file.
    pub name: String,
    pub source: String,
}

impl Entrant {
    pub fn shipped(problem: &Problem, entry: &Entry) -> Self {
        Self {
            name: format!("src/{}/{}.rs", problem.module, entry.name),
            source: entry.source.to_owned(),
        }
    }
}

pub struct Program {
    pub(super) scratch: Scratch,
    /// The name of the first entrant, which is the one that is judged.
    name: String,
}

impl Program {
    /// Puts the user's name for their file in place of our copy's.
    pub(super) fn with_user_paths(&self, text: &str) -> String {
        text.replace("entrant_0.rs", &self.name).replace("call_0.rs", "<the judge's call>")
    }

    /// The innermost line of the user's file in a panic's place or its backtrace.
    pub(super) fn user_place(&self, text: &str) -> Option<String> {
        let from_place = &text[text.find("entrant_0.rs:")?..];
        Some(self.with_user_paths(from_place.split_whitespace().next()?))
    }
}

/// The program, or the compiler's errors in an entrant. `call` is as in [`Problem`].
pub fn compile(call: &str, entrants: &[Entrant]) -> Result<std::result::Result<Program, String>> {
    let program = Program { scratch: Scratch::new()?, name: entrants[0].name.clone() };
    let scratch = &program.scratch;
    let edition = newest_edition(scratch)?;
    let results: Vec<_> = std::thread::scope(|scope| {
        let start =
            |(i, entrant)| scope.spawn(move || compile_entrant(scratch, edition, call, i, entrant));
        let threads: Vec<_> = entrants.iter().enumerate().map(start).collect();
        threads.into_iter().map(|thread| thread.join().expect("compiling does not panic")).collect()
    });
    for result in results {
        if let Some(errors) = result? {
            return Ok(Err(program.with_user_paths(&errors)));
        }
    }

    let crates = || (0..entrants.len()).map(|i| format!("entrant_{i}"));
    let calls: String = crates()
        .map(|name| format!("|line| driver::call({name}::called_by_the_judge, line), "))
        .collect();
    let main = format!(
        "mod driver; mod wire;
        #[global_allocator] static ALLOCATOR: driver::Capped = driver::Capped;
        fn main() {{ driver::main(&[{calls}]) }}"
    );
    for (name, text) in DRIVER_FILES.into_iter().chain([("main.rs", main.as_str())]) {
        scratch.write(name, text)?;
    }
    let externs = crates().map(|name| format!("--extern={name}=lib{name}.rlib"));
    // The driver is not what is timed, and compiles in half the time at a lower level.
    let linked = rustc(
        scratch,
        ["main.rs", "--edition=2021", "-Copt-level=1"].map(String::from).into_iter().chain(externs),
    )?;
    match errors_of(&linked) {
        Some(errors) => Err(Error::new(format!(
            "rustc could not link the judge's driver:\n{}",
            excerpt(&errors, 20)
        ))),
        None => Ok(Ok(program)),
    }
}

/// The compiler's errors, if any.
fn compile_entrant(
    scratch: &Scratch,
    edition: &str,
    call: &str,
    i: usize,
    entrant: &Entrant,
) -> Result<Option<String>> {
    let is_outer_import = |line: &str| OUTER_IMPORTS.iter().any(|import| line.starts_with(import));
    // Commenting out, and adding only at the end, keeps the user's line numbers.
    let source: String = entrant
        .source
        .lines()
        .flat_map(|line| [if is_outer_import(line) { "// " } else { "" }, line, "\n"])
        .collect();
    let (file, call_file) = (format!("entrant_{i}.rs"), format!("call_{i}.rs"));
    let include = format!("include!({call_file:?});");
    let errors_with = |declaration: &str, last_line: &str| {
        scratch.write(
            &call_file,
            format!("{declaration}\n#[inline(never)]\npub fn called_by_the_judge{call}\n"),
        )?;
        scratch.write(&file, source.clone() + last_line)?;
        let flags = [
            &file,
            edition,
            "--crate-type=rlib",
            "-Copt-level=2",
            "-Coverflow-checks=off",
            "-Cdebuginfo=1",
        ];
        Ok(errors_of(&rustc(scratch, flags)?))
    };

    // The compiler knows best whether the file declares `Solution` itself, however that is written.
    let mut errors = errors_with("pub struct Solution;", &include)?;
    if errors.as_ref().is_some_and(|errors| errors.contains("`Solution` is defined multiple times"))
    {
        errors = errors_with("", &include)?;
    }
    // An error at the end of the file, such as an unclosed brace, should not point at our line.
    if errors.as_ref().is_some_and(|errors| errors.contains(&include)) {
        errors = errors_with("", "")?.or(errors);
    }
    Ok(errors)
}

fn newest_edition(scratch: &Scratch) -> Result<&'static str> {
    let output = rustc(scratch, ["--version"])?;
    let version = String::from_utf8_lossy(&output.stdout);
    match version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok()) {
        Some(85..) => Ok("--edition=2024"),
        Some(_) => Ok("--edition=2021"),
        None => Err(Error::new(format!(
            "rustc does not work:\n{}",
            excerpt(&String::from_utf8_lossy(&output.stderr), 10)
        ))),
    }
}

fn rustc(
    scratch: &Scratch,
    arguments: impl IntoIterator<Item = impl AsRef<std::ffi::OsStr>>,
) -> Result<Output> {
    let mut command = Command::new("rustc");
    // `dead_code` is named so that `#![deny(warnings)]` does not trip over a `main` that we never
    // call.
    command.args(arguments).args(["-Awarnings", "-Adead_code", "--color=never"]);
    command.stdin(Stdio::null()).current_dir(scratch.folder()).env("TMPDIR", scratch.folder());
    const MISSING: &str = "this command needs the Rust compiler, and there is no `rustc` on the \
        PATH. Install Rust, then try again";
    command.output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::new(MISSING),
        _ => Error::io("run rustc", error),
    })
}

fn errors_of(output: &Output) -> Option<String> {
    (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned())
}
