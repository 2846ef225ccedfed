//! Reads cases from text, the way people paste them.
//!
//! It takes four steps:
//!
//! 1. [`decode`]: bytes to text with plain punctuation and line ends.
//! 2. [`lex`]: text to words and brackets. Quotes, separators and markup become flags, or vanish.
//! 3. [`labels`] and [`sections`]: keep the inputs, and drop outputs, prints and prose.
//! 4. [`values`]: tokens to named and nested lists, without a language's wrapping or its [`prose`].
//!
//! The family then makes cases of the values. No step guesses: what is unclear is a fault.

pub mod decode;
mod fault;
mod labels;
mod lex;
mod phrases;
mod prose;
mod sections;
mod syntax;
mod token;
mod values;

pub use fault::{fault, Parsed};
pub use syntax::Syntax;
pub use token::{Gap, Token};
pub use values::{List, Value};

/// Gives `read` the values of each input in `bytes`. An error has the cause and the place.
pub fn parse(
    bytes: &[u8],
    syntax: &Syntax,
    mut read: impl for<'a> FnMut(&[Value<'_, 'a>]) -> Parsed<'a, ()>,
) -> Result<(), String> {
    let text = decode::plain_text(bytes)?;
    let mut read_all = || -> Parsed<()> {
        let tokens = lex::tokens(&text)?;
        for section in sections::inputs(&tokens, syntax)? {
            let section = sections::without_comments(section)?;
            read(&values::parse(&section, syntax)?)?;
        }
        Ok(())
    };
    read_all().map_err(|fault| {
        let offset = fault.at.as_ptr() as usize - text.as_ptr() as usize;
        format!("{}: {}", decode::place_after(&text[..offset]), fault.message)
    })
}
