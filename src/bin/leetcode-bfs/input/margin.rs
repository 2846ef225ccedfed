//! Markup: at the start of a line, as a whole line, or around words.

use super::syntax::Syntax;

/// Markdown needs this many characters for a rule such as `---`.
const SHORTEST_RULE: usize = 3;

/// What a line's comment markers, bullets, quoting and fences say about it.
#[derive(Default)]
pub struct Margin {
    pub is_comment: bool,
    pub has_bullet: bool,
}

/// Whether it is the line under a Markdown table's first row.
pub fn is_table_rule(line: &str) -> bool {
    is_rule(line) && line.contains('|') && line.contains('-')
}

fn is_rule(line: &str) -> bool {
    let is_drawn = line.bytes().all(|byte| b"-=*_+|: ".contains(&byte));
    is_drawn && line.trim().len() >= SHORTEST_RULE
}

pub fn split<'a>(line: &'a str, allows_bullet: bool, syntax: &Syntax) -> (Margin, &'a str) {
    let mut text = if is_rule(line) { "" } else { line };
    let mut margin = Margin::default();
    loop {
        text = text.trim_start();
        let Some(marker) = text.chars().next() else { break };
        let after = text.trim_start_matches(marker);
        let repeats = text.len() - after.len();
        let stands_apart = after.is_empty() || after.starts_with([' ', '\t', '"', '\'', '[', '{']);
        text = match (marker, repeats) {
            ('/', 2..) => {
                margin.is_comment = true;
                after.trim_start_matches('!')
            }
            ('#' | '%', _) | ('-', 2) if stands_apart => {
                margin.is_comment = true;
                after
            }
            ('*' | '-' | '+', 1) if stands_apart && allows_bullet => {
                margin.has_bullet = true;
                after
            }
            // Quoting, or the edge of a table.
            ('>', _) | ('|', 1) => after,
            // An editor plugin's directive, as in `@lcpr case=start`.
            _ if text.starts_with("@lc") => "",
            // A fence around a block of code.
            ('`' | '~', 3..) if is_language(after.trim(), syntax) => "",
            _ => break,
        };
    }
    (margin, text)
}

/// Whether what follows a fence names a language, and is not the first row of a board.
fn is_language(info: &str, syntax: &Syntax) -> bool {
    let is_row = !info.is_empty() && syntax.is_number_or_cells(info);
    !is_row && info.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+#-".contains(&byte))
}

/// The marker of the bold or italic type that `text` starts with, and the text that it marks.
pub fn emphasis(text: &str) -> Option<(&str, &str)> {
    let marker = ["**", "__", "*", "_"].into_iter().find(|marker| text.starts_with(marker))?;
    let (inside, after) = text[marker.len()..].split_once(marker)?;
    let is_tight = !inside.is_empty() && inside.trim() == inside && !inside.ends_with(',');
    let ends_word = inside.ends_with(':') || !after.starts_with(char::is_alphanumeric);
    (is_tight && ends_word).then_some((marker, inside))
}
