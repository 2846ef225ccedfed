//! Results to standard output; notes and progress to standard error.

use std::io::{self, IsTerminal, Write};

use super::text::wrap;
use crate::error::{Error, Result};

pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Error::ClosedPipe,
        _ => Error::io("write to standard output", error),
    })
}

pub fn note(message: &str) {
    tell("note", message);
}

pub fn warn(message: &str) {
    tell("warning", message);
}

/// Wraps only at a terminal, and only the first line: later ones hold commands to copy.
pub fn tell(label: &str, message: &str) {
    let text = format!("{label}: {message}\n");
    match text.split_once('\n') {
        Some((first, rest)) if io::stderr().is_terminal() => remark(&(wrap(first) + rest)),
        _ => remark(&text),
    }
}

/// Unlike `eprint!`, does not panic when standard error is closed.
pub fn remark(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Notes on the cases of one input, numbered if there are several, and never a flood.
pub fn note_cases(notes_by_case: impl ExactSizeIterator<Item = Vec<String>>) {
    const MOST: usize = 10;
    let several = notes_by_case.len() > 1;
    let mut notes = notes_by_case
        .enumerate()
        .flat_map(|(i, notes)| notes.into_iter().map(move |text| (i + 1, text)));
    for (number, text) in notes.by_ref().take(MOST) {
        note(&if several { format!("case {number}: {text}") } else { text });
    }
    if notes.next().is_some() {
        note("further notes are left out");
    }
}

/// A status line that is rewritten in place at a terminal, and wiped when dropped.
pub struct Progress {
    shown: bool,
}

impl Progress {
    const WIDTH: usize = 60;

    pub fn new() -> Self {
        Self { shown: io::stderr().is_terminal() }
    }

    pub fn show(&self, status: &str) {
        if self.shown {
            remark(&format!("\r{status:<width$.width$}\r", width = Self::WIDTH));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}

#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    Grey = 90,
}

impl Colour {
    /// Colours `text` for standard output, if that is a terminal that wants it.
    pub fn paint(self, text: &str) -> String {
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        if io::stdout().is_terminal() && wants_colour(cfg!(windows), variable) {
            format!("\x1b[{}m{text}\x1b[0m", self as u8)
        } else {
            text.to_owned()
        }
    }
}

/// Windows' own console shows the codes as they are; the terminals that do not, say who they are.
fn wants_colour(on_windows: bool, variable: impl Fn(&str) -> String) -> bool {
    let is_set = |name: &str| !variable(name).is_empty();
    let is_known = ["WT_SESSION", "TERM_PROGRAM", "TERM", "ANSICON"].into_iter().any(is_set);
    let understands = !on_windows || is_known || variable("ConEmuANSI") == "ON";
    understands && !is_set("NO_COLOR") && variable("TERM") != "dumb"
}

#[test]
fn colour_goes_only_where_it_is_understood() {
    for (on_windows, name, value, expected) in [
        (false, "TERM", "xterm", true),
        (false, "TERM", "dumb", false),
        (false, "NO_COLOR", "1", false),
        (true, "OTHER", "1", false),
        (true, "WT_SESSION", "1", true),
        (true, "TERM", "dumb", false),
    ] {
        let variable = |asked: &str| if asked == name { value.to_owned() } else { String::new() };
        assert_eq!(wants_colour(on_windows, variable), expected, "{name}={value}");
    }
}
