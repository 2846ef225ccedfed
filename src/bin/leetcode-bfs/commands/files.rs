//! The user's files, and standard input.

use std::fs::{self, File, Permissions};
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process;

use crate::error::{Error, Result};
use crate::input::decode;
use crate::output::terminal::{note, note_cases};
use crate::problems::Problem;
use crate::value::Case;

const MAX_BYTES: u64 = 64 << 20;

/// The cases in `file`, or in standard input if there is none or it is `-`.
pub fn load(problem: &Problem, file: Option<&Path>) -> Result<Vec<Case>> {
    let (name, bytes) = match file.filter(|&file| file != Path::new("-")) {
        Some(file) => (file.display().to_string(), read_file(file)?),
        None => {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(&format!("paste the input, then press {keys} on a new line to end it"));
            }
            let bytes = read_bounded(io::stdin(), 0)
                .map_err(|error| Error::io("read standard input", error))?;
            ("standard input".to_owned(), bytes)
        }
    };
    let (cases, notes) =
        problem.read(bytes).map_err(|cause| Error::new(format!("{name}: {cause}")))?;
    note_cases([notes].into_iter());
    Ok(cases)
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(decode::text(&read_file(path)?))
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    File::open(path)
        .and_then(|file| read_bounded(&file, file.metadata()?.len()))
        .map_err(|error| Error::io(format!("read {}", path.display()), error))
}

fn read_bounded(source: impl Read, known_size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut source = source.take(MAX_BYTES + 1);
    if known_size > MAX_BYTES || source.read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        let cause = format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(io::Error::other(cause));
    }
    Ok(bytes)
}

/// Fails if anything has that name, and leaves no half-written file.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    let written =
        File::options().write(true).create_new(true).open(path)?.write_all(text.as_bytes());
    if written.is_err() {
        fs::remove_file(path)?;
    }
    written
}

/// Writes a new file and renames it to `path`, so that nobody ever reads half of it.
pub fn replace_whole(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link, and the file keeps its permissions.
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let permissions = path.metadata().ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    let new = path.with_extension(format!("{}.tmp", process::id()));
    create(&new, text)?;
    if let Some(permissions) = permissions {
        let _ = fs::set_permissions(&new, permissions);
    }
    let renamed = fs::rename(&new, &path);
    if renamed.is_err() {
        fs::remove_file(&new)?;
    }
    renamed
}
