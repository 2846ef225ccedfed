//! The numbers beside and above a board that is drawn in text. They count from 0, as indexes do.

use std::ops::Range;

/// The eye can count up to this many rows and columns.
const LONGEST_UNNUMBERED_SIDE: usize = 5;

/// It numbers the part of a board that is shown.
pub struct Numbering {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Numbering {
    pub fn new(rows: &Range<usize>, cols: &Range<usize>) -> Self {
        Self { rows: rows.clone(), cols: cols.clone() }
    }

    /// What stands before a row.
    pub fn beside(&self, row: usize) -> String {
        if !self.is_needed() {
            return String::new();
        }
        format!(" {row:>width$}|", width = digits(&self.rows))
    }

    /// As wide as `beside`, for the lines above the rows.
    pub fn margin(&self) -> String {
        " ".repeat(self.beside(0).len())
    }

    /// The lines above cells of this width, without the margin. A number reads downwards.
    pub fn above(&self, cell_width: usize) -> Vec<String> {
        if !self.is_needed() {
            return Vec::new();
        }
        let height = digits(&self.cols);
        let mut lines = vec![String::new(); height];
        for col in self.cols.clone() {
            for (line, digit) in lines.iter_mut().zip(format!("{col:>height$}").chars()) {
                *line += &format!("{digit:>cell_width$}");
            }
        }
        lines.push("-".repeat(cell_width * self.cols.len()));
        lines
    }

    fn is_needed(&self) -> bool {
        self.rows.end.max(self.cols.end) > LONGEST_UNNUMBERED_SIDE
    }
}

/// The digits in the last number of a range.
fn digits(numbers: &Range<usize>) -> usize {
    numbers.end.saturating_sub(1).to_string().len()
}
