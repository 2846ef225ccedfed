//! Looks through the text that is not input, so that no case or code in it is lost in silence.

use crate::input::code;
use crate::input::notes::Notes;
use crate::input::prose::{has_a_list, line_start};
use crate::input::syntax::Syntax;
use crate::input::token::{Gap, Token};

pub fn note_code<'a>(skipped: &[Token<'a>], notes: &mut Notes) {
    if let Some(word) = code::first_call_or_index(skipped) {
        notes.add_skipped_code(word.text);
    }
}

/// Notes the first line outside brackets that looks like a case, from token `from` on.
pub fn note_lost_case<'a>(skipped: &[Token<'a>], from: usize, syntax: &Syntax, notes: &mut Notes) {
    let mut depth = 0;
    for (i, token) in skipped.iter().enumerate() {
        let starts_line = i == 0 || token.gap >= Gap::Semicolon;
        let could_start_case = i >= from && depth <= 0 && starts_line;
        if could_start_case && looks_like_a_case(line_start(&skipped[i..]), syntax) {
            notes.add(token.text, "this is skipped; if it is a case, put `Input:` before it");
            return;
        }
        depth += token.depth_change();
    }
}

/// The first token at which a case could start, in a section that starts with an answer or an
/// explanation. If that starts in bare rows, they run on to the next blank line.
pub fn after_opening(section: &[Token]) -> usize {
    let starts_with_rows = section
        .first()
        .is_some_and(|first| first.starts_line() && first.is_bare_word() && !first.is_number());
    if !starts_with_rows {
        return 1;
    }
    (1..section.len()).find(|&i| section[i].gap == Gap::BlankLine).unwrap_or(section.len())
}

/// It has a list, or a word for each argument, all of one length.
fn looks_like_a_case(line: &[Token], syntax: &Syntax) -> bool {
    let is_bare_case = syntax.allows_bare_text() && line.len() >= syntax.parameters.len();
    has_a_list(line, syntax) || (is_bare_case && syntax.is_bare_data(line))
}
