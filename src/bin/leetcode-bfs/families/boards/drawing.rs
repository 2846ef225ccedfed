//! What a problem says of its search, for `trace` to lay out.

use super::searched_board::{Mark, SearchedBoard};
use super::{picture, steps, trace};
use crate::families::View;
use crate::output::colour::Colour;

pub struct Drawing<'d> {
    pub searched: &'d SearchedBoard,
    /// The character that the search can enter.
    pub open: char,
    pub summary: String,
    pub paint: fn(&SearchedBoard, Mark) -> Paint,
    /// Lines that explain the symbols.
    pub legend: String,
    /// The picture's fills, each with its meaning.
    pub swatches: &'static [(&'static str, &'static str)],
    /// It is made only if the whole board is shown, since it may be as big as the board.
    pub answer: &'d dyn Fn() -> String,
    /// What stands in its place under a cropped board.
    pub short_answer: String,
}

/// How a cell looks.
pub struct Paint {
    pub symbol: String,
    /// In the terminal.
    pub colour: Colour,
    /// In the picture.
    pub fill: &'static str,
}

impl Paint {
    pub fn new(symbol: impl ToString, colour: Colour, fill: &'static str) -> Self {
        Self { symbol: symbol.to_string(), colour, fill }
    }
}

impl Drawing<'_> {
    pub fn render(&self, view: View) -> String {
        match view {
            View::Text => trace::text(self),
            View::TextWithSteps => steps::text(self) + &trace::text(self),
            View::Picture => picture::still(self),
            View::MovingPicture => picture::moving(self),
        }
    }

    pub fn cell(&self, r: usize, c: usize) -> Paint {
        (self.paint)(self.searched, self.searched.mark(r, c))
    }

    /// A sentence that owns up to showing only this much, unless that is all.
    pub fn cropped(&self, rows: usize, cols: usize) -> Option<String> {
        let whole = (self.searched.rows, self.searched.cols);
        if (rows, cols) == whole {
            return None;
        }
        Some(format!("Cropped to the top left {rows}×{cols} of {}×{}.", whole.0, whole.1))
    }
}
