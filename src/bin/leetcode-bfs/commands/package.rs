//! Keeps `attempts/` a Cargo package, with a test target for each file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{attempt, files, manifest};
use crate::judge::compile::Rustc;
use crate::output::terminal::note;

/// Where a file's tests are, in Cargo's terms.
pub struct TestTarget {
    pub manifest: PathBuf,
    pub name: String,
}

/// Brings the manifest beside `file` up to date with the files there, if they are in `attempts/`.
pub fn update(file: &Path) -> io::Result<Option<TestTarget>> {
    if !attempt::is_in_folder(file) {
        return Ok(None);
    }
    let path = file.with_file_name("Cargo.toml");
    let saved = match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            // One that is there already is the user's.
            let _ = files::create(&file.with_file_name(".gitignore"), "/target/\n");
            new_manifest()
        }
        read => read?,
    };
    if let Some(obstacle) = manifest::obstacle(&saved) {
        note(&format!("{} {obstacle}, so it is left as it is", path.display()));
        return Ok(None);
    }

    let names = rust_files(&file.with_file_name("."))?;
    let is_gone = |written: &str| {
        let is_listed = names.iter().any(|name| manifest::escaped(name) == written);
        !is_listed && file.with_file_name(written).try_exists().is_ok_and(|exists| !exists)
    };
    let old = saved.replace("\r\n", "\n");
    let mut new = manifest::without_tests(&old, is_gone);
    for name in &names {
        new = manifest::with_test(new, name);
    }
    if new != old {
        let line_end = if saved.contains("\r\n") { "\r\n" } else { "\n" };
        files::replace_whole(&path, &new.replace('\n', line_end))?;
    }
    let name = manifest::test_of(&new, &file.file_name().unwrap_or_default().to_string_lossy());
    Ok(name.map(|name| TestTarget { manifest: path, name: name.to_owned() }))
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
        // A line of TOML holds only Unicode, without control characters.
        let Ok(name) = entry?.file_name().into_string() else { continue };
        let is_plain = !name.starts_with('.') && !name.contains(char::is_control);
        if is_plain && name.ends_with(".rs") && folder.join(&name).is_file() {
            names.push(name);
        }
    }
    names.sort_unstable();
    Ok(names)
}
