//! The one type of arguments and answers. The judge's driver is compiled with this folder too.
//!
//! [`text`] writes and parses a value in LeetCode's syntax. [`convert`] turns values into the
//! arguments of a solution, and its answer into a value.

pub mod convert;
mod text;

use std::borrow::Cow;

/// The arguments of one call, in order.
pub type Case = Vec<Value>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Null,
    Bool(bool),
    Number(i32),
    Text(Box<str>),
    /// A list of strings of one character each, such as a row of a board. It is packed, so that
    /// a cell takes one byte.
    Chars(Box<str>),
    /// Any other list. Make it with [`Value::list`], so that equal lists are stored alike.
    List(Vec<Value>),
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    pub fn chars(chars: String) -> Self {
        if chars.is_empty() {
            return Self::List(Vec::new());
        }
        Self::Chars(chars.into())
    }

    pub fn list(items: Vec<Self>) -> Self {
        let mut chars = String::new();
        for item in &items {
            match item {
                Self::Text(text) if text.chars().take(2).count() == 1 => chars += text,
                _ => return Self::List(items),
            }
        }
        Self::chars(chars)
    }

    /// A value that is not a list has no items.
    pub fn items(&self) -> Cow<'_, [Self]> {
        match self {
            Self::List(items) => Cow::Borrowed(items),
            Self::Chars(chars) => chars.chars().map(|c| Self::Text(c.to_string().into())).collect(),
            _ => Cow::Borrowed(&[]),
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_) | Self::Chars(_))
    }

    /// The number of its items.
    pub fn len(&self) -> usize {
        match self {
            Self::List(items) => items.len(),
            Self::Chars(chars) => chars.chars().count(),
            _ => 0,
        }
    }

    /// The items of a list of strings.
    pub fn strings(&self) -> Vec<&str> {
        match self {
            Self::List(items) => items.iter().map(Self::as_str).collect(),
            _ => self.as_str().split_inclusive(|_| true).collect(),
        }
    }

    pub fn into_items(self) -> Vec<Self> {
        match self {
            Self::List(items) => items,
            other => other.items().into_owned(),
        }
    }

    pub fn as_number(&self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// A value that is neither a string nor a packed list has no characters.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Text(text) | Self::Chars(text) => text,
            _ => "",
        }
    }

    /// This answer as it is compared and printed: sorted, if the order of its items is free.
    pub fn in_order(mut self, is_in_any_order: bool) -> Self {
        if let (true, Self::List(items)) = (is_in_any_order, &mut self) {
            items.sort_unstable();
        }
        self
    }

    /// Whether this answer says that there is no route, or nothing to count or to list.
    pub fn is_nothing(&self) -> bool {
        match self {
            Self::Bool(is_true) => !is_true,
            Self::Number(number) => *number <= 0,
            Self::List(items) => items.is_empty(),
            _ => false,
        }
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<Items: IntoIterator<Item = Value>>(items: Items) -> Self {
        Self::list(items.into_iter().collect())
    }
}

/// A case as LeetCode's testcase box holds it, with a line for each argument.
pub fn written(case: &Case) -> String {
    let mut text = String::new();
    for argument in case {
        argument.write(&mut text);
        text.push('\n');
    }
    text
}
