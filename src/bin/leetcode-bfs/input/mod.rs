//! Reads cases from text, the way people paste them.
//!
//! It takes four steps:
//!
//! 1. [`decode`]: bytes to text with plain punctuation and line ends.
//! 2. [`lex`]: text to words and brackets. Quotes, separators and markup become flags, or vanish.
//! 3. [`labels`] and [`sections`]: keep the inputs, and drop outputs, prints and prose.
//! 4. [`values`]: tokens to named and nested lists, without a language's wrapping or its [`prose`].
//!
//! The family then makes cases of the values. No step guesses: what is unclear is a [`Fault`].

pub mod decode;
mod labels;
mod lex;
mod prose;
mod sections;
#[cfg(test)]
mod tests;
mod values;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::error::{Error, Result};
use crate::family::Family;
use crate::terminal::note;
pub use lex::{Gap, Token};
pub use values::{List, Value};

const MAX_BYTES: u64 = 64 << 20;

/// What the reader must know of a family.
pub struct Syntax {
    /// For each argument in order, the names that it goes by, in lower case and without `_`.
    pub names: &'static [&'static [&'static str]],
    /// Whether an unquoted word could be data, rather than a label or prose.
    pub is_data: fn(&str) -> bool,
}

impl Syntax {
    /// Which argument `word` names. Its first part is enough, as in `grid2` or `end_str`.
    fn argument(&self, word: &str) -> Option<usize> {
        let letters =
            || word.bytes().filter(u8::is_ascii_alphabetic).map(|byte| byte.to_ascii_lowercase());
        let is_named = |known: &&str| *known == first_part(word) || letters().eq(known.bytes());
        self.names.iter().position(|names| names.iter().any(is_named))
    }

    /// Whether `tokens` start with an argument's name and its `=` or `:`.
    fn starts_named(&self, tokens: &[Token]) -> bool {
        matches!(tokens, [name, sign, ..] if sign.assigns() && self.argument(name.text).is_some())
    }
}

/// What a variable's name starts with, up to a capital, a digit or a `_`.
fn first_part(name: &str) -> &str {
    name.split(|c: char| !c.is_ascii_lowercase()).next().unwrap_or_default()
}

/// What is wrong with the text, and the part of it that is wrong.
pub struct Fault<'a> {
    at: &'a str,
    message: String,
}

pub type Parsed<'a, T> = std::result::Result<T, Fault<'a>>;

/// `at` must be a slice of the text that is being read.
pub fn fault<T>(at: &str, message: impl Into<String>) -> Parsed<'_, T> {
    Err(Fault { at, message: message.into() })
}

/// The cases in `file`, or in standard input if there is none or it is `-`.
pub fn load<F: Family>(family: &F, file: Option<&Path>) -> Result<Vec<F::Case>> {
    let (name, bytes) = match file.filter(|&file| file != Path::new("-")) {
        Some(file) => (file.display().to_string(), read_file(file)?),
        None => {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(&format!("paste the input, then press {keys} on a new line to end it"));
            }
            let bytes = read_bounded(io::stdin(), 0)
                .map_err(|error| Error::io("read standard input", error))?;
            ("standard input".to_owned(), bytes)
        }
    };
    parse(family, &bytes).map_err(|message| Error::new(format!("{name}: {message}")))
}

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    File::open(path)
        .and_then(|file| read_bounded(&file, file.metadata()?.len()))
        .map_err(|error| Error::io(format!("read {}", path.display()), error))
}

fn read_bounded(source: impl Read, known_size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if known_size > MAX_BYTES
        || source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES
    {
        return Err(io::Error::other(format!(
            "it is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        )));
    }
    Ok(bytes)
}

/// At least one case, or a message with the cause and the place.
pub fn parse<F: Family>(family: &F, bytes: &[u8]) -> std::result::Result<Vec<F::Case>, String> {
    let text = decode::plain_text(bytes)?;
    let cases = cases_in(family, &text).map_err(|fault| {
        let offset = fault.at.as_ptr() as usize - text.as_ptr() as usize;
        format!("{}: {}", decode::place_after(&text[..offset]), fault.message)
    })?;
    if cases.is_empty() {
        return Err(format!("the input is empty. For example, try: {}", family.sample()));
    }
    Ok(cases)
}

fn cases_in<'a, F: Family>(family: &F, text: &'a str) -> Parsed<'a, Vec<F::Case>> {
    let tokens = lex::tokens(text)?;
    let mut cases = Vec::new();
    for section in sections::inputs(&tokens, &F::SYNTAX)? {
        let section = sections::without_comments(section)?;
        cases.extend(family.read(&values::parse(&section, &F::SYNTAX)?)?);
    }
    Ok(cases)
}
