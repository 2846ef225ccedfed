//! Results to standard output; notes to standard error.

use std::io::{self, IsTerminal, Write};

use super::text::wrap;
use crate::error::{Error, Result};

/// On one input.
pub const MOST_NOTES: usize = 10;

pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Error::ClosedPipe,
        _ => Error::io("write to standard output", error),
    })
}

pub fn note(message: &str) {
    labelled("note", message);
}

pub fn warn(message: &str) {
    labelled("warning", message);
}

/// Wraps only at a terminal, and only the first line: later ones hold commands to copy.
pub fn labelled(label: &str, message: &str) {
    let text = format!("{label}: {message}\n");
    match text.split_once('\n') {
        Some((first, rest)) if io::stderr().is_terminal() => print_to_stderr(&(wrap(first) + rest)),
        _ => print_to_stderr(&text),
    }
}

/// Unlike `eprint!`, does not panic when standard error is closed.
pub fn print_to_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Notes on the cases of one input, numbered if there are several, and never a flood.
pub fn note_cases(notes_by_case: impl ExactSizeIterator<Item = Vec<String>>) {
    let are_several = notes_by_case.len() > 1;
    let mut shown = 0;
    for (number, notes) in (1..).zip(notes_by_case) {
        for text in notes {
            if shown == MOST_NOTES {
                return note("further notes are left out");
            }
            note(&if are_several { format!("case {number}: {text}") } else { text });
            shown += 1;
        }
    }
}
