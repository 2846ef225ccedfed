//! Just enough of Rust's syntax to find a file's top-level items.

use std::ops::Range;

/// Stands for a doc comment, which belongs to the item after it. Rust has no such token.
const DOC: char = '`';

pub struct Item {
    /// With its attributes and doc comments.
    pub range: Range<usize>,
    /// These two have no comments, literals or needless spaces.
    pub attributes: String,
    /// What follows the attributes and any `pub`.
    pub code: String,
}

pub fn items(text: &str) -> Vec<Item> {
    let code = only_code(text);
    let (mut items, mut start, mut depth) = (Vec::new(), None, 0);
    for (i, c) in code.char_indices().filter(|(_, c)| !c.is_whitespace()) {
        let first = *start.get_or_insert(i);
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        let is_last = match c {
            ';' => true,
            '}' => !code[i + 1..].trim_start().starts_with(';'),
            ']' => code[first..].starts_with("#!"),
            _ => false,
        };
        if is_last && depth == 0 {
            items.push(Item::new(first..i + 1, &code));
            start = None;
        }
    }
    items
}

impl Item {
    fn new(range: Range<usize>, code: &str) -> Self {
        let mut tight = String::new();
        for piece in code[range.clone()].replace(DOC, " ").split_whitespace() {
            if tight.ends_with(is_in_name) && piece.starts_with(is_in_name) {
                tight.push(' ');
            }
            tight += piece;
        }
        let mut depth = 0;
        let ends_attributes = |c: char| {
            depth += i32::from(c == '[') - i32::from(c == ']');
            depth == 0 && is_in_name(c)
        };
        let (attributes, rest) = tight.split_at(tight.find(ends_attributes).unwrap_or(tight.len()));
        let code = rest.trim_start_matches("pub ").trim_start_matches("pub(crate)");
        Self { range, attributes: attributes.to_owned(), code: code.to_owned() }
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
fn only_code(text: &str) -> String {
    let mut code = String::new();
    while let Some(next) = text[code.len()..].chars().next() {
        let rest = &text[code.len()..];
        let is_doc = ["///", "/**"].iter().any(|doc| rest.starts_with(doc));
        match comment_length(rest).or_else(|| literal_length(rest)) {
            Some(length) => {
                code.extend((0..length).map(|i| if is_doc && i == 0 { DOC } else { ' ' }))
            }
            None => code.push(next),
        }
    }
    code
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.strip_prefix("/*")?;
    let (mut length, mut depth) = (2, 1);
    while depth > 0 && length < text.len() {
        (length, depth) = match text.as_bytes()[length..] {
            [b'/', b'*', ..] => (length + 2, depth + 1),
            [b'*', b'/', ..] => (length + 2, depth - 1),
            _ => (length + 1, depth),
        };
    }
    Some(length)
}

fn literal_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let hashes = &raw[..raw.len() - raw.trim_start_matches('#').len()];
        let (_, after) =
            raw[hashes.len()..].strip_prefix('"')?.split_once(&format!("\"{hashes}"))?;
        return Some(text.len() - after.len());
    }
    let mut chars = text.chars();
    let quote = match (chars.next()?, chars.next()?, chars.next()) {
        ('"', ..) => '"',
        // Any other `'` starts a lifetime or a label.
        ('\'', '\\', _) | ('\'', _, Some('\'')) => '\'',
        _ => return None,
    };
    let mut is_escaped = false;
    let closes = |c: char| {
        !std::mem::replace(&mut is_escaped, false) && {
            is_escaped = c == '\\';
            c == quote
        }
    };
    Some(text[1..].find(closes)? + 2)
}
