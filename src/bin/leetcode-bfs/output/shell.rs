//! Command lines for the user to copy. Each works from the folder where it is printed.

use std::env;
use std::path::Path;

const PROGRAM: &str = env!("CARGO_PKG_NAME");

/// A command line that starts this program with these words.
pub fn suggestion(words: &str) -> String {
    format!("{} {words}", program())
}

fn program() -> String {
    let is_under_cargo = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == PROGRAM);
    match env::var_os("CARGO_MANIFEST_DIR") {
        Some(clone) if is_under_cargo => cargo_run(&Path::new(&clone).join("Cargo.toml")),
        // PowerShell passes a whole path for the name, and refuses a quoted path as a command.
        _ if is_first_on_the_path() => PROGRAM.to_owned(),
        _ => {
            let path = env::args_os().next().unwrap_or(PROGRAM.into());
            program_word_in(Shell::in_use(), &path.to_string_lossy())
        }
    }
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

/// Whether the bare name starts this very program, and not some other copy.
fn is_first_on_the_path() -> bool {
    let Ok(this) = env::current_exe().and_then(|path| path.canonicalize()) else { return false };
    let folders = env::var_os("PATH").unwrap_or_default();
    let file_name = format!("{PROGRAM}{}", env::consts::EXE_SUFFIX);
    let mut places = env::split_paths(&folders).map(|folder| folder.join(&file_name));
    let first = places.find(|path| path.is_file());
    first.is_some_and(|path| path.canonicalize().is_ok_and(|path| path == this))
}

#[derive(Clone, Copy, PartialEq)]
enum Shell {
    /// This is cmd or PowerShell.
    Windows,
    GitBash,
    Unix,
}

impl Shell {
    fn in_use() -> Self {
        if !cfg!(windows) {
            Self::Unix
        } else if env::var_os("MSYSTEM").is_some() {
            Self::GitBash
        } else {
            Self::Windows
        }
    }
}

/// A path as a shell would need it.
pub fn shell_word(path: &Path) -> String {
    word_in(Shell::in_use(), &path.display().to_string())
}

/// In the path of a program, cmd takes a `/` for the start of an option.
fn program_word_in(shell: Shell, path: &str) -> String {
    let word = word_in(shell, path);
    if shell == Shell::Windows {
        return word.replace('/', "\\");
    }
    word
}

fn word_in(shell: Shell, path: &str) -> String {
    let mut word = path.to_owned();
    if shell != Shell::Unix {
        // Git Bash drops a `\`, and Windows takes a `/` as well.
        word = word.replace('\\', "/");
    }
    if word.starts_with('-') {
        word.insert_str(0, "./");
    }
    if word.chars().all(|c| c.is_alphanumeric() || "._-:/".contains(c)) {
        return word;
    }
    match shell {
        Shell::Windows | Shell::GitBash => format!("\"{word}\""),
        Shell::Unix => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

#[test]
fn a_path_is_written_as_each_systems_shells_take_it() {
    for (shell, path, word) in [
        (Shell::Windows, r"..\attempts\mine.rs", "../attempts/mine.rs"),
        (Shell::Windows, r"C:\my tries\a.rs", "\"C:/my tries/a.rs\""),
        (Shell::Unix, r"a\b.rs", r"'a\b.rs'"),
        (Shell::Unix, "it's.rs", r"'it'\''s.rs'"),
        (Shell::Unix, "-a.rs", "./-a.rs"),
    ] {
        assert_eq!(word_in(shell, path), word);
    }
}

#[test]
fn a_program_has_backslashes_for_cmd_alone() {
    let path = r"target\debug/leetcode-bfs.exe";
    assert_eq!(program_word_in(Shell::Windows, path), r"target\debug\leetcode-bfs.exe");
    assert_eq!(program_word_in(Shell::GitBash, path), "target/debug/leetcode-bfs.exe");
}
