//! The values read so far inside one pair of brackets.
//!
//! `let mut grid` looks like three words of data until its `=` comes. So the last few values stay
//! undecided, and an `=` can take them back as a declaration.

use crate::input::node::Node;
use crate::input::syntax::Syntax;
use crate::input::token::{Kind, Token};

#[derive(Default)]
pub struct Items<'a> {
    values: Vec<Node<'a>>,
    /// How many of the values, from the first, cannot be part of a declaration.
    decided: usize,
}

impl<'a> Items<'a> {
    pub fn decide_all(&mut self) {
        self.decided = self.values.len();
    }

    pub fn has_decided_any(&self) -> bool {
        self.decided > 0
    }

    pub fn push(&mut self, value: Node<'a>) {
        // After undecided words, a list may be a size, as in `char grid[M][N]`.
        let is_list_literal = value.is_list() && self.decided == self.values.len();
        let is_literal = is_list_literal || value.start().is_quoted();
        let is_named = self.values.last().is_some_and(Node::is_name);
        let ends_declaration = is_literal || is_named || value.is_name();
        match value {
            // An object, or a call with keywords, only gathers arguments.
            Node::List(list) if list.items.iter().any(Node::is_name) => {
                // The object's own name, as in `case = {…}`, is then no argument's.
                if is_named && matches!(list.items[0], Node::Name(_, Some(_))) {
                    self.values.pop();
                }
                self.values.extend(list.items);
            }
            value => self.values.push(value),
        }
        if ends_declaration {
            self.decide_all();
        }
    }

    /// Takes back what stands before `sign`: one word for a `:`, or all that is undecided for `=`.
    pub fn take_declaration(&mut self, sign: &Token) -> Vec<&'a Token<'a>> {
        let start = match sign.kind {
            Kind::Colon => self.values.len().saturating_sub(1),
            _ => self.decided,
        };
        self.values.drain(start..).map(|value| value.start()).collect()
    }

    /// Whether there are no values yet, or the last is a named literal that is complete.
    pub fn is_between_arguments(&self, syntax: &Syntax) -> bool {
        match &self.values[..] {
            [] => true,
            [.., Node::Name(_, Some(index)), _]
                if syntax.parameters[usize::from(*index)].form.depth() == 0 =>
            {
                true
            }
            [.., name, value] => name.is_name() && (value.is_list() || value.start().is_quoted()),
            [_] => false,
        }
    }

    pub fn into_values(mut self) -> Vec<Node<'a>> {
        // Room to spare in millions of short rows would be most of the memory.
        self.values.shrink_to_fit();
        self.values
    }
}
