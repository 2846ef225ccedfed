//! Where a text was read one way, and may have been meant in another.

use super::fault::Fault;
use crate::output::terminal::MOST_NOTES;

#[derive(Default)]
pub struct Notes {
    doubts: Vec<Fault>,
    on_code: Option<Fault>,
}

impl Notes {
    /// One more is kept than is ever shown, so that the user can be told that there are more.
    pub fn add(&mut self, at: &str, message: impl Into<String>) {
        if self.doubts.len() <= MOST_NOTES {
            self.doubts.push(Fault::new(at, message));
        }
    }

    /// However much code is skipped, a text gets one note, at the first of it.
    pub fn add_skipped_code(&mut self, at: &str) {
        // The steps of reading do not meet the code in the order of the text.
        if self.on_code.as_ref().map_or(true, |first| (at.as_ptr() as usize) < first.address) {
            self.on_code = Some(Fault::new(at, "only the literals were read, and no code was run"));
        }
    }

    /// The note on code comes first, so that it is never among those that are left out.
    pub fn in_order(&self) -> impl Iterator<Item = &Fault> {
        self.on_code.iter().chain(&self.doubts)
    }
}
