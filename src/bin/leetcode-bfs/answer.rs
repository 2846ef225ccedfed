//! What a solution returns.

use std::fmt;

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
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Board(rows) => {
                f.write_str(&list(rows.iter().map(|row| strings(row.split_inclusive(|_| true)))))
            }
            Self::Ladders(ladders) => f.write_str(&list(ladders.iter().map(strings))),
        }
    }
}

/// `["a","b"]`
pub fn strings(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(items, "\"")
}

fn list(items: impl Iterator<Item = String>) -> String {
    joined(items, "")
}

fn joined(items: impl IntoIterator<Item = impl AsRef<str>>, quote: &str) -> String {
    let mut text = String::from("[");
    for (i, item) in items.into_iter().enumerate() {
        text.extend([if i > 0 { "," } else { "" }, quote, item.as_ref(), quote]);
    }
    text + "]"
}
