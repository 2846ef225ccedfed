//! Runs the user's compiler, and tells the code's faults from the machine's.

use std::ffi::OsString;
use std::process::{Command, Output, Stdio};
use std::sync::OnceLock;
use std::{env, io};

use super::messages::{self, Message};
use crate::error::{Error, Result};
use crate::judge::scratch::Scratch;
use crate::output::text::excerpt;

/// More than any one file that the compiler writes for us.
const ROOM: usize = 16 << 20;

/// It runs in the user's folder, so that a `rust-toolchain.toml` there has its say.
pub struct Rustc {
    program: OsString,
    newest_edition: OnceLock<&'static str>,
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
        flags: &[&str],
    ) -> Result<Vec<Message>> {
        let edition = self.newest_edition.get_or_init(|| self.find_newest_edition());
        // A `main`, and whatever only it or the tests use, is unused only under the judge.
        let own = [
            edition,
            "--crate-type=rlib",
            "-Cdebuginfo=line-tables-only",
            "-Adead_code",
            "-Aunused_imports",
        ];
        let output = self.run(scratch, file, &[&own, flags].concat())?;
        let messages = messages::parse(&scratch.without_folder(&output.stderr), file, name);
        if output.status.success() || messages.iter().any(Message::blames_the_code) {
            return Ok(messages);
        }
        Err(self.trouble(scratch, &output))
    }

    pub fn on_our_code(&self, scratch: &Scratch, file: &str, flags: &[&str]) -> Result<()> {
        let output =
            self.run(scratch, file, &[&["--edition=2021", "-Awarnings"], flags].concat())?;
        if output.status.success() {
            return Ok(());
        }
        Err(self.trouble(scratch, &output))
    }

    fn run(&self, scratch: &Scratch, file: &str, flags: &[&str]) -> Result<Output> {
        let mut command = Command::new(&self.program);
        command.arg(scratch.folder().join(file)).arg("--out-dir").arg(scratch.folder());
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

    /// A compiler that cannot tell its version fails again at once, and says why then.
    fn find_newest_edition(&self) -> &'static str {
        let said = Command::new(&self.program).arg("--version").output().map(|it| it.stdout);
        let version = String::from_utf8_lossy(&said.unwrap_or_default()).into_owned();
        match version.split('.').nth(1).map(str::parse::<u32>) {
            Some(Ok(85..)) => "--edition=2024",
            _ => "--edition=2021",
        }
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
            excerpt(&String::from_utf8_lossy(&output.stderr), 20).trim_end()
        ))
    }
}
