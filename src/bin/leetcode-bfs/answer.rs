//! What a solution returns.

use std::fmt::{self, Display, Write};

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Number(i32),
    /// One string a row.
    Board(Vec<String>),
    /// Sorted, so that order does not count and repeats do.
    Ladders(Vec<Vec<String>>),
}

impl Answer {
    /// Whether it says that there is no ladder, or no island.
    pub fn is_nothing(&self) -> bool {
        match self {
            Self::Number(number) => *number == 0,
            Self::Board(_) => false,
            Self::Ladders(ladders) => ladders.is_empty(),
        }
    }
}

impl From<i32> for Answer {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<Vec<Vec<char>>> for Answer {
    fn from(board: Vec<Vec<char>>) -> Self {
        Self::Board(board.into_iter().map(String::from_iter).collect())
    }
}

impl From<Vec<Vec<String>>> for Answer {
    fn from(mut ladders: Vec<Vec<String>>) -> Self {
        ladders.sort_unstable();
        Self::Ladders(ladders)
    }
}

/// LeetCode's compact output syntax.
impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Self::Number(number) => number.to_string(),
            Self::Board(rows) => list(rows.iter().map(|row| list(row.chars(), "\"")), ""),
            Self::Ladders(ladders) => list(ladders.iter().map(|words| list(words, "\"")), ""),
        };
        f.write_str(&text)
    }
}

/// `["a","b"]`, with `quote` on both sides of each item.
pub fn list(items: impl IntoIterator<Item = impl Display>, quote: &str) -> String {
    let mut text = String::from("[");
    for (i, item) in items.into_iter().enumerate() {
        if i > 0 {
            text.push(',');
        }
        text += quote;
        write!(text, "{item}").expect("a string takes any text");
        text += quote;
    }
    text + "]"
}
