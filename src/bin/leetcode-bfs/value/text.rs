//! The one written form of a value, which is LeetCode's.

use std::fmt::{self, Display};

use super::Value;

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        f.write_str(&text)
    }
}

impl Value {
    pub fn write(&self, text: &mut String) {
        match self {
            Self::Null => *text += "null",
            Self::Bool(true) => *text += "true",
            Self::Bool(false) => *text += "false",
            // Most numbers are the cells of a grid, and this is far quicker for them.
            &Self::Number(digit @ 0..=9) => text.push(char::from(b'0' + digit as u8)),
            Self::Number(number) => *text += &number.to_string(),
            Self::Text(string) => write_quoted(string.chars(), text),
            Self::Chars(row) if row.bytes().all(is_plain) => write_plain_row(row, text),
            Self::Chars(chars) => {
                write_list(chars.chars(), text, |c, text| write_quoted([c], text))
            }
            Self::List(items) => write_list(items, text, Self::write),
        }
    }

    /// Takes one value off the front of `text`, which must be exactly as `write` writes it. The
    /// reader in `input/` is for what people write.
    pub fn take(text: &mut &[u8]) -> Self {
        match text {
            [b'[', ..] => take_list(text),
            [b'"', ..] => Self::Text(take_quoted(text).into()),
            _ => take_bare(text),
        }
    }
}

fn write_list<Item>(
    items: impl IntoIterator<Item = Item>,
    text: &mut String,
    write_item: impl Fn(Item, &mut String),
) {
    text.push('[');
    for item in items {
        write_item(item, text);
        text.push(',');
    }
    if text.ends_with(',') {
        text.pop();
    }
    text.push(']');
}

fn is_plain(cell: u8) -> bool {
    matches!(cell, b'0'..=b'Z')
}

/// This is only a quicker way to write the millions of cells in the judge's boards.
fn write_plain_row(row: &str, text: &mut String) {
    let mut items = br#","?""#.repeat(row.len());
    for (i, cell) in row.bytes().enumerate() {
        items[4 * i + 2] = cell;
    }
    items[0] = b'[';
    items.push(b']');
    *text += std::str::from_utf8(&items).expect("it is ASCII");
}

fn write_quoted(chars: impl IntoIterator<Item = char>, text: &mut String) {
    text.push('"');
    for c in chars {
        if c == '"' || c == '\\' {
            text.push('\\');
        }
        text.push(c);
    }
    text.push('"');
}

fn take_list(text: &mut &[u8]) -> Value {
    if let Some(row) = take_plain_row(text) {
        return row;
    }
    let mut items = Vec::new();
    // Each item comes after the opening bracket or a comma.
    while let [b'[' | b',', rest @ ..] = text {
        *text = rest;
        if !text.starts_with(b"]") {
            items.push(Value::take(text));
        }
    }
    *text = &text[1..];
    Value::list(items)
}

/// This is only a quicker way to read them.
fn take_plain_row(text: &mut &[u8]) -> Option<Value> {
    let mut row = Vec::new();
    let mut rest = *text;
    while let [b'[' | b',', b'"', cell @ b'0'..=b'Z', b'"', after @ ..] = rest {
        row.push(*cell);
        rest = after;
    }
    *text = rest.strip_prefix(b"]")?;
    Some(Value::chars(String::from_utf8(row).ok()?))
}

fn take_quoted(text: &mut &[u8]) -> String {
    let mut bytes = Vec::new();
    *text = &text[1..];
    while let [b'\\', byte, rest @ ..] | [byte @ (0..=b'!' | b'#'..), rest @ ..] = text {
        bytes.push(*byte);
        *text = rest;
    }
    *text = &text[1..];
    String::from_utf8(bytes).expect("a value is written as UTF-8")
}

fn take_bare(text: &mut &[u8]) -> Value {
    let length = text.iter().take_while(|byte| matches!(byte, b'-' | b'0'..=b'9' | b'a'..=b'z'));
    let (word, rest) = text.split_at(length.count());
    *text = rest;
    match word {
        b"null" => Value::Null,
        b"true" => Value::Bool(true),
        b"false" => Value::Bool(false),
        [digit] => Value::Number(i32::from(digit - b'0')),
        _ => Value::Number(String::from_utf8_lossy(word).parse().expect("any other is a number")),
    }
}

#[test]
fn a_value_is_written_in_leetcodes_syntax_and_read_back() {
    let words = |words: &[&str]| words.iter().map(|word| Value::text(word)).collect::<Value>();
    let tree = [Value::Number(7), Value::Null, Value::Number(i32::MIN)];
    for (value, text) in [
        (Value::Bool(false), "false"),
        (Value::from_iter(tree), "[7,null,-2147483648]"),
        (Value::from_iter([words(&["X", "O"]), words(&[])]), r#"[["X","O"],[]]"#),
        (words(&["X", "é", "\""]), r#"["X","é","\""]"#),
        (words(&["X", "", "a,\\"]), r#"["X","","a,\\"]"#),
    ] {
        assert_eq!(value.to_string(), text);
        assert_eq!(Value::take(&mut text.as_bytes()), value);
    }
}
