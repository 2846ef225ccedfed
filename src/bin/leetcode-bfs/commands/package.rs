//! Keeps `attempts/` a Cargo package, with a test target for each file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{attempt, files};

const MANIFEST: &str = r#"# Each attempt is its own test target, so a broken one stops no other.
# `start` only ever adds to this file.

[package]
name = "attempts"
version = "0.0.0"
edition = "2021"
publish = false
build = false

# This keeps it out of any workspace above it.
[workspace]

[lints.clippy]
# LeetCode's signature for 130 takes `&mut Vec<Vec<char>>`.
ptr_arg = "allow"
"#;

pub struct Member {
    pub manifest: PathBuf,
    pub target: String,
}

/// Adds every file beside `file` that the manifest does not mention, if they are in `attempts/`.
pub fn join(file: &Path) -> io::Result<Option<Member>> {
    let folder = file.with_file_name("");
    if !folder.join(".").canonicalize()?.ends_with(attempt::FOLDER) {
        return Ok(None);
    }
    let manifest = folder.join("Cargo.toml");
    if !manifest.exists() {
        files::create(&manifest, MANIFEST)?;
        // One that is there already is the user's.
        let _ = files::create(&folder.join(".gitignore"), "/target/\n");
    }

    let mut names = Vec::new();
    for entry in fs::read_dir(folder.join("."))? {
        names.extend(entry?.file_name().into_string().ok().filter(|name| name.ends_with(".rs")));
    }
    names.sort();
    let mut text = fs::read_to_string(&manifest)?;
    let old_length = text.len();
    for name in names.iter().filter(|name| !name.starts_with('.')) {
        if !text.lines().any(|line| gives(line, name)) {
            let mut target =
                name.trim_end_matches(".rs").replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            while text.lines().any(|line| line.contains("name") && gives(line, &target)) {
                target.push('_');
            }
            text += &format!("\n[[test]]\nname = {target:?}\npath = {name:?}\n");
        }
    }
    if text.len() > old_length {
        File::options().append(true).open(&manifest)?.write_all(&text.as_bytes()[old_length..])?;
    }
    let target = target_of(&text, &file.file_name().unwrap_or_default().to_string_lossy());
    Ok(target.map(|target| Member { manifest, target }))
}

/// The string that a line such as `path = "./a.rs"` gives, even if it is commented out.
fn value(line: &str) -> Option<&str> {
    let quoted = line.split_once('=')?.1.trim_start();
    let quote = quoted.chars().next().filter(|quote| "\"'".contains(*quote))?;
    Some(quoted.split(quote).nth(1)?.trim_start_matches("./"))
}

fn gives(line: &str, text: &str) -> bool {
    value(line) == Some(text)
}

/// The user may have renamed it.
fn target_of(manifest: &str, file_name: &str) -> Option<String> {
    let has_file = |table: &&str| {
        table.lines().any(|line| line.trim_start().starts_with("path") && gives(line, file_name))
    };
    let table = manifest.split("[[test]]").skip(1).find(has_file)?;
    let name = table.lines().find(|line| line.trim_start().starts_with("name"))?;
    value(name).map(String::from)
}
