//! Reads cases from text, the way people paste them.
//!
//! It takes four steps:
//!
//! 1. [`decode`]: bytes to text with plain punctuation and line ends.
//! 2. [`lex`]: text to words and brackets. Quotes, separators and markup become flags, or vanish.
//! 3. [`sections`] and [`comments`]: keep the inputs, and drop outputs, prints and remarks.
//! 4. [`parser`]: tokens to named and nested lists, without the [`code`] and [`prose`] round them.
//!
//! The family then makes cases of the values. No step guesses in silence: what is unclear is a
//! [`Fault`], or is read with one of the [`Notes`]. The tests are in `families/reading_tests`.
//!
//! Tokens, faults and notes are all slices of the one text, whose lifetime is `'a`. That is how
//! they know their line and column. Values refer to tokens, whose lifetime is `'t`.

mod code;
mod comments;
pub mod decode;
mod fault;
mod lex;
mod notes;
mod parser;
mod phrases;
mod prose;
mod sections;
mod syntax;
mod token;
mod value;

use fault::Fault;
pub use fault::{fault, Parsed};
pub use notes::Notes;
pub use syntax::Syntax;
pub use token::{Gap, Token};
pub use value::{List, Value};

/// Gives `read` the values of each input in `bytes`. Returns the notes or the fault, with places.
pub fn parse(
    bytes: Vec<u8>,
    syntax: &Syntax,
    read: impl for<'a> FnMut(&[Value<'_, 'a>], &mut Notes<'a>) -> Parsed<'a, ()>,
) -> Result<Vec<String>, String> {
    let text = decode::plain_text(&bytes)?;
    // A large input needs this memory for its tokens.
    drop(bytes);
    match read_inputs(&text, syntax, read) {
        Ok(notes) => Ok(notes.into_list().iter().map(|note| with_place(note, &text)).collect()),
        Err(fault) => Err(with_place(&fault, &text)),
    }
}

fn read_inputs<'a>(
    text: &'a str,
    syntax: &Syntax,
    mut read: impl FnMut(&[Value<'_, 'a>], &mut Notes<'a>) -> Parsed<'a, ()>,
) -> Parsed<'a, Notes<'a>> {
    let mut notes = Notes::default();
    let tokens = lex::tokens(text, &mut notes)?;
    for input in sections::inputs(&tokens, syntax, &mut notes)? {
        let input = comments::without_remarks(input)?;
        let values = parser::values(&input, syntax, &mut notes)?;
        read(&values, &mut notes)?;
    }
    Ok(notes)
}

fn with_place(fault: &Fault, text: &str) -> String {
    // `at` is a slice of `text`, so the two addresses give its offset.
    let offset = fault.at.as_ptr() as usize - text.as_ptr() as usize;
    format!("{}: {}", decode::place_after(&text[..offset]), fault.message)
}
