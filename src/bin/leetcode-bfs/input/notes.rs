//! Where a text was read one way, and may have been meant in another.

use super::fault::Fault;
use crate::output::terminal::MOST_NOTES;

/// One more than is ever shown, so that the user can be told that there are more.
const MAX_DOUBTS: usize = MOST_NOTES + 1;

#[derive(Default)]
pub struct Notes<'a> {
    doubts: Vec<Fault<'a>>,
    first_skipped_code: Option<&'a str>,
}

impl<'a> Notes<'a> {
    /// `at` must be a slice of the text that is being read.
    pub fn add(&mut self, at: &'a str, message: impl Into<String>) {
        if self.doubts.len() < MAX_DOUBTS {
            self.doubts.push(Fault { at, message: message.into() });
        }
    }

    /// However much code is skipped, a text gets one note, at the first of it.
    pub(super) fn add_skipped_code(&mut self, at: &'a str) {
        // The steps of reading do not meet the code in the order of the text.
        if self.first_skipped_code.map_or(true, |first| at.as_ptr() < first.as_ptr()) {
            self.first_skipped_code = Some(at);
        }
    }

    /// The note on code comes first, so that it is never among those that are left out.
    pub(super) fn into_list(mut self) -> Vec<Fault<'a>> {
        if let Some(at) = self.first_skipped_code {
            let message = "only the literals were read, and no code was run".to_owned();
            self.doubts.insert(0, Fault { at, message });
        }
        self.doubts
    }
}
