//! Code round the data. It is never run.
//!
//! Code that is known to change the data is refused. Any other call or statement is skipped, and
//! the text gets one note that says so, because a name cannot show that a call is harmless.

use super::fault::{fault, Parsed};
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

/// Whether `word`, in front of the bracket `open`, does something to what is in the brackets.
/// `vec![`, `&[` and `char[][] {` only declare a literal.
pub fn is_call(word: &Token, open: &Token) -> bool {
    match word.text.trim_start_matches(['&', '@']) {
        "" | "vec!" => false,
        name => open.text != "{" || name.ends_with('!'),
    }
}

/// The first call or index in `tokens`, which may also be prose. Prose has a space before a
/// bracket, unless it is Chinese.
pub fn first_call_or_index<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    for (i, word) in tokens.iter().enumerate() {
        let is_identifier =
            word.is_bare_word() && word.text.is_ascii() && word.text.contains(char::is_alphabetic);
        if !is_identifier {
            continue;
        }
        let is_called = tokens.get(i + 1).is_some_and(|next| {
            next.kind == Kind::Open && next.gap == Gap::None && is_call(word, next)
        });
        // `row[1]` is one word, and so is the type `char[][]`.
        let has_index = word.text.contains('[') && word.text.contains(char::is_numeric);
        if is_called || has_index {
            return Some(word);
        }
    }
    None
}
