//! The numbers beside and above a board that is drawn in text. They count from 0, as indexes do.

/// The eye can count up to this many rows and columns.
const LONGEST_UNNUMBERED_SIDE: usize = 5;

/// A row or a column of a cropped board.
#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Shown(usize),
    /// It stands for the lines between two that are shown.
    Gap,
}

impl Line {
    fn number(self) -> Option<usize> {
        match self {
            Self::Shown(number) => Some(number),
            Self::Gap => None,
        }
    }

    fn name(self) -> String {
        self.number().map(|number| number.to_string()).unwrap_or_default()
    }
}

/// It numbers the part of a board that is shown.
pub struct Numbering {
    last_row: usize,
    last_col: usize,
    cols: Vec<Line>,
}

impl Numbering {
    pub fn new(rows: &[Line], cols: &[Line]) -> Self {
        let last = |lines: &[Line]| lines.last().and_then(|line| line.number()).unwrap_or(0);
        Self { last_row: last(rows), last_col: last(cols), cols: cols.to_vec() }
    }

    /// What stands before a row.
    pub fn beside(&self, row: Line) -> String {
        if !self.is_needed() {
            return String::new();
        }
        format!(" {:>width$}|", row.name(), width = self.last_row.to_string().len())
    }

    /// As wide as `beside`, for the lines above the rows.
    pub fn margin(&self) -> String {
        " ".repeat(self.beside(Line::Gap).len())
    }

    /// The lines above cells of this width, without the margin. A number reads downwards.
    pub fn above(&self, cell_width: usize) -> Vec<String> {
        if !self.is_needed() {
            return Vec::new();
        }
        let height = self.last_col.to_string().len();
        let mut lines = vec![String::new(); height];
        for col in &self.cols {
            for (line, digit) in lines.iter_mut().zip(format!("{:>height$}", col.name()).chars()) {
                *line += &format!("{digit:>cell_width$}");
            }
        }
        lines.push("-".repeat(cell_width * self.cols.len()));
        lines
    }

    fn is_needed(&self) -> bool {
        self.last_row.max(self.last_col) >= LONGEST_UNNUMBERED_SIDE
    }
}
