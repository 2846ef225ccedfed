//! Checks and tidies a list once its bracket has closed.

use crate::input::fault::{fault, Parsed};
use crate::input::node::{List, Node};
use crate::input::notes::Notes;
use crate::input::token::{Gap, Token};
use crate::output::text::quoted;

/// The text as a whole has neither bracket.
pub fn check_brackets(open: Option<&Token>, close: Option<&Token>) -> Parsed<()> {
    match (open.map(|open| open.text), close.map(|close| close.text)) {
        (None, None) => Ok(()),
        (Some(open), Some(close)) => match (open, close) {
            ("[", "]") | ("{", "}") | ("(", ")") | ("<", ">") => Ok(()),
            _ => fault(close, format!("the bracket `{open}` is closed by `{close}`")),
        },
        (Some(open), None) => {
            fault(open, format!("the bracket `{open}` is never closed: is the input cut short?"))
        }
        (None, Some(close)) => {
            fault(close, format!("the bracket `{close}` was never opened: is the start missing?"))
        }
    }
}

/// Refuses the `[0]` of `[[1],[0]][0]`, and Rust's repeat. In `[1; 1]`, the `;` may part two cells.
pub fn refuse_repeat_or_index(list: &List, after: &[Token], notes: &mut Notes) -> Parsed<()> {
    if let [open, index, close, ..] = after {
        let is_index = open.is_stuck_bracket() && index.is_number() && close.text == "]";
        if is_index && list.items.iter().any(Node::is_list) {
            return fault(open.text, "an index may change the data; paste its result");
        }
    }
    let [item, Node::Word(count)] = &list.items[..] else { return Ok(()) };
    if count.gap != Gap::Semicolon || count.is_quoted() {
        return Ok(());
    }
    if item.is_literal() || list.start.text == "vec!" {
        let cause = format!("{} is a repeat count; write the items out", quoted(count.text));
        return fault(count.text, cause);
    }
    if count.is_number() {
        notes.add(count.text, "this is read as an item, and not as a repeat count");
    }
    Ok(())
}

/// Beside quoted words, or after a variable of its name, a bare word may be no literal.
pub fn note_bare_word(list: &List, variables: &[&str], notes: &mut Notes) {
    let has_quotes = list.items.iter().any(|item| item.start().is_quoted());
    for item in &list.items {
        let Node::Word(word) = item else { continue };
        if word.is_identifier() && (has_quotes || variables.contains(&word.text)) {
            let doubt = format!("{} is read as it is spelt, not as a variable", quoted(word.text));
            return notes.add(word.text, doubt);
        }
    }
}

pub fn unwrap_call(call: &mut List) {
    // Of the two sides of an `assert_eq!`, the one that calls a function has the input.
    if call.start.text == "assert_eq!" {
        let is_call = |side: &Node| {
            side.is_list() && side.start().is_identifier() && side.start().text != "vec!"
        };
        let input_side = call.items.iter().position(is_call).unwrap_or(0);
        call.items = vec![call.items.swap_remove(input_side)];
    }
    // `np.array([…])` is only the list in it. But `listOf(listOf('X'))` is a list of one row.
    let [Node::List(inner)] = &mut call.items[..] else { return };
    if !inner.is_call || inner.items.iter().any(Node::is_list) {
        call.is_call = inner.is_call;
        call.items = std::mem::take(&mut inner.items);
    }
}
