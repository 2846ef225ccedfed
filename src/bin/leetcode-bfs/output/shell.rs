//! Command lines for the user to copy.

use std::path::Path;

/// A command line to suggest, written the way that this one was started.
pub fn suggestion(words: &str) -> String {
    let under_cargo =
        std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    format!("{} {words}", if under_cargo { "cargo run -q --" } else { "leetcode-bfs" })
}

/// A path as a shell would need it.
pub fn shell_word(path: &Path) -> String {
    let text = path.display().to_string();
    if text.chars().all(|c| c.is_alphanumeric() || "/\\._-:".contains(c)) {
        text
    } else {
        format!("\"{text}\"")
    }
}
