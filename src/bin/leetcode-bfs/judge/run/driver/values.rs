//! Reads a solution's arguments from a line of the job, and writes its answer as fields.
//!
//! The functions are inline so that only the two that a problem uses are compiled.

use super::results::{put, put_number};

/// A line has a board's rows, or the two ends and then the words, each with a space after it.
pub trait Input {
    fn read(line: &str) -> Self;
}

impl Input for Vec<Vec<char>> {
    #[inline]
    fn read(line: &str) -> Self {
        line.split_terminator(' ').map(|row| row.bytes().map(char::from).collect()).collect()
    }
}

impl Input for (String, String, Vec<String>) {
    #[inline]
    fn read(line: &str) -> Self {
        let mut words: Vec<_> = line.split_terminator(' ').map(String::from).collect();
        let begin = words.remove(0);
        let end = words.remove(0);
        (begin, end, words)
    }
}

pub trait Output {
    fn write(self, fields: &mut Vec<u8>);
}

impl Output for i32 {
    #[inline]
    fn write(self, fields: &mut Vec<u8>) {
        put_number(self.into(), fields);
    }
}

impl Output for Vec<Vec<char>> {
    #[inline]
    fn write(self, fields: &mut Vec<u8>) {
        for row in &self {
            put(&String::from_iter(row), fields);
        }
    }
}

impl Output for Vec<Vec<String>> {
    #[inline]
    fn write(self, fields: &mut Vec<u8>) {
        for ladder in &self {
            put_number(ladder.len() as i64, fields);
            for word in ladder {
                put(word, fields);
            }
        }
    }
}
