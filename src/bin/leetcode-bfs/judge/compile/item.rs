//! Just enough of Rust's syntax to find a file's top-level items.

use std::ops::Range;

use super::span::{spans, Kind};

/// Stands for a doc comment, so that the item after it starts there. Rust has no such token.
const DOC: char = '`';

pub struct Item {
    /// With its attributes and doc comments.
    pub range: Range<usize>,
    /// These two have no comments, literals or needless spaces.
    pub attributes: String,
    /// What follows the attributes and any `pub`.
    pub code: String,
}

impl Item {
    /// An attribute of the whole file, such as `#![allow(unused)]`, is an item by itself.
    pub fn all_in(text: &str) -> Vec<Self> {
        let code = only_code(text);
        let mut items = Vec::new();
        let mut start = None;
        let mut depth = 0;
        for (i, c) in code.char_indices().filter(|(_, c)| !c.is_whitespace()) {
            let first = *start.get_or_insert(i);
            match c {
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth -= 1,
                _ => {}
            }
            let may_be_last = match c {
                ';' => true,
                '}' => !code[i + 1..].trim_start().starts_with(';'),
                ']' => code[first..].starts_with("#!"),
                _ => false,
            };
            if may_be_last && depth == 0 {
                items.push(Self::new(first..i + 1, &code));
                start = None;
            }
        }
        items
    }

    fn new(range: Range<usize>, code: &str) -> Self {
        let tight = without_needless_spaces(&code[range.clone()].replace(DOC, " "));
        let (attributes, mut rest) = tight.split_at(attributes_length(&tight));
        for visibility in ["pub ", "pub(crate)", "pub(super)"] {
            rest = rest.trim_start_matches(visibility);
        }
        Self { range, attributes: attributes.to_owned(), code: rest.to_owned() }
    }

    /// The items between its braces. `text` is the file that it was found in.
    pub fn members(&self, text: &str) -> Vec<Self> {
        let own = &text[self.range.clone()];
        let Some(opening) = only_code(own).find('{') else { return Vec::new() };
        // The spaces keep each member at its place in the file.
        let before = " ".repeat(self.range.start + opening + 1);
        Self::all_in(&(before + &own[opening + 1..]))
    }

    pub fn function_name(&self) -> Option<&str> {
        let rest = self.code.trim_start_matches("const ").strip_prefix("fn ")?;
        rest.split(|c| !is_in_name(c)).next()
    }

    /// Whether it starts with these whole words, such as `fn main`.
    pub fn is(&self, words: &str) -> bool {
        self.code.strip_prefix(words).is_some_and(|rest| !rest.starts_with(is_in_name))
    }
}

pub fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// `text` with spaces for its comments and literals, byte for byte.
pub fn only_code(text: &str) -> String {
    let mut code = String::new();
    for span in spans(text) {
        code += &text[code.len()..span.range.start];
        code.push(if span.kind == Kind::OuterDoc { DOC } else { ' ' });
        code += &" ".repeat(span.range.len() - 1);
    }
    code += &text[code.len()..];
    code
}

/// A space is needed only between two names.
fn without_needless_spaces(code: &str) -> String {
    let mut tight = String::new();
    for piece in code.split_whitespace() {
        if tight.ends_with(is_in_name) && piece.starts_with(is_in_name) {
            tight.push(' ');
        }
        tight += piece;
    }
    tight
}

/// Attributes run up to the first name that is outside square brackets.
fn attributes_length(code: &str) -> usize {
    let mut depth = 0;
    for (i, c) in code.char_indices() {
        match c {
            '[' => depth += 1,
            ']' => depth -= 1,
            _ if depth == 0 && is_in_name(c) => return i,
            _ => {}
        }
    }
    code.len()
}
