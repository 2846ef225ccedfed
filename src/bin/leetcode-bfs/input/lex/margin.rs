//! The markup at the start of a line, and lines that are nothing but markup.

use crate::input::syntax::Syntax;

/// Markdown needs this many characters for a rule such as `---`.
const SHORTEST_RULE: usize = 3;

/// A line without its comment markers, bullets, quoting and fences.
pub struct Content<'a> {
    pub text: &'a str,
    pub is_comment: bool,
}

/// Whether it is the line under a Markdown table's first row.
pub fn is_table_rule(line: &str) -> bool {
    is_rule(line) && line.contains('|') && line.contains('-')
}

fn is_rule(line: &str) -> bool {
    let is_drawn = line.bytes().all(|byte| b"-=*_+|: ".contains(&byte));
    // An `=` may stand alone between a name and its value.
    line.len() >= SHORTEST_RULE && is_drawn && line.trim() != "="
}

pub fn strip<'a>(line: &'a str, syntax: &Syntax) -> Content<'a> {
    let mut text = if is_rule(line) { "" } else { line };
    let mut is_comment = false;
    loop {
        text = text.trim_start();
        let Some(marker) = text.chars().next() else { break };
        let after = text.trim_start_matches(marker);
        let repeats = text.len() - after.len();
        let stands_apart = after.is_empty() || after.starts_with([' ', '\t', '"', '\'', '[', '{']);
        text = match (marker, repeats) {
            ('/', 2..) => {
                is_comment = true;
                after.trim_start_matches('!')
            }
            ('#' | '%', _) | ('-', 2) if stands_apart => {
                is_comment = true;
                after
            }
            // A bullet.
            ('*' | '-' | '+', 1) if stands_apart => after,
            // Quoting, or the edge of a table.
            ('>', _) | ('|', 1) => after,
            // An editor plugin's directive, as in `@lcpr case=start`.
            _ if text.starts_with("@lc") => "",
            // A fence around a block of code.
            ('`' | '~', 3..) if is_language(after.trim(), syntax) => "",
            _ => break,
        };
    }
    Content { text, is_comment }
}

/// Whether what follows a fence names a language, and is not the first row of a board.
fn is_language(info: &str, syntax: &Syntax) -> bool {
    let is_row = !info.is_empty() && info.chars().all(|c| c.is_ascii_digit() || syntax.is_cell(c));
    !is_row && info.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+#-".contains(&byte))
}
