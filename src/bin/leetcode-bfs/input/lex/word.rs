//! Finds where a word ends.
//!
//! A word is whatever stands between delimiters, odd characters included, so that a later step can
//! name them. A path such as `String::from` and a type such as `Vec<char>` are one word each.

/// More bytes than a real type has between `<` and `>`. A limit keeps the reader linear.
const MAX_GENERIC_LENGTH: usize = 60;

/// What is open around a word, and so may end it.
pub struct Inside {
    pub quotes: bool,
    pub angles: bool,
    pub italics: bool,
}

/// The length in bytes of the word that `bytes` start with.
pub fn length(bytes: &[u8], inside: Inside) -> usize {
    let is_identifier = !inside.quotes && bytes[0].is_ascii_alphabetic();
    let mut end = 1;
    loop {
        let rest = &bytes[end..];
        end += match rest {
            // A path, or a `_` that Markdown has escaped.
            [b':', b':', ..] | [b'\\', b'_', ..] => 2,
            // An apostrophe, as in `won't`.
            [b'\'', next, ..] if next.is_ascii_alphabetic() => 1,
            // As in `char[2][]`, but not `vec![2]`.
            [b'[', ..] if is_identifier && bytes[end - 1] != b'!' => match size_length(rest) {
                Some(length) => length,
                None => return end,
            },
            [b'>', ..] if inside.angles => return end,
            [b'<', ..] => generic_length(rest).unwrap_or(1),
            // The end of bold type, or of a comment.
            [b'*', b'*' | b'/', ..] | [b'_', b'_', ..] if !inside.quotes => return end,
            [b'*' | b'_', after @ ..] if inside.italics && ends_word(after) => return end,
            _ if ends_word(rest) => return end,
            _ => 1,
        };
    }
}

pub fn is_delimiter(byte: u8) -> bool {
    let is_space = matches!(byte, b' ' | b'\t' | b'\x0B' | b'\x0C');
    let is_separator = matches!(byte, b',' | b';' | b'|' | b'/' | b'\\' | b':' | b'=');
    let is_quote = matches!(byte, b'"' | b'\'' | b'`');
    let is_bracket = matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')');
    is_space || is_separator || is_quote || is_bracket
}

fn ends_word(rest: &[u8]) -> bool {
    rest.first().map_or(true, |&next| is_delimiter(next))
}

/// The length of an array's size, such as `[]` or `[2, 3]`, if `bytes` start with one.
fn size_length(bytes: &[u8]) -> Option<usize> {
    let is_in_size = |byte: u8| byte.is_ascii_digit() || byte == b',' || byte == b' ';
    let close = (1..bytes.len()).find(|&i| !is_in_size(bytes[i]))?;
    if bytes[close] == b']' {
        return Some(close + 1);
    }
    None
}

/// The length of a type's `<…>`, if it closes soon.
fn generic_length(bytes: &[u8]) -> Option<usize> {
    let mut depth = 0;
    for (i, byte) in bytes.iter().take(MAX_GENERIC_LENGTH).enumerate() {
        match byte {
            b'<' => depth += 1,
            b'>' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some(i + 1);
        }
    }
    None
}
