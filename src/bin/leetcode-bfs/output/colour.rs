//! Colour in the terminal.

use std::io::{self, IsTerminal};

/// Each is numbered as its ANSI code.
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
