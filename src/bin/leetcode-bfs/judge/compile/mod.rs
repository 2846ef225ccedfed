//! Compiles solutions as LeetCode does, and links them with the driver.
//!
//! Each solution is the root of a crate of its own. Its `main`, tests, attributes and `crate::`
//! paths then mean what they meant in the user's file, and all solutions are optimised alike.

pub mod advice;
mod messages;
mod rustc;
mod scan;
mod source;

use std::sync::{Arc, OnceLock};

use super::run::{driver_root, Program, DRIVER_FILES};
use super::scratch::Scratch;
use crate::error::Result;
use crate::problems::Problem;
pub use messages::Message;
use messages::GLUE;
use rustc::Rustc;
pub use source::Source;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    LeetCode,
    /// As a debug build has them, but quick enough for the large tests.
    OverflowChecks,
    /// Makes no code, and always declares `Solution`.
    Paste,
}

pub struct Library {
    /// The reading of the file that was compiled.
    pub source: Source,
    pub messages: Vec<Message>,
    crate_name: String,
}

impl Library {
    pub fn errors(&self) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(|message| message.is_error)
    }

    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }
}

pub struct Workshop<'p> {
    pub problem: &'p Problem,
    scratch: Arc<Scratch>,
    rustc: Rustc,
    driver: OnceLock<Result<()>>,
    interview: OnceLock<Result<Program>>,
}

impl<'p> Workshop<'p> {
    pub fn new(problem: &'p Problem) -> Result<Self> {
        let (scratch, rustc) = (Arc::new(Scratch::new()?), Rustc::new());
        Ok(Self { problem, scratch, rustc, driver: OnceLock::new(), interview: OnceLock::new() })
    }

    /// Takes the file as it stands if that compiles, and otherwise as its errors suggest.
    pub fn compile(&self, source: Source, profile: Profile) -> Result<Library> {
        let mut library = self.compile_as_it_stands(source, profile)?;
        if let Some(marked) = library.source.marked_lines() {
            if library.errors().filter_map(|error| error.line).any(|line| !marked.contains(&line)) {
                library = self.compile_as_it_stands(library.source.cut_to(marked), profile)?;
            }
        }
        match library.source.wrapped(self.problem) {
            Some(wrapped) if library.has_errors() => self.compile_as_it_stands(wrapped, profile),
            _ => Ok(library),
        }
    }

    fn compile_as_it_stands(&self, source: Source, profile: Profile) -> Result<Library> {
        let crate_name = self.scratch.unique("entrant_");
        let (file, glue_file) = (format!("{crate_name}.rs"), self.scratch.unique(GLUE));
        let flags: &[&str] = match profile {
            Profile::LeetCode => &["-Copt-level=2", "-Coverflow-checks=off"],
            Profile::OverflowChecks => {
                &["-Copt-level=1", "-Coverflow-checks=on", "--cap-lints=allow"]
            }
            Profile::Paste => &["--emit=metadata"],
        };
        let include = format!("\ninclude!({glue_file:?});");
        let wrapper = source.wrapper.as_deref().unwrap_or_default();
        let (signature, call) = self.problem.call;
        let compile = |declaration: &str, last_line: &str| {
            let glue =
                format!("{declaration}\n{wrapper}pub static JUDGES_CALL: {signature} = {call};");
            self.scratch.write(&glue_file, glue)?;
            // Adding only at the end keeps the user's line numbers.
            self.scratch.write(&file, source.in_place() + last_line)?;
            self.rustc.on_solution(&self.scratch, &file, &source.name, flags)
        };
        let says =
            |messages: &[Message], words: &str| messages.iter().any(|it| it.text.contains(words));

        let declares =
            |item: &scan::Item| item.is("struct Solution") && !item.attributes.contains("cfg");
        let declaration =
            if source.items().iter().any(declares) { "" } else { "pub struct Solution;" };
        let mut messages = compile(declaration, &include)?;
        // There are other ways to declare it, which the compiler knows best.
        if profile != Profile::Paste && says(&messages, "`Solution` is defined multiple times") {
            messages = compile("", &include)?;
        }
        // An error at the end of the file, such as an unclosed brace, must not point at our line.
        let lines = source.text.split('\n').count();
        if messages.iter().any(|message| message.line > Some(lines)) {
            let alone = compile(declaration, "")?;
            if alone.iter().any(|message| message.is_error) {
                messages = alone;
            }
        }
        Ok(Library { source, messages, crate_name })
    }

    /// `link` does this if nobody has, but it can run beside the solutions' compilers.
    pub fn compile_driver(&self) -> Result<()> {
        let compile = || {
            for (name, text) in DRIVER_FILES {
                self.scratch.write(name, text)?;
            }
            self.scratch.write("harness.rs", driver_root(self.problem.call.0))?;
            // The driver is not what is timed, and of the optimised levels this compiles soonest.
            let flags = ["--crate-type=rlib", "-Copt-level=s"];
            self.rustc.on_our_code(&self.scratch, "harness.rs", &flags)
        };
        self.driver.get_or_init(compile).clone()
    }

    pub fn link(&self, library: &Library) -> Result<Program> {
        self.compile_driver()?;
        let (solution, name) = (&library.crate_name, self.scratch.unique("program_"));
        let main = format!("{name}.rs");
        self.scratch
            .write(&main, format!("fn main() {{ harness::main({solution}::JUDGES_CALL) }}"))?;
        let flags = [&*self.external("harness"), &self.external(solution)];
        self.rustc.on_our_code(&self.scratch, &main, &flags)?;
        Ok(Program {
            scratch: Arc::clone(&self.scratch),
            executable: name + std::env::consts::EXE_SUFFIX,
            copy: format!("{solution}.rs"),
            file: library.source.name.clone(),
        })
    }

    /// For a file that is known to compile.
    pub fn build(&self, source: Source, profile: Profile) -> Result<Program> {
        self.link(&self.compile(source, profile)?)
    }

    /// It is compiled when it is first needed.
    pub fn interview_answer(&self) -> Result<&Program> {
        let compile = || {
            let source = Source::shipped(self.problem, self.problem.approach("interview")?);
            self.build(source, Profile::LeetCode)
        };
        self.interview.get_or_init(compile).as_ref().map_err(Clone::clone)
    }

    fn external(&self, name: &str) -> String {
        let path = self.scratch.folder().join(format!("lib{name}.rlib"));
        format!("--extern={name}={}", path.display())
    }
}
