//! Just enough of TOML to read and write one line of a manifest.

/// A line without its comment, its spaces and any byte-order mark.
pub fn code(line: &str) -> &str {
    line[..comment_start(line)].trim_start_matches('\u{feff}').trim()
}

/// The place of the first `#` outside a string, or else the end of the line.
pub fn comment_start(line: &str) -> usize {
    let mut at = 0;
    while let Some(next) = line[at..].chars().next().filter(|&next| next != '#') {
        at += string_at(&line[at..]).map_or(next.len_utf8(), |(_, length)| length);
    }
    at
}

pub fn key(line: &str) -> Option<&str> {
    let (key, _) = code(line).split_once('=')?;
    Some(key.trim().trim_matches(is_a_quote))
}

/// The string that a line such as `path = "./a.rs"` gives, even if it is commented out.
pub fn value(line: &str) -> Option<String> {
    let (_, after_sign) = line.split_once('=')?;
    let (string, _) = string_at(after_sign.trim_start())?;
    Some(string.trim_start_matches("./").to_owned())
}

fn is_a_quote(c: char) -> bool {
    c == '"' || c == '\''
}

/// The meaning and the written length of the TOML string that `text` starts with.
fn string_at(text: &str) -> Option<(String, usize)> {
    let quote = text.chars().next().filter(|&first| is_a_quote(first))?;
    let mut string = String::new();
    let mut rest = &text[1..];
    while !rest.starts_with(quote) {
        let plain = rest.chars().next()?;
        // A string in single quotes has no escapes.
        let escape = if quote == '"' { escape_at(rest) } else { None };
        let (c, length) = escape.unwrap_or((plain, plain.len_utf8()));
        string.push(c);
        rest = &rest[length..];
    }
    Some((string, text.len() - rest.len() + 1))
}

/// The meaning and the length of the escape that `text` starts with.
fn escape_at(text: &str) -> Option<(char, usize)> {
    let length = match text.strip_prefix('\\')?.chars().next()? {
        c @ ('"' | '\\') => return Some((c, 2)),
        't' => return Some(('\t', 2)),
        'n' => return Some(('\n', 2)),
        'u' => r"\u0000".len(),
        'U' => r"\U00000000".len(),
        _ => return None,
    };
    let number = u32::from_str_radix(text.get(2..length)?, 16).ok()?;
    Some((char::from_u32(number)?, length))
}

/// As a TOML string. Rust's `{:?}` has escapes that TOML lacks.
pub fn quote(text: &str) -> String {
    let mut quoted = String::new();
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if c.is_control() => quoted += &format!("\\u{:04X}", u32::from(c)),
            _ => quoted.push(c),
        }
    }
    format!("\"{quoted}\"")
}
