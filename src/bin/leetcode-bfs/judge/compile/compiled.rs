//! A file that has been through the compiler.

use super::message::Message;
use super::Source;

pub struct Compiled {
    /// The reading of the file that was compiled.
    pub source: Source,
    pub messages: Vec<Message>,
    /// What LeetCode would need changed, though the judge takes the file. Each follows "Note: ".
    pub notes: Vec<String>,
    pub(super) crate_name: String,
}

impl Compiled {
    pub fn errors(&self) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(|message| message.is_error)
    }

    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }
}
