//! Words, lists and names, as they are written.

use std::rc::Rc;

use super::token::Token;

/// There may be tens of millions of these, so the pointers and the `u8` keep it to 16 bytes.
#[derive(Clone)]
pub enum Node<'a> {
    Word(&'a Token<'a>),
    /// Its opening bracket and its items. A variable shares them with each call that it is in.
    List(Rc<(&'a Token<'a>, Box<[Node<'a>]>)>),
    /// It names the node after it: as the argument with this index, or as none that we know.
    Name(&'a Token<'a>, Option<u8>),
    /// No case runs past this label or the end of this call.
    End(&'a Token<'a>),
}

impl<'a> Node<'a> {
    pub fn list(open: &'a Token<'a>, items: Vec<Self>) -> Self {
        Node::List(Rc::new((open, items.into())))
    }

    pub fn start(&self) -> &'a Token<'a> {
        match self {
            Node::Word(token) | Node::Name(token, _) | Node::End(token) => token,
            Node::List(list) => list.0,
        }
    }

    /// Only a list has any.
    pub fn items(&self) -> &[Self] {
        match self {
            Node::List(list) => &list.1,
            _ => &[],
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Node::List(_))
    }

    pub fn is_name(&self) -> bool {
        matches!(self, Node::Name(..))
    }

    /// How many lists lie around its first word.
    pub fn depth(&self) -> usize {
        usize::from(self.is_list()) + self.items().first().map_or(0, Node::depth)
    }
}

/// What `nodes` list: the items in their brackets, or the nodes themselves if they have none.
pub fn items_of<'a>(nodes: &'a [Node<'a>]) -> &'a [Node<'a>] {
    match nodes {
        [list @ Node::List(_)] => list.items(),
        _ => nodes,
    }
}
