//! Builds a problem's driver once, and keeps it for later verdicts.
//!
//! The driver takes longer to compile than most attempts do. It is kept beside this program, since
//! that place is as safe as the program itself. Where it cannot be kept, it is compiled each time.

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

use super::rustc::Rustc;
use crate::error::Result;
use crate::judge::run::{driver_root, DRIVER_FILES};
use crate::judge::scratch::Scratch;
use crate::problems::Problem;

pub const DRIVER_CRATE: &str = "judges_driver";
const FOLDER: &str = ".leetcode-bfs-drivers";

/// Leaves the driver's library in the temporary folder.
pub fn provide(problem: &Problem, rustc: &Rustc, scratch: &Scratch) -> Result<()> {
    let library = scratch.library(DRIVER_CRATE);
    let root = driver_root(&problem.statement.signature);
    let mut hasher = DefaultHasher::new();
    (&root, DRIVER_FILES).hash(&mut hasher);
    let stamp = format!("BUILT_FROM_{}", hasher.finish());

    // This does not compile with a library that is broken, or from another text or compiler.
    if kept_file(problem).and_then(|kept| fs::copy(kept, &library)).is_ok() {
        scratch.write("stamp.rs", format!("use {DRIVER_CRATE}::{stamp};"))?;
        let flags = ["--crate-type=lib", "--emit=metadata", &scratch.extern_flag(DRIVER_CRATE)];
        if rustc.on_our_code(scratch, "stamp.rs", &scratch.library("stamp"), &flags).is_ok() {
            return Ok(());
        }
    }

    for (name, text) in DRIVER_FILES {
        scratch.write(name, text)?;
    }
    let root_file = format!("{DRIVER_CRATE}.rs");
    scratch.write(&root_file, format!("{root}\npub struct {stamp};"))?;
    // The driver is not what is timed, and of the optimised levels this compiles soonest.
    rustc.on_our_code(scratch, &root_file, &library, &["--crate-type=rlib", "-Copt-level=z"])?;
    let _ = keep(problem, &library);
    Ok(())
}

fn kept_file(problem: &Problem) -> io::Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(FOLDER).join(problem.module))
}

/// Another judge may be looking, so the copy gets its name only when it is whole.
fn keep(problem: &Problem, library: &Path) -> io::Result<()> {
    let kept = kept_file(problem)?;
    fs::create_dir_all(kept.parent().expect("it is in a folder"))?;
    let copy = kept.with_extension(process::id().to_string());
    let moved = fs::copy(library, &copy).and_then(|_| fs::rename(&copy, kept));
    moved.or_else(|_| fs::remove_file(copy))
}
