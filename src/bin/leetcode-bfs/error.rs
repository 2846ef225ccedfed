//! What stops a command.

use std::fmt::Display;
use std::io;

#[derive(Clone, Debug)]
pub enum Error {
    /// Bad usage, bad input, or something missing from the machine.
    Message(String),
    /// Whoever read our output has had enough.
    ClosedPipe,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self::Message(message.into())
    }

    /// `action` completes "cannot …".
    pub fn io(action: impl Display, error: io::Error) -> Self {
        Self::new(format!("cannot {action}: {error}"))
    }
}
