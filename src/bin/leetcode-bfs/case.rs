//! The arguments of one call of a solution.

/// Every character that a board may be written in.
pub const ANY_CELLS: &[u8] = b"XOxo01";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    Board(Board),
    Puzzle(Puzzle),
}

/// Rows of equal length, of the two ASCII characters of its problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub Vec<String>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub begin: String,
    pub end: String,
    pub words: Vec<String>,
}

const OWN_KIND: &str = "a problem is given only the cases of its own family";

impl Case {
    pub fn board(&self) -> &Board {
        let Self::Board(board) = self else { unreachable!("{OWN_KIND}") };
        board
    }

    pub fn puzzle(&self) -> &Puzzle {
        let Self::Puzzle(puzzle) = self else { unreachable!("{OWN_KIND}") };
        puzzle
    }

    pub fn into_cells(self) -> Vec<Vec<char>> {
        let Self::Board(Board(rows)) = self else { unreachable!("{OWN_KIND}") };
        rows.into_iter().map(|row| row.chars().collect()).collect()
    }

    pub fn into_puzzle(self) -> Puzzle {
        let Self::Puzzle(puzzle) = self else { unreachable!("{OWN_KIND}") };
        puzzle
    }

    /// Its number of cells, or of listed words.
    pub fn size(&self) -> usize {
        match self {
            Self::Board(board) => board.size().0 * board.size().1,
            Self::Puzzle(puzzle) => puzzle.words.len(),
        }
    }

    /// What `size` counts.
    pub fn unit_of_size(&self) -> &'static str {
        match self {
            Self::Board(_) => "cells",
            Self::Puzzle(_) => "words",
        }
    }

    /// So small that even trying every path through it ends in a moment.
    pub fn is_tiny(&self) -> bool {
        const MOST_CELLS: usize = 20;
        const MOST_WORDS: usize = 9;
        match self {
            Self::Board(_) => self.size() <= MOST_CELLS,
            Self::Puzzle(_) => self.size() <= MOST_WORDS,
        }
    }

    /// The rows of a board; or the two ends, then the list.
    pub fn strings(&self) -> Vec<&str> {
        match self {
            Self::Board(Board(rows)) => rows.iter().map(String::as_str).collect(),
            Self::Puzzle(Puzzle { begin, end, words }) => {
                [begin, end].into_iter().chain(words).map(String::as_str).collect()
            }
        }
    }
}

impl From<Board> for Case {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

impl From<Puzzle> for Case {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(puzzle)
    }
}

impl Board {
    /// Rows, then columns.
    pub fn size(&self) -> (usize, usize) {
        (self.0.len(), self.0.first().map_or(0, String::len))
    }
}
