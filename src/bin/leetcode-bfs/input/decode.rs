//! Bytes to text, whichever way an editor or a shell saved it.

const REPLACEMENT: char = char::REPLACEMENT_CHARACTER;

/// Decodes UTF-8 or UTF-16, drops the byte-order mark, and ends every line with `\n`.
/// What cannot be decoded becomes U+FFFD.
pub fn text(bytes: &[u8]) -> String {
    let text = match bytes {
        // Without a mark, UTF-16 shows by the zero half of its first ASCII character.
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(REPLACEMENT as u16, unit));
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(REPLACEMENT)).collect()
}

/// The same with look-alikes made ASCII, one character for one, so that columns stay true.
pub fn plain_text(bytes: &[u8]) -> Result<String, String> {
    let text = text(bytes);
    if let Some(offset) = text.find(REPLACEMENT) {
        return Err(format!(
            "{}: this is not UTF-8 or UTF-16 text; save it as UTF-8",
            place_after(&text[..offset])
        ));
    }
    Ok(if text.is_ascii() { text } else { text.chars().map(narrow).collect() })
}

fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '‘'..='‛' | '′' => '\'',
        '“'..='‟' | '″' | '«' | '»' | '「'..='』' => '"',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '。' => '.',
        '•' => '*',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '✓'..='✘' => ' ',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    }
}

/// The line and column of whatever follows `before`.
pub fn place_after(before: &str) -> String {
    let (line, start) = before.split('\n').enumerate().last().unwrap_or_default();
    format!("line {}, column {}", line + 1, start.chars().count() + 1)
}
