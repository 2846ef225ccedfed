//! Code around the data. It is never run.
//!
//! Code that is known to change the data is refused. Any other call or statement is skipped, and
//! the text gets one note that says so, because a name cannot show that a call is harmless.

use super::fault::{fault, Parsed};
use super::notes::Notes;
use super::token::{Gap, Kind, Token};
use crate::output::text::quoted;

/// No real declaration has more tokens. A limit keeps the reader linear on an endless line.
pub const MAX_DECLARATION: usize = 30;

/// Functions and methods that change a list, in lower case. `t` is NumPy's `.T`, which transposes.
#[rustfmt::skip]
const CHANGES: &[&str] = &[
    "add", "addall", "append", "clear", "concat", "delete", "discard", "drop", "droplast",
    "erase", "extend", "fill", "filter", "flip", "fliplr", "flipud", "insert", "pad", "pop",
    "push", "push_back", "remove", "repeat", "replace", "reshape", "retain", "rev", "reverse",
    "reversed", "rot90", "shift", "skip", "slice", "splice", "sublist", "substring", "swap", "t",
    "take", "tile", "toreversed", "tospliced", "transpose", "truncate", "unshift", "zip",
];

/// Refuses any of [`CHANGES`]: after a literal, around one, or in a statement of its own.
pub fn refuse_changes<'a>(tokens: &[Token<'a>]) -> Parsed<()> {
    for (i, word) in tokens.iter().enumerate() {
        if word.is_bare_word() && is_a_change(word, &tokens[i + 1..]) {
            return may_change(word);
        }
    }
    Ok(())
}

fn is_a_change(word: &Token, after: &[Token]) -> bool {
    let is_called = after.first().is_some_and(|next| next.text == "(" && next.gap == Gap::None);
    let is_member = word.text.starts_with('.') || word.text.ends_with(".T");
    if !is_called && !is_member {
        return false;
    }
    let name = last_name(word.text);
    // JavaScript's `.slice()`, with no arguments.
    let only_copies = name == "slice" && after.get(1).is_some_and(|it| it.kind == Kind::Close);
    CHANGES.contains(&name.as_str()) && !only_copies
}

/// In `words.iter::<T>`, `iter`.
fn last_name(word: &str) -> String {
    let path = word.split_once("::<").map_or(word, |(path, _)| path);
    let name = path.rsplit_once(['.', ':']).map_or(path, |(_, name)| name);
    name.to_lowercase()
}

pub fn may_change<'a, T>(code: &Token<'a>) -> Parsed<T> {
    fault(code.text, format!("{} may change the data; paste its result", quoted(code.text)))
}

/// Whether `word`, in front of the bracket `open`, does something to what is in the brackets.
/// `vec![`, `&[` and `char[][] {` only declare a literal.
pub fn acts_on_brackets(word: &Token, open: &Token) -> bool {
    match word.text.trim_start_matches(['&', '@']) {
        "" | "vec!" => false,
        name => open.text != "{" || name.ends_with('!'),
    }
}

/// A method's arguments with their brackets, from the tokens `after` its name. There may be none.
pub fn arguments<'a>(after: &'a [Token<'a>]) -> &'a [Token<'a>] {
    if !after.first().is_some_and(Token::is_stuck_bracket) {
        return &[];
    }
    let mut depth = 0;
    for (i, token) in after.iter().enumerate() {
        depth += token.depth_change();
        if depth == 0 {
            return &after[..=i];
        }
    }
    after
}

/// The first call or index in `tokens`, which may also be prose.
pub fn first_call_or_index<'a>(tokens: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    for (i, word) in tokens.iter().enumerate() {
        // English prose has a space before a bracket, but Chinese does not.
        let is_identifier =
            word.is_bare_word() && word.text.is_ascii() && word.text.contains(char::is_alphabetic);
        if !is_identifier {
            continue;
        }
        let next = tokens.get(i + 1);
        let is_called =
            next.is_some_and(|next| next.is_stuck_bracket() && acts_on_brackets(word, next));
        if is_called || has_index(word) {
            return Some(word);
        }
    }
    None
}

/// `row[1]` is one word, and so is the type `char[][]`, which has no index.
pub fn has_index(word: &Token) -> bool {
    word.text.contains('[') && !word.text.contains("[]")
}

/// As `grid`, `&grid`, `grid.length` and `grid[0]` all use `grid`.
pub fn uses_a_variable(tokens: &[Token], variables: &[&str]) -> bool {
    tokens.iter().filter(|token| token.is_bare_word()).any(|word| {
        let variable = word.text.trim_start_matches('&').split(['.', '[']).next();
        variable.is_some_and(|variable| variables.contains(&variable))
    })
}

/// What stands left of the `=`, if `tokens` start as `let grid: Vec<Vec<char>> =` does.
pub fn declaration<'a>(tokens: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    if !tokens.first()?.is_bare_word() {
        return None;
    }
    let mut depth = 0;
    for (i, token) in tokens.iter().enumerate().take(MAX_DECLARATION).skip(1) {
        if token.kind == Kind::Equals {
            return (depth == 0).then_some(&tokens[..i]);
        }
        let leaves_clause = depth == 0 && (token.gap >= Gap::Comma || token.kind == Kind::Close);
        if leaves_clause || token.is_quoted() {
            return None;
        }
        depth += token.depth_change();
    }
    None
}

/// `left` stands before an `=`. It may be a statement, and not a declaration such as
/// `char grid[2][3]`.
pub fn check_assignment(
    left: &[Token],
    is_call_next: bool,
    variables: &[&str],
    notes: &mut Notes,
) -> Parsed<()> {
    let (first, last) = (&left[0], &left[left.len() - 1]);
    // The data is changed by `grid += […]`, `grid[0][1] = 0` and `root.left = TreeNode(2)`.
    let is_indexed = has_index(first) || left.get(1).is_some_and(Token::is_stuck_bracket);
    let is_part = is_indexed || (first.text.contains('.') && is_call_next);
    if last.text.ends_with(['+', '*']) || (is_part && uses_a_variable(&left[..1], variables)) {
        return may_change(first);
    }
    let is_element = last.text.ends_with(']') || last.text.contains('.');
    let is_loop_or_branch = matches!(first.text, "for" | "while" | "if");
    // A declaration with a size has a type in front of it.
    let has_no_type = left.len() == 1 && has_index(last);
    if is_element && (is_loop_or_branch || has_no_type || uses_a_variable(left, variables)) {
        notes.add_skipped_code(first.text);
    }
    Ok(())
}
