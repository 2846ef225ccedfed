//! The arguments of one call of a solution.

/// Rows of equal length, of the two ASCII characters of its problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub Vec<String>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub begin: String,
    pub end: String,
    pub words: Vec<String>,
}

impl Board {
    /// Rows, then columns.
    pub fn size(&self) -> (usize, usize) {
        (self.0.len(), self.0.first().map_or(0, String::len))
    }
}
