//! Runs the user's compiler, and tells the code's faults from the machine's.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::OnceLock;
use std::{env, io};

use super::message::Message;
use crate::error::{Error, Result};
use crate::judge::scratch::Scratch;
use crate::output::text::excerpt;

/// More than any one file that the compiler writes for us.
const ROOM: usize = 16 << 20;

const FIRST_MINOR_VERSION_WITH_2024: u32 = 85;
const MOST_LINES_OF_TROUBLE: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    E2021 = 2021,
    E2024 = 2024,
}

/// It runs in the user's folder, so that a `rust-toolchain.toml` there has its say.
pub struct Rustc {
    program: OsString,
    newest_edition: OnceLock<Edition>,
}

impl Rustc {
    pub fn new() -> Self {
        let chosen = |name| env::var_os(name).filter(|program| !program.is_empty());
        let program = chosen("RUSTC").or_else(|| chosen("CARGO_BUILD_RUSTC"));
        Self { program: program.unwrap_or("rustc".into()), newest_edition: OnceLock::new() }
    }

    /// `name` is what the messages call `file`.
    pub fn on_solution(
        &self,
        scratch: &Scratch,
        file: &str,
        name: &str,
        edition: Edition,
        flags: &[&str],
    ) -> Result<Vec<Message>> {
        let edition = format!("--edition={}", edition as u32);
        // A `main`, and whatever only it or the tests use, is unused only under the judge.
        let own = [
            &edition,
            "--crate-type=rlib",
            "-Cdebuginfo=line-tables-only",
            "-Adead_code",
            "-Aunused_imports",
        ];
        let library = scratch.library(file.trim_end_matches(".rs"));
        let output = self.run(scratch, file, &library, &[&own, flags].concat())?;
        let messages = Message::all_in(&scratch.without_folder(&output.stderr), file, name);
        if output.status.success() || messages.iter().any(Message::blames_the_code) {
            return Ok(messages);
        }
        Err(self.trouble(scratch, &output))
    }

    pub fn on_our_code(
        &self,
        scratch: &Scratch,
        file: &str,
        built: &Path,
        flags: &[&str],
    ) -> Result<()> {
        let output =
            self.run(scratch, file, built, &[&["--edition=2021", "-Awarnings"], flags].concat())?;
        if output.status.success() {
            return Ok(());
        }
        Err(self.trouble(scratch, &output))
    }

    fn run(&self, scratch: &Scratch, file: &str, built: &Path, flags: &[&str]) -> Result<Output> {
        let mut command = Command::new(&self.program);
        // With `--out-dir`, a compiler that outlives a Ctrl-C would make the folder again.
        command.arg(scratch.folder().join(file)).arg("-o").arg(built);
        // The judge keeps both cores busy itself, and one unit is half the work of several.
        command.args(flags).args(["-Ccodegen-units=1", "-Cembed-bitcode=no", "--color=never"]);
        command.env("TMPDIR", scratch.folder()).stdin(Stdio::null());
        let program = self.program.to_string_lossy();
        command.output().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::new(format!(
                "this command needs the Rust compiler, and there is no `{program}`. Install Rust, \
                or check PATH and RUSTC"
            )),
            _ => Error::io(format!("run {program}"), error),
        })
    }

    /// The judge's edition.
    pub fn newest_edition(&self) -> Edition {
        *self.newest_edition.get_or_init(|| match self.minor_version() {
            Some(FIRST_MINOR_VERSION_WITH_2024..) => Edition::E2024,
            // A compiler that cannot tell its version fails again at once, and says why then.
            _ => Edition::E2021,
        })
    }

    /// The 74 of `rustc 1.74.0`.
    fn minor_version(&self) -> Option<u32> {
        let output = Command::new(&self.program).arg("--version").output().ok()?;
        String::from_utf8_lossy(&output.stdout).split('.').nth(1)?.parse().ok()
    }

    fn trouble(&self, scratch: &Scratch, output: &Output) -> Error {
        // On a full disk, a linker may die without a word on why.
        if let Err(error) = scratch.write("room", vec![0; ROOM]) {
            return error;
        }
        Error::new(format!(
            "{} failed ({}), through no fault of the attempt. The judge needs a working Rust {} \
            or later.\n{}",
            self.program.to_string_lossy(),
            output.status,
            env!("CARGO_PKG_RUST_VERSION"),
            excerpt(&String::from_utf8_lossy(&output.stderr), MOST_LINES_OF_TROUBLE).trim_end()
        ))
    }
}
