//! The values read so far inside one pair of brackets.
//!
//! `let mut grid` looks like three words of data until its `=` comes. So the last few values stay
//! undecided, and an `=` can take them back as a declaration.

use crate::input::token::{Kind, Token};
use crate::input::value::Value;

#[derive(Default)]
pub struct Items<'t, 'a> {
    values: Vec<Value<'t, 'a>>,
    /// How many of the values, from the first, cannot be part of a declaration.
    decided: usize,
}

impl<'t, 'a> Items<'t, 'a> {
    pub fn decide_all(&mut self) {
        self.decided = self.values.len();
    }

    pub fn has_decided_any(&self) -> bool {
        self.decided > 0
    }

    pub fn push(&mut self, value: Value<'t, 'a>) {
        // After undecided words, a list may be a size, as in `char grid[M][N]`.
        let is_list_literal = value.is_list() && self.decided == self.values.len();
        let is_literal = is_list_literal || value.start().is_quoted();
        let is_named = self.values.last().is_some_and(Value::is_name);
        let ends_declaration = is_literal || is_named || value.is_name();
        match value {
            // An object, or a call with keywords, only gathers arguments.
            Value::List(list) if list.items.iter().any(Value::is_name) => {
                self.values.extend(list.items);
            }
            value => self.values.push(value),
        }
        if ends_declaration {
            self.decide_all();
        }
    }

    /// Takes back what stands before `sign`: one word for a `:`, or all that is undecided for `=`.
    pub fn take_declaration(&mut self, sign: &Token) -> Vec<&'t Token<'a>> {
        let start = match sign.kind {
            Kind::Colon => self.values.len().saturating_sub(1),
            _ => self.decided,
        };
        self.values.drain(start..).map(|value| value.start()).collect()
    }

    /// Whether there are no values yet, or the last is a named literal that is complete.
    pub fn is_between_arguments(&self) -> bool {
        match &self.values[..] {
            [] => true,
            [.., name, value] => name.is_name() && (value.is_list() || value.start().is_quoted()),
            [_] => false,
        }
    }

    pub fn into_values(mut self) -> Vec<Value<'t, 'a>> {
        // Room to spare in millions of short rows would be most of the memory.
        self.values.shrink_to_fit();
        self.values
    }
}
