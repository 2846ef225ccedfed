//! All that the reader knows of a problem: the names and the forms of its parameters.

use super::token::Token;

pub struct Syntax {
    pub parameters: Vec<Parameter>,
    /// The characters that a grid's cells may be, such as `XO` or `012`, or none without a grid.
    /// They only tell a bare row from a size, a label or a remark. The check refuses other cells.
    pub cells: &'static str,
    /// A short input, for the message on an empty text.
    pub sample: String,
}

pub struct Parameter {
    /// The name in the Rust signature, such as `begin_word`.
    pub name: &'static str,
    /// These are in lower case, and have no `_`.
    pub other_names: &'static [&'static str],
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Number,
    /// A text in lower case.
    Word,
    Words,
    /// A text that keeps its leading zeros.
    Code,
    Codes,
    /// Packed rows of equal length, in upper case.
    CharGrid,
    /// Rows of equal length, of numbers from 0 to 9.
    DigitGrid,
    /// Lists of any numbers, and of any lengths.
    NumberLists,
    /// A flat list of numbers and nulls. The nulls at its end are dropped after the check.
    Tree,
}

impl Form {
    /// How many lists lie around an item.
    pub fn depth(self) -> usize {
        match self {
            Self::Number | Self::Word | Self::Code => 0,
            Self::Words | Self::Codes | Self::Tree => 1,
            Self::CharGrid | Self::DigitGrid | Self::NumberLists => 2,
        }
    }

    pub fn is_grid(self) -> bool {
        matches!(self, Self::CharGrid | Self::DigitGrid)
    }
}

impl Syntax {
    /// The index of the parameter that `word` names. Its first part is enough, as in `grid2`.
    pub fn argument(&self, word: &str) -> Option<usize> {
        let is_named = |name: &str| name == first_part(word) || letters(name).eq(letters(word));
        self.parameters.iter().position(|parameter| {
            is_named(parameter.name) || parameter.other_names.iter().any(|name| is_named(name))
        })
    }

    pub fn form_of(&self, word: &str) -> Option<Form> {
        self.argument(word).map(|index| self.parameters[index].form)
    }

    /// Whether `tokens` start with an argument's name and its `=` or `:`.
    pub fn starts_named(&self, tokens: &[Token]) -> bool {
        matches!(tokens, [name, sign, ..] if sign.assigns() && self.argument(name.text).is_some())
    }

    /// Whether an unquoted word could be data, rather than a label or prose.
    pub fn is_data(&self, word: &str) -> bool {
        self.parameters.iter().any(|parameter| match parameter.form {
            Form::Word | Form::Words => word.chars().all(char::is_alphabetic),
            Form::CharGrid | Form::DigitGrid => {
                word.chars().all(|c| c.is_ascii_digit() || self.is_cell(c))
            }
            Form::Tree if is_null(word) => true,
            _ => word.parse::<i32>().is_ok(),
        })
    }

    /// Whether `line` could be a row or a run of words: it is all data, of one length.
    pub fn is_bare_data(&self, line: &[Token]) -> bool {
        line.iter().all(|word| self.is_data(word.text) && word.text.len() == line[0].text.len())
    }

    pub fn is_cell(&self, c: char) -> bool {
        self.cells.contains(c.to_ascii_uppercase())
    }

    /// Whether a case may have neither brackets nor names. In other cases it would not be clear
    /// where an argument ends.
    pub fn allows_bare_text(&self) -> bool {
        match &self.parameters[..] {
            [only] if only.form.is_grid() => true,
            all => all.last().is_some_and(|last| last.form == Form::Words),
        }
    }
}

pub fn is_null(word: &str) -> bool {
    ["null", "none", "nil", "nullptr"].iter().any(|null| word.eq_ignore_ascii_case(null))
}

/// What a variable's name starts with, up to a capital, a digit or a `_`.
pub fn first_part(name: &str) -> &str {
    name.split(|c: char| !c.is_ascii_lowercase()).next().unwrap_or_default()
}

fn letters(name: &str) -> impl Iterator<Item = u8> + '_ {
    name.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase())
}
