//! What is wrong or in doubt in a text, and where.

use super::token::{Kind, Token};
use crate::output::terminal::MOST_NOTES;
use crate::output::text::quoted;

const ONLY_DATA: &str =
    "No code is run, and no sentence is searched for data, so paste the value itself";

pub struct Fault {
    pub address: usize,
    pub message: String,
}

pub type Parsed<T> = Result<T, Fault>;

impl Fault {
    /// `at` must be a slice of the text that is being read.
    pub fn new(at: &str, message: impl Into<String>) -> Self {
        Self { address: address(at), message: message.into() }
    }
}

pub fn address(text: &str) -> usize {
    text.as_ptr() as usize
}

pub fn fault<T>(at: &str, message: impl Into<String>) -> Parsed<T> {
    Err(Fault::new(at, message))
}

/// One more is kept than is ever shown, so that the user can be told that there are more.
pub fn note(notes: &mut Vec<Fault>, at: &str, message: impl Into<String>) {
    if notes.len() <= MOST_NOTES {
        notes.push(Fault::new(at, message));
    }
}

/// Refuses a token that is neither data nor a part of a listed form.
pub fn unknown<T>(token: &Token) -> Parsed<T> {
    refuse_ellipsis(token.text)?;
    let text = quoted(token.text);
    let cause = match token.kind {
        Kind::Hole => "a cell or word is empty here".to_owned(),
        Kind::Close => format!("the bracket {text} was never opened: is the start missing?"),
        Kind::Sign if token.is("\"") || token.is("'") => "a quote is never closed".to_owned(),
        _ => format!("{text} is not data. {ONLY_DATA}"),
    };
    fault(token.text, cause)
}

pub fn possible_answer<T>(token: &Token) -> Parsed<T> {
    let doubt = format!("{} could be another case or an answer", quoted(token.text));
    fault(token.text, doubt + "; put `Input:` or `Output:` before it")
}

pub fn never_closed<T>(open: &Token) -> Parsed<T> {
    let cause = format!("the bracket `{}` is never closed: is the input cut short?", open.text);
    fault(open.text, cause)
}

pub fn refuse_ellipsis(text: &str) -> Parsed<()> {
    // For speed: most tokens are one byte long.
    if text.len() > 2 && (text.contains("...") || text.contains(['…', '⋯', '⋮'])) {
        return fault(text, "the list is shortened by an ellipsis; copy the whole input");
    }
    Ok(())
}
