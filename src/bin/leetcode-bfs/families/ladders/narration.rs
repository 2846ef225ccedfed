//! What a problem says of its search, for `trace` to lay out.

use super::{picture, steps, trace, Search};
use crate::families::View;

pub struct Narration {
    /// How words are marked. It stands above the steps.
    pub rule: &'static str,
    /// The same in a few words, for the colour of a word that joins the queue.
    pub legend: &'static str,
    /// Any further lines on the step that expands a level.
    pub after_step: fn(&Search, usize) -> String,
    pub answer: fn(&Search) -> String,
}

impl Narration {
    pub fn render(&self, search: &Search, view: View) -> String {
        let text = || trace::text(search) + &format!("\nAnswer: {}\n", (self.answer)(search));
        match view {
            View::Text => text(),
            View::TextWithSteps => steps::text(search, self) + &text(),
            View::Picture => picture::still(search),
            View::MovingPicture => picture::moving(search, self),
        }
    }
}
