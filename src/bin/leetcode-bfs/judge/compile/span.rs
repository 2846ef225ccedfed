//! Finds the parts of a Rust file that are not plain code: its comments and its literals.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Comment,
    /// `///` or `/**`, which belongs to the item after it.
    OuterDoc,
    /// `//!` or `/*!`, which belongs to whatever it stands in.
    InnerDoc,
    /// A first line such as `#!/usr/bin/env rust-script`.
    Shebang,
    /// A string or a character.
    Literal,
}

pub struct Span {
    pub kind: Kind,
    pub range: Range<usize>,
}

pub fn spans(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut at = 0;
    // `#![` starts an attribute.
    if text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
        at = line_length(text);
        spans.push(Span { kind: Kind::Shebang, range: 0..at });
    }
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at..];
        let (kind, length) = if rest.starts_with("//") {
            (comment_kind(rest), line_length(rest))
        } else if rest.starts_with("/*") {
            (comment_kind(rest), block_comment_length(rest))
        } else if let Some(length) = raw_string_length(rest).or_else(|| quoted_length(rest)) {
            (Kind::Literal, length)
        } else {
            at += next.len_utf8();
            continue;
        };
        spans.push(Span { kind, range: at..at + length });
        at += length;
    }
    spans
}

fn comment_kind(comment: &str) -> Kind {
    match comment.as_bytes() {
        [_, _, b'!', ..] => Kind::InnerDoc,
        // A banner of slashes or of stars is an ordinary comment, and so is `/**/`.
        [_, b'/', b'/', b'/', ..] | [_, b'*', b'*', b'*' | b'/', ..] => Kind::Comment,
        [_, b'/', b'/', ..] | [_, b'*', b'*', ..] => Kind::OuterDoc,
        _ => Kind::Comment,
    }
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// Block comments nest.
fn block_comment_length(text: &str) -> usize {
    let mut length = "/*".len();
    let mut depth = 1;
    while depth > 0 && length < text.len() {
        let rest = &text.as_bytes()[length..];
        if rest.starts_with(b"/*") {
            depth += 1;
            length += 2;
        } else if rest.starts_with(b"*/") {
            depth -= 1;
            length += 2;
        } else {
            length += 1;
        }
    }
    length
}

/// `r#"…"#` ends at a quote with as many `#`s after it.
fn raw_string_length(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r')?;
    let after_hashes = after_r.trim_start_matches('#');
    let hashes = "#".repeat(after_r.len() - after_hashes.len());
    let (_, after) = after_hashes.strip_prefix('"')?.split_once(&format!("\"{hashes}"))?;
    Some(text.len() - after.len())
}

/// For a string or a character.
fn quoted_length(text: &str) -> Option<usize> {
    let mut start = text.chars();
    let quote = match (start.next()?, start.next()?, start.next()) {
        ('"', ..) => '"',
        // Any other `'` starts a lifetime or a label.
        ('\'', '\\', _) | ('\'', _, Some('\'')) => '\'',
        _ => return None,
    };
    let mut inside = text.char_indices().skip(1);
    while let Some((at, c)) = inside.next() {
        if c == quote {
            return Some(at + 1);
        }
        if c == '\\' {
            inside.next();
        }
    }
    None
}
