//! Words, lists and names: what a family makes its cases of.

use super::fault::{fault, Parsed};
use super::token::Token;

/// There may be tens of millions of these, so the box and the `u8` keep it to 16 bytes.
pub enum Value<'t, 'a> {
    Word(&'t Token<'a>),
    List(Box<List<'t, 'a>>),
    /// Names the value after it: as the argument with this index, or as none that we know.
    Name(&'t Token<'a>, Option<u8>),
}

pub struct List<'t, 'a> {
    /// Its bracket, or the word in front of that, such as `vec!`.
    pub start: &'t Token<'a>,
    pub items: Vec<Value<'t, 'a>>,
    /// Whether it is a function's arguments, which may be a list or may only convert one value.
    pub is_call: bool,
}

impl<'t, 'a> Value<'t, 'a> {
    pub fn start(&self) -> &'t Token<'a> {
        match self {
            Value::Word(token) | Value::Name(token, _) => token,
            Value::List(list) => list.start,
        }
    }

    /// A word, perhaps inside a conversion such as `String::from("hit")`.
    pub fn as_word(&self) -> Option<&'t Token<'a>> {
        match self {
            Value::Word(token) => Some(token),
            Value::List(list) if list.is_call && list.items.len() == 1 => list.items[0].as_word(),
            _ => None,
        }
    }

    /// For a place where nothing but a word may stand.
    pub fn word_or_fault(&self, message: &str) -> Parsed<'a, &'t Token<'a>> {
        match self.as_word() {
            Some(word) => Ok(word),
            None => fault(self.start().text, message),
        }
    }

    pub fn as_list(&self) -> Option<&List<'t, 'a>> {
        match self {
            Value::List(list) => Some(list),
            _ => None,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Value::List(_))
    }

    pub fn is_name(&self) -> bool {
        matches!(self, Value::Name(..))
    }
}

impl List<'_, '_> {
    pub fn holds_a_list(&self) -> bool {
        self.items.iter().any(Value::is_list)
    }
}
