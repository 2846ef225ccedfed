//! Builds one problem's solutions, in a temporary folder.
//!
//! Each solution is the root of a crate of its own. Its `main`, tests, attributes and `crate::`
//! paths then mean what they meant in the user's file, and all solutions are optimised alike.

use std::sync::{Arc, OnceLock};

use super::counting_std::{self, Items};
use super::kept_driver::{self, DRIVER_CRATE};
use super::message::GLUE;
use super::rustc::{Edition, Rustc};
use super::{glue, Compiled, Source};
use crate::error::Result;
use crate::judge::run::Program;
use crate::judge::scratch::Scratch;
use crate::problems::Problem;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    LeetCode,
    /// As a debug build has them, but quick enough for the large tests.
    OverflowChecks,
    /// Each instruction of this build belongs to one line, so it is the one to sample.
    Unoptimised,
    /// Its `VecDeque` writes a log.
    Counting(Items),
    /// Only finds the errors.
    Check,
    /// The same, under the edition before the judge's.
    CheckUnder2021,
}

/// What the judge adds after a solution's file.
#[derive(Clone, Copy, PartialEq)]
enum Glue {
    Nothing,
    Call,
    DeclarationAndCall,
}

pub struct Compiler<'p> {
    pub problem: &'p Problem,
    scratch: Arc<Scratch>,
    rustc: Rustc,
    driver: OnceLock<Result<()>>,
    interview: OnceLock<Result<Program>>,
}

impl<'p> Compiler<'p> {
    pub fn new(problem: &'p Problem) -> Result<Self> {
        Ok(Self {
            problem,
            scratch: Arc::new(Scratch::new()?),
            rustc: Rustc::new(),
            driver: OnceLock::new(),
            interview: OnceLock::new(),
        })
    }

    /// Takes the file as it stands if that compiles, and otherwise as its errors suggest.
    pub fn compile(&self, source: Source, profile: Profile) -> Result<Compiled> {
        let source = source.without_tree_node(self.problem);
        let mut compiled = self.compile_as_it_stands(source, profile)?;
        if let Some(marked) = compiled.source.marked_lines() {
            let is_outside = |line| !marked.contains(&line);
            if compiled.errors().filter_map(|error| error.line).any(is_outside) {
                compiled = self.compile_as_it_stands(compiled.source.cut_to(marked), profile)?;
            }
        }
        if compiled.has_errors() {
            if let Some(wrapped) = compiled.source.wrapped(self.problem) {
                compiled = self.compile_as_it_stands(wrapped, profile)?;
                let name = self.problem.statement.signature.function;
                let note =
                    format!("LeetCode needs `{name}` inside `impl Solution`; `paste` adds that.");
                compiled.notes.push(note);
            }
        }
        if profile == Profile::LeetCode && !compiled.has_errors() {
            compiled.notes.extend(self.check_marked_part(&compiled.source)?);
        }
        Ok(compiled)
    }

    /// Checks exactly this text where LeetCode puts it: after its own declarations.
    pub fn check_pasted(&self, text: &str) -> Result<Compiled> {
        // They share the first line, so that the lines are numbered as in the pasted text.
        let page = format!("struct Solution; {text}");
        self.run_rustc(
            &Source::verbatim("pasted text".to_owned(), page),
            Glue::Call,
            Profile::Check,
        )
    }

    /// A note, if an editor plugin would submit a part of the file that does not compile.
    pub fn check_marked_part(&self, source: &Source) -> Result<Option<String>> {
        let Some(marked) = source.marked_lines() else { return Ok(None) };
        let part = Source::verbatim(source.name.clone(), source.text.clone()).cut_to(marked);
        let checked = self.check_pasted(&part.in_place())?;
        let Some(error) = checked.errors().next() else { return Ok(None) };
        let place = error.line.map(|line| format!(" at {}:{line}", source.name));
        Ok(Some(format!(
            "your editor plugin submits only the part between its markers, and that part does not \
            compile alone. Its first error{} is:\n{}",
            place.unwrap_or_default(),
            error.heading()
        )))
    }

