//! Keeps `attempts/` a Cargo package, with a test target for each file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::manifest::Manifest;
use super::{attempt, files};
use crate::judge::compile::Rustc;
use crate::output::terminal::note;

/// Where a file's tests are, in Cargo's terms.
pub struct TestTarget {
    pub manifest: PathBuf,
    pub name: String,
}

/// Brings the manifest beside `file` up to date with the files there, if they are in `attempts/`.
pub fn update(file: &Path) -> io::Result<Option<TestTarget>> {
    // The folder of a bare file name is empty, and only `.` can be opened.
    let folder = file.with_file_name(".");
    if !folder.canonicalize()?.ends_with(attempt::FOLDER) {
        return Ok(None);
    }
    let path = file.with_file_name("Cargo.toml");
    let old_text = match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            // One that is there already is the user's.
            let _ = files::create(&file.with_file_name(".gitignore"), "/target/\n");
            None
        }
        read => Some(read?),
    };

    let mut manifest = Manifest::parse(&old_text.clone().unwrap_or_else(new_manifest));
    if let Some(obstacle) = manifest.obstacle() {
        note(&format!("{} {obstacle}, so it is left as it is", path.display()));
        return Ok(None);
    }
    manifest.drop_tests(|test| folder.join(test).try_exists().is_ok_and(|exists| !exists));
    for name in rust_files(&folder)? {
        manifest.add_test(&name);
    }
    if old_text != Some(manifest.text()) {
        files::replace_whole(&path, &manifest.text())?;
    }
    let name = manifest.test_of(&file.file_name().unwrap_or_default().to_string_lossy());
    Ok(name.map(|name| TestTarget { manifest: path, name }))
}

/// It has the judge's edition, so that both accept the same code.
fn new_manifest() -> String {
    let edition = Rustc::new().newest_edition() as u32;
    format!(
        r#"# Each attempt is its own test target, so a broken one stops no other.
# `start` adds a target for each new file, and drops those whose files are gone.

[package]
name = "attempts"
version = "0.0.0"
edition = "{edition}"
publish = false
build = false

# This keeps it out of any workspace above it.
[workspace]

[lints.clippy]
# LeetCode's signature for 130 takes `&mut Vec<Vec<char>>`.
ptr_arg = "allow"
"#
    )
}

/// In alphabetical order, without hidden ones.
fn rust_files(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        // TOML cannot hold a name that is not Unicode.
        let Ok(name) = entry?.file_name().into_string() else { continue };
        if name.ends_with(".rs") && !name.starts_with('.') && folder.join(&name).is_file() {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
