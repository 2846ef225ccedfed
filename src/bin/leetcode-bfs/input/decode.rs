//! Bytes to text, whichever way an editor or a shell saved it.

const REPLACEMENT: char = char::REPLACEMENT_CHARACTER;
/// How far the full-width forms of Chinese text lie above their ASCII characters.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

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

/// The [`text`] with look-alikes made ASCII, one character for one, so that columns stay true.
pub fn plain_text(bytes: &[u8]) -> Result<String, String> {
    let text = text(bytes);
    if let Some(offset) = text.find(REPLACEMENT) {
        return Err(format!(
            "{}: this is not UTF-8 or UTF-16 text; save it as UTF-8",
            place_after(&text[..offset])
        ));
    }
    Ok(if text.is_ascii() { text } else { text.chars().map(plain_character).collect() })
}

fn plain_character(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        '‘'..='‛' | '′' => '\'',
        '“'..='‟' | '″' | '«' | '»' | '「'..='』' => '"',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '。' => '.',
        '•' => '*',
        '−' => '-',
        // Unicode's other line ends.
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Invisible marks, and the ticks and crosses of an editor plugin's results.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '✓'..='✘' => ' ',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    }
}

/// The line and column of whatever follows `before`.
pub fn place_after(before: &str) -> String {
    let line = 1 + before.matches('\n').count();
    let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
    format!("line {line}, column {column}")
}