    fn compile_as_it_stands(&self, source: Source, profile: Profile) -> Result<Compiled> {
        let compile = |glue| self.run_rustc(&source, glue, profile);
        let glue = if source.declares_solution() { Glue::Call } else { Glue::DeclarationAndCall };
        let mut compiled = compile(glue)?;
        // There are other ways to declare it, which the compiler knows best.
        if compiled.errors().any(|it| it.heading().contains("`Solution` is defined multiple")) {
            compiled = compile(Glue::Call)?;
        }
        // An error at the end of the file, such as an unclosed brace, must not show the glue.
        let last_line = source.text.split('\n').count();
        if compiled.errors().any(|it| it.line > Some(last_line) || it.text.contains(GLUE)) {
            let mut alone = compile(Glue::Nothing)?;
            for declared_by_glue in ["`Solution`", "`TreeNode`"] {
                alone.messages.retain(|message| !message.heading().contains(declared_by_glue));
            }
            if alone.has_errors() {
                return Ok(alone);
            }
        }
        Ok(compiled)
    }

    fn run_rustc(&self, source: &Source, glue: Glue, profile: Profile) -> Result<Compiled> {
        let mut text = source.in_place();
        if glue != Glue::Nothing {
            let declaration = if glue == Glue::Call { "" } else { "pub struct Solution;" };
            let call = glue::text(&self.problem.statement.signature, source, profile);
            let glue_file = self.scratch.unique(GLUE);
            self.scratch.write(&glue_file, format!("{declaration}\n{call}"))?;
            // Adding only at the end keeps the user's line numbers.
            text += &format!("\n::std::include!({glue_file:?});");
        }
        let crate_name = self.scratch.unique("attempt_");
        let file = format!("{crate_name}.rs");
        self.scratch.write(&file, text)?;

        let other_std;
        let flags = match profile {
            Profile::LeetCode => vec!["-Copt-level=2", "-Coverflow-checks=off"],
            Profile::OverflowChecks => {
                vec!["-Copt-level=1", "-Coverflow-checks=on", "--cap-lints=allow"]
            }
            Profile::Unoptimised => {
                vec!["-Copt-level=0", "-Cdebug-assertions=off", "--cap-lints=allow"]
            }
            Profile::Counting(items) => {
                other_std = self.compile_counting_std(items)?;
                vec!["-Copt-level=1", "--cap-lints=allow", &other_std]
            }
            Profile::Check | Profile::CheckUnder2021 => vec!["--emit=metadata"],
        };
        let edition = match profile {
            Profile::CheckUnder2021 => Edition::E2021,
            _ => self.edition(),
        };
        let mut messages =
            self.rustc.on_solution(&self.scratch, &file, &source.name, edition, &flags)?;
        // The compiler may call `TreeNode` by its path in the glue.
        let path = glue::call_name(source) + "::";
        for message in &mut messages {
            message.text = message.text.replace(&path, "");
        }
        Ok(Compiled { source: source.clone(), messages, notes: Vec::new(), crate_name })
    }

    pub fn edition(&self) -> Edition {
        self.rustc.newest_edition()
    }

    /// `link` does this if nobody has, but it can run beside the solutions' compilers.
    pub fn compile_driver(&self) -> Result<()> {
        let compile = || kept_driver::provide(self.problem, &self.rustc, &self.scratch);
        self.driver.get_or_init(compile).clone()
    }

    /// Returns the flag that puts it in the place of std.
    fn compile_counting_std(&self, items: Items) -> Result<String> {
        let name = self.scratch.unique("counting_std_");
        let file = format!("{name}.rs");
        self.scratch.write(&file, counting_std::text(items))?;
        let path = self.scratch.library(&name);
        let flags = ["--crate-type=rlib", "-Copt-level=1"];
        self.rustc.on_our_code(&self.scratch, &file, &path, &flags)?;
        Ok(format!("--extern=std={}", path.display()))
    }

    pub fn link(&self, compiled: &Compiled) -> Result<Program> {
        self.compile_driver()?;
        let solution = &compiled.crate_name;
        let name = self.scratch.unique("program_");
        let main_file = format!("{name}.rs");
        let call = glue::call_name(&compiled.source);
        let main = format!("fn main() {{ {DRIVER_CRATE}::main({solution}::{call}) }}");
        self.scratch.write(&main_file, main)?;
        // A solution may need the counting std, which the compiler looks for by itself.
        let folder = format!("-Ldependency={}", self.scratch.folder().display());
        let [driver, library] = [DRIVER_CRATE, solution].map(|it| self.scratch.extern_flag(it));
        let executable = name + std::env::consts::EXE_SUFFIX;
        let output = self.scratch.folder().join(&executable);
        self.rustc.on_our_code(
            &self.scratch,
            &main_file,
            &output,
            &[&driver, &library, &folder],
        )?;
        Ok(Program {
            scratch: Arc::clone(&self.scratch),
            executable,
            copy: format!("{solution}.rs"),
            file: compiled.source.name.clone(),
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
}
