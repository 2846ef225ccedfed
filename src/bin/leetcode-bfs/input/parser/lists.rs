//! Checks and tidies a list once its bracket has closed.

use crate::input::fault::{fault, Parsed};
use crate::input::node::{List, Node};
use crate::input::notes::Notes;
use crate::input::token::{Gap, Token};
use crate::output::text::quoted;

pub fn check_brackets_match<'a>(open: Option<&Token>, close: &Token<'a>) -> Parsed<()> {
    let close = close.text;
    let Some(&Token { text: open, .. }) = open else {
        let cause = format!("the bracket `{close}` was never opened");
        return fault(close, cause + ": the start seems to be missing");
    };
    match (open, close) {
        ("[", "]") | ("{", "}") | ("(", ")") | ("<", ">") => Ok(()),
        _ => fault(close, format!("the bracket `{open}` is closed by `{close}`")),
    }
}

/// Of the two sides of an `assert_eq!`, the one that calls a function has the input.
pub fn keep_input_side(assertion: &mut List) {
    let calls_a_function =
        |side: &Node| side.is_list() && side.start().is_bare_word() && side.start().text != "vec!";
    let input_side = assertion.items.iter().position(calls_a_function).unwrap_or(0);
    assertion.items.drain(..input_side);
    assertion.items.truncate(1);
}

/// In `[1; 1]`, the `;` could separate two cells or be Rust's way to repeat one.
pub fn check_repeat<'a>(list: &List<'a>, notes: &mut Notes) -> Parsed<()> {
    let [item, Node::Word(count)] = &list.items[..] else { return Ok(()) };
    if count.gap != Gap::Semicolon || count.is_quoted() {
        return Ok(());
    }
    let item_is_unlike_count = item.is_list() || item.start().is_quoted();
    if item_is_unlike_count || (count.is_number() && list.start.text == "vec!") {
        let cause = format!("{} is a repeat count; write the items out", quoted(count.text));
        return fault(count.text, cause);
    }
    if count.is_number() {
        notes.add(count.text, "this is read as a cell, and not as a repeat count");
    }
    Ok(())
}

/// Beside quoted words, or after a variable of its name, a bare word may be no literal.
pub fn note_bare_word<'a>(list: &List<'a>, variables: &[&str], notes: &mut Notes) {
    let has_quotes = list.items.iter().any(|item| item.start().is_quoted());
    for item in &list.items {
        let Node::Word(word) = item else { continue };
        let is_a_name = word.is_bare_word() && word.text.starts_with(char::is_alphabetic);
        if is_a_name && (has_quotes || variables.contains(&word.text)) {
            let doubt = format!("{} is read as it is spelt, not as a variable", quoted(word.text));
            return notes.add(word.text, doubt);
        }
    }
}

/// `np.array([…])` is only the list in it. But `listOf(listOf('X'))` is a list of one row.
pub fn unwrap_conversion(call: &mut List) {
    let [Node::List(inner)] = &mut call.items[..] else { return };
    if !inner.is_call || inner.items.iter().any(Node::is_list) {
        call.is_call = inner.is_call;
        call.items = std::mem::take(&mut inner.items);
    }
}

/// Refuses the `[0]` of `[[1],[0]][0]`.
pub fn refuse_index<'a>(list: &List, after: &[Token<'a>]) -> Parsed<()> {
    let [open, index, close, ..] = after else { return Ok(()) };
    let is_index =
        open.text == "[" && open.gap == Gap::None && index.is_number() && close.text == "]";
    if is_index && list.items.iter().any(Node::is_list) {
        return fault(open.text, "an index may change the data; paste its result");
    }
    Ok(())
}
