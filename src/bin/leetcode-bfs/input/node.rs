//! Words, lists and names, as they are written.

use super::token::Token;

/// There may be tens of millions of these, so the box and the `u8` keep it to 16 bytes.
pub enum Node<'a> {
    Word(&'a Token<'a>),
    List(Box<List<'a>>),
    /// It names the node after it: as the argument with this index, or as none that we know.
    Name(&'a Token<'a>, Option<u8>),
}

pub struct List<'a> {
    /// This is its bracket, or the word in front of that, such as `vec!`.
    pub start: &'a Token<'a>,
    pub items: Vec<Node<'a>>,
    /// Whether it is a function's arguments, which may be a list or may only convert one value.
    pub is_call: bool,
}

impl<'a> Node<'a> {
    pub fn start(&self) -> &'a Token<'a> {
        match self {
            Node::Word(token) | Node::Name(token, _) => token,
            Node::List(list) => list.start,
        }
    }

    /// A word may stand inside a conversion, such as `String::from("hit")` or `Some(1)`.
    pub fn as_word(&self) -> Option<&'a Token<'a>> {
        match self {
            Node::Word(token) => Some(token),
            Node::List(list) if list.is_call && list.items.len() == 1 => list.items[0].as_word(),
            _ => None,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Node::List(_))
    }

    pub fn is_literal(&self) -> bool {
        self.is_list() || self.start().is_quoted()
    }

    pub fn is_name(&self) -> bool {
        matches!(self, Node::Name(..))
    }

    /// How many lists lie around its first word.
    pub fn depth(&self) -> usize {
        match self {
            Node::List(list) if self.as_word().is_none() => {
                1 + list.items.first().map_or(0, Node::depth)
            }
            _ => 0,
        }
    }
}

/// What `nodes` list: the items in their brackets, or the nodes themselves if they have none.
pub fn items_of<'a>(nodes: &'a [Node<'a>]) -> &'a [Node<'a>] {
    match nodes {
        [Node::List(list)] => &list.items,
        _ => nodes,
    }
}
