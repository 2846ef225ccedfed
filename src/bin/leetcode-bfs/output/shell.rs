//! Command lines for the user to copy. Each works from the folder where it is printed.

use std::env;
use std::path::{Path, PathBuf};

/// Starts this program the way that it was started.
pub fn suggestion(words: &str) -> String {
    let is_under_cargo =
        env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    let program = match env::var_os("CARGO_MANIFEST_DIR").filter(|_| is_under_cargo) {
        Some(clone) => cargo_run(&Path::new(&clone).join("Cargo.toml")),
        None => shell_word(&PathBuf::from(env::args_os().next().unwrap_or("leetcode-bfs".into()))),
    };
    format!("{program} {words}")
}

/// Cargo takes the nearest manifest, which in `attempts/` is not ours.
fn cargo_run(manifest: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let nearest = here.ancestors().map(|folder| folder.join("Cargo.toml")).find(|it| it.exists());
    if nearest.as_deref() == Some(manifest) {
        return "cargo run -q --".to_owned();
    }
    format!("cargo run -q --manifest-path {} --", shell_word(manifest))
}

/// A path as a shell would need it.
pub fn shell_word(path: &Path) -> String {
    let text = path.display().to_string();
    let text = if text.starts_with('-') { format!("./{text}") } else { text };
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-:".contains(c) || std::path::is_separator(c);
    if text.chars().all(is_plain) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
