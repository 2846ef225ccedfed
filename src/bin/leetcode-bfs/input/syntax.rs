//! What the reader must know of a family.

use super::token::Token;

pub struct Syntax {
    /// For each argument in order, the names that it goes by, in lower case and without `_`.
    pub names: &'static [&'static [&'static str]],
    /// Whether an unquoted word could be data, rather than a label or prose.
    pub is_data: fn(&str) -> bool,
    /// A short input, to show in a message.
    pub sample: String,
}

impl Syntax {
    /// Which argument `word` names. Its first part is enough, as in `grid2` or `end_str`.
    pub fn argument(&self, word: &str) -> Option<usize> {
        let letters = word.bytes().filter(u8::is_ascii_alphabetic);
        let lower_case = letters.map(|letter| letter.to_ascii_lowercase());
        let is_named =
            |known: &&str| *known == first_part(word) || lower_case.clone().eq(known.bytes());
        self.names.iter().position(|names| names.iter().any(is_named))
    }

    /// Whether `tokens` start with an argument's name and its `=` or `:`.
    pub fn starts_named(&self, tokens: &[Token]) -> bool {
        matches!(tokens, [name, sign, ..] if sign.assigns() && self.argument(name.text).is_some())
    }
}

/// What a variable's name starts with, up to a capital, a digit or a `_`.
pub fn first_part(name: &str) -> &str {
    name.split(|c: char| !c.is_ascii_lowercase()).next().unwrap_or_default()
}
