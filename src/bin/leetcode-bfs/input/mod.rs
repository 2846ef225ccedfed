//! Reads cases from text, the way people paste them.
//!
//! It takes four steps:
//!
//! 1. [`decode`]: bytes to text with plain punctuation and line ends.
//! 2. [`lex`]: text to words and brackets. Quotes, separators and markup become flags, or vanish.
//! 3. [`sections`] and [`comments`]: keep the inputs, and drop outputs, prints and remarks.
//! 4. [`values`]: tokens to named and nested lists, without the [`code`] and [`prose`] round them.
//!
//! The family then makes cases of the values. No step guesses in silence: what is unclear is a
//! fault, or is read with a note.

mod code;
mod comments;
pub mod decode;
mod fault;
mod lex;
mod notes;
mod phrases;
mod prose;
mod sections;
mod syntax;
mod token;
mod values;

use fault::Fault;
pub use fault::{fault, Parsed};
pub use notes::Notes;
pub use syntax::Syntax;
pub use token::{Gap, Token};
pub use values::{List, Value};

/// Gives `read` the values of each input in `bytes`. Returns the notes or the fault, with places.
pub fn parse(
    bytes: Vec<u8>,
    syntax: &Syntax,
    mut read: impl for<'a> FnMut(&[Value<'_, 'a>], &mut Notes<'a>) -> Parsed<'a, ()>,
) -> Result<Vec<String>, String> {
    let text = decode::plain_text(&bytes)?;
    drop(bytes);
    let mut read_all = || -> Parsed<Notes> {
        let mut notes = Notes::default();
        let tokens = lex::tokens(&text, &mut notes)?;
        for section in sections::inputs(&tokens, syntax, &mut notes)? {
            let section = comments::without_remarks(section)?;
            read(&values::parse(&section, syntax, &mut notes)?, &mut notes)?;
        }
        Ok(notes)
    };
    let with_place = |fault: Fault| {
        let offset = fault.at.as_ptr() as usize - text.as_ptr() as usize;
        format!("{}: {}", decode::place_after(&text[..offset]), fault.message)
    };
    read_all()
        .map(|notes| notes.into_list().into_iter().map(with_place).collect())
        .map_err(with_place)
}
