//! Code round a literal. What converts it is skipped, what changes it is refused, and anything
//! else is skipped with a note.

use super::fault::{fault, Notes, Parsed};
use super::token::{Gap, Kind, Token};
use crate::output::text::quoted;

#[rustfmt::skip]
const CHANGES: &[&str] = &[
    "add", "addall", "append", "clear", "concat", "delete", "discard", "drop", "droplast",
    "erase", "extend", "fill", "filter", "flip", "fliplr", "flipud", "insert", "pad", "pop",
    "push", "push_back", "remove", "repeat", "replace", "reshape", "retain", "rev", "reverse",
    "reversed", "rot90", "shift", "skip", "slice", "splice", "sublist", "substring", "swap", "t",
    "take", "tile", "toreversed", "tospliced", "transpose", "truncate", "unshift", "zip",
];
/// How the names of conversions start.
#[rustfmt::skip]
const CONVERSIONS: &[&str] = &[
    "as", "bytes", "chars", "clone", "collect", "cop", "from", "into", "iter", "lines", "map",
    "split", "stream", "strip", "to", "trim",
];

/// In `words.iter::<T>`, `iter`.
fn last_name(word: &str) -> String {
    let path = word.split("::<").next().unwrap_or(word);
    path.rsplit(['.', ':']).next().unwrap_or(path).to_lowercase()
}

/// Wherever it stands: after a literal, round one, or in a statement of its own.
pub fn refuse_changes<'a>(tokens: &[Token<'a>]) -> Parsed<'a, ()> {
    for (i, word) in tokens.iter().enumerate().filter(|(_, token)| token.is_bare_word()) {
        let is_called =
            tokens.get(i + 1).is_some_and(|next| next.text == "(" && next.gap == Gap::None);
        if !is_called && !word.text.starts_with('.') && !word.text.ends_with(".T") {
            continue;
        }
        let name = last_name(word.text);
        let only_copies =
            name == "slice" && tokens.get(i + 2).is_some_and(|it| it.kind == Kind::Close);
        if CHANGES.contains(&name.as_str()) && !only_copies {
            return may_change(word);
        }
    }
    Ok(())
}

pub fn may_change<'a, T>(code: &Token<'a>) -> Parsed<'a, T> {
    fault(code.text, format!("{} may change the data; paste its result", quoted(code.text)))
}

/// `call` is a method that follows a literal, with its arguments.
pub fn skip_method<'a>(call: &[Token<'a>], notes: &mut Notes<'a>) -> Parsed<'a, ()> {
    if call.iter().any(Token::is_quoted) {
        return may_change(&call[0]);
    }
    // Among the arguments, as in `.map(|s| s.len())`, only methods and numbers can matter.
    let is_harmless = |word: &Token| match last_name(word.text) {
        name if name.starts_with(|c: char| c.is_ascii_digit()) => false,
        name if name.is_empty() || !word.text.contains('.') => true,
        name => CONVERSIONS.iter().any(|start| name.starts_with(start)),
    };
    if let Some(word) = call.iter().find(|word| word.kind == Kind::Word && !is_harmless(word)) {
        notes.add(word.text, format!("{} is skipped, as if it changed nothing", quoted(word.text)));
    }
    Ok(())
}
