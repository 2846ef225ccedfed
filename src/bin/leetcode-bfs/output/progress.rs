//! A status line that is rewritten in place at a terminal, and wiped when dropped.

use std::io::{self, IsTerminal};

use super::terminal::print_to_stderr;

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
            print_to_stderr(&format!("\r{status:<width$.width$}\r", width = Self::WIDTH));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
