//! All that the reader knows of a problem: the names and the forms of its parameters.

use super::token::{is_spelt, Kind, Token};

pub struct Syntax {
    /// The name in the Rust signature, such as `num_islands`.
    pub function: &'static str,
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
    /// A flat list of numbers and nulls. The nulls at its end are dropped.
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
        let is_named = |name: &str| {
            name == first_part(word) || is_spelt(word.trim_end_matches(char::is_numeric), name)
        };
        self.parameters.iter().position(|parameter| {
            is_named(parameter.name) || parameter.other_names.iter().any(|name| is_named(name))
        })
    }

    /// Whether it is a name of the signature itself, which is never a word of the data.
    pub fn is_parameter(&self, token: &Token) -> bool {
        self.parameters.iter().any(|parameter| token.is_spelt(parameter.name))
    }

    pub fn has(&self, form: Form) -> bool {
        self.parameters.iter().any(|parameter| parameter.form == form)
    }

    pub fn has_grid(&self) -> bool {
        self.parameters[0].form.is_grid()
    }

    /// Whether `tokens` start with an argument's name and its `=` or `:`.
    pub fn starts_named(&self, tokens: &[Token]) -> bool {
        matches!(tokens, [name, sign, ..] if sign.assigns() && self.argument(name.text).is_some())
    }

    /// A `null` counts as a number.
    pub fn is_number_or_cells(&self, word: &str) -> bool {
        let digits = word.trim_start_matches('-');
        is_null(word) || digits.chars().all(|c| c.is_ascii_digit() || self.is_cell(c))
    }

    /// Whether an unquoted word could be data, rather than a label or prose.
    pub fn is_data(&self, word: &Token) -> bool {
        let is_word = self.has(Form::Words) && word.text.chars().all(char::is_alphabetic);
        word.kind == Kind::Word && (is_word || self.is_number_or_cells(word.text))
    }

    /// Whether `line` could be a row, some numbers, or a run of words of one length.
    pub fn is_bare_data(&self, line: &[Token]) -> bool {
        let fits = |word: &Token| !self.has(Form::Words) || word.text.len() == line[0].text.len();
        line.iter().all(|word| self.is_data(word) && fits(word))
    }

    pub fn is_cell(&self, c: char) -> bool {
        self.cells.contains(c.to_ascii_uppercase())
    }

    /// Whether a case may have neither brackets nor names. In other cases it would not be clear
    /// where an argument ends.
    pub fn allows_bare_text(&self) -> bool {
        self.has(Form::Words) || (self.has_grid() && self.parameters.len() == 1)
    }
}

pub fn is_null(word: &str) -> bool {
    ["null", "none", "nil", "nullptr", "#"].iter().any(|null| word.eq_ignore_ascii_case(null))
}

/// What a variable's name starts with, up to a capital, a digit or a `_`.
pub fn first_part(name: &str) -> &str {
    name.split(|c: char| !c.is_ascii_lowercase()).next().unwrap_or_default()
}
