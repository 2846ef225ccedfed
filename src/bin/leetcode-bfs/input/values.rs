//! Tokens to named and nested lists, without the wrapping that a language puts round a literal.
//!
//! Wrapping is known by where it stands, not by what it says: on the left of an `=`, stuck to the
//! front of a bracket (`vec![`, `List.of(`), or stuck to the back of a literal (`.to_string()`).

use super::fault::{fault, Parsed};
use super::prose;
use super::syntax::Syntax;
use super::token::{first_line, Gap, Kind, Token};
use crate::output::text::quoted;

pub enum Value<'t, 'a> {
    Word(&'t Token<'a>),
    List(Box<List<'t, 'a>>),
    /// Names the value after it: as the argument with this index, or as none that we know.
    Name(&'t Token<'a>, Option<u8>),
}

pub struct List<'t, 'a> {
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

    /// The same where nothing but a word may stand.
    pub fn word_or_fault(&self, message: &str) -> Parsed<'a, &'t Token<'a>> {
        self.as_word().map_or_else(|| fault(self.start().text, message), Ok)
    }

    pub fn as_list(&self) -> Option<&List<'t, 'a>> {
        match self {
            Value::List(list) => Some(list),
            _ => None,
        }
    }

    pub fn is_name(&self) -> bool {
        matches!(self, Value::Name(..))
    }
}

pub fn parse<'t, 'a>(tokens: &'t [Token<'a>], syntax: &Syntax) -> Parsed<'a, Vec<Value<'t, 'a>>> {
    let has_names = (0..tokens.len()).any(|i| syntax.starts_named(&tokens[i..]));
    let values = Parser { rest: tokens, syntax, has_names }.items(None)?;
    if let Some(word) = tokens.last().filter(|token| token.opens_quote && !token.closes_quote) {
        return fault(word.text, "a quote is never closed: the input seems to be cut short");
    }
    let is_last_or_before_name = |i: usize| values.get(i + 1).map_or(true, Value::is_name);
    if let Some(i) = (0..values.len()).find(|&i| values[i].is_name() && is_last_or_before_name(i)) {
        let name = values[i].start().text;
        return fault(name, format!("{} has no value", quoted(name)));
    }
    Ok(values)
}

struct Parser<'s, 't, 'a> {
    rest: &'t [Token<'a>],
    syntax: &'s Syntax,
    has_names: bool,
}

impl<'t, 'a> Parser<'_, 't, 'a> {
    /// The values up to the bracket that closes `open`, or up to the end.
    fn items(&mut self, open: Option<&'t Token<'a>>) -> Parsed<'a, Vec<Value<'t, 'a>>> {
        let mut items: Vec<Value> = Vec::new();
        // The items from here on may turn out to be a declaration, such as `let mut grid`.
        let mut undecided = 0;
        while let Some(token) = self.rest.first() {
            if open.is_none() && self.is_prose(&items) {
                self.rest = &self.rest[first_line(self.rest).len()..];
                continue;
            }
            if token.gap >= Gap::Comma && !token.assigns() {
                undecided = items.len();
            }
            self.rest = &self.rest[1..];
            let value = match token.kind {
                Kind::Word => self.word(token)?,
                Kind::Open => self.list(token, token, false)?,
                Kind::Close => return close(open, token).map(|()| items),
                Kind::Hole => return fault(token.text, "a cell or word is empty here"),
                Kind::Colon if self.annotates_type() => None,
                Kind::Colon | Kind::Equals => Some(self.name(token, &mut items, undecided)?),
            };
            let Some(value) = value else { continue };
            let is_literal = value.start().is_quoted()
                || (value.as_list().is_some() && undecided == items.len());
            let is_decided =
                is_literal || value.is_name() || items.last().is_some_and(Value::is_name);
            match value {
                // An object, or a call with keywords, only gathers arguments.
                Value::List(list) if list.items.iter().any(Value::is_name) => {
                    items.extend(list.items)
                }
                value => items.push(value),
            }
            if is_decided {
                undecided = items.len();
            }
        }
        let Some(&Token { text, .. }) = open else { return Ok(items) };
        fault(
            text,
            format!("the bracket `{text}` is never closed: the input seems to be cut short"),
        )
    }

    /// Where the arguments have names, a line between them that holds no data is prose or code.
    fn is_prose(&self, items: &[Value]) -> bool {
        let first = &self.rest[0];
        let between = match items {
            [.., name, value] => {
                name.is_name() && (value.as_list().is_some() || value.start().is_quoted())
            }
            _ => items.is_empty(),
        };
        if !(self.has_names && between && first.gap >= Gap::Semicolon && first.is_bare_word()) {
            return false;
        }
        prose::holds_no_input(self.rest, !items.is_empty(), self.syntax)
    }

    fn word(&mut self, word: &'t Token<'a>) -> Parsed<'a, Option<Value<'t, 'a>>> {
        word.refuse_ellipsis()?;
        if word.is_quoted() {
            return self.string(word).map(Some);
        }
        let on_this_line = |i: usize| self.rest.get(i).filter(|token| token.gap <= Gap::Space);
        let bracket_at = |i: usize| on_this_line(i).filter(|token| token.kind == Kind::Open);
        let is_type = word.text.ends_with(['>', ']'])
            && word.text.starts_with(char::is_alphabetic)
            && on_this_line(0).is_some();
        let calls = |open: &&Token| {
            open.gap == Gap::None
                || is_type
                || word.text.ends_with('!')
                || (open.text == "{" && self.syntax.argument(word.text).is_some())
        };
        if let Some(open) = bracket_at(0).filter(calls) {
            self.rest = &self.rest[1..];
            return self.list(word, open, open.text == "(");
        }
        // `new String[]{` and `new [] {`, but not the ends in `old new [few]`.
        let before_literal = on_this_line(0).is_some_and(|next| next.is_bare_word())
            && bracket_at(1).is_some_and(|open| open.gap == Gap::None || open.text == "{");
        let is_keyword = match word.text {
            "new" => before_literal || bracket_at(2).is_some(),
            "assert" => before_literal,
            other => other == "&mut",
        };
        Ok((!is_type && !is_keyword).then_some(Value::Word(word)))
    }

    /// A string of several words, such as `"X O X"`, is a list of them.
    fn string(&mut self, first: &'t Token<'a>) -> Parsed<'a, Value<'t, 'a>> {
        let inside = self.rest.iter().take_while(|token| {
            token.kind == Kind::Word && !token.opens_quote && !token.starts_line()
        });
        let last = inside.take_while(|_| !first.closes_quote).position(|word| word.closes_quote);
        let mut value = Value::Word(first);
        if let Some(last) = last {
            let (others, rest) = self.rest.split_at(last + 1);
            self.rest = rest;
            others.iter().try_for_each(Token::refuse_ellipsis)?;
            let items = std::iter::once(first).chain(others).map(Value::Word).collect();
            value = Value::List(Box::new(List { start: first, items, is_call: false }));
        }
        self.skip_methods()?;
        Ok(value)
    }

    fn list(
        &mut self,
        start: &'t Token<'a>,
        open: &'t Token<'a>,
        is_call: bool,
    ) -> Parsed<'a, Option<Value<'t, 'a>>> {
        let mut list = List { start, items: self.items(Some(open))?, is_call };
        if start.text == "assert_eq!" {
            list.items.truncate(1);
        }
        // Empty brackets that lead into something, as in `[][]byte{` or `Solution().solve(`, are
        // code.
        let leads_on = self.rest.first().is_some_and(|next| {
            next.gap <= Gap::Space && next.kind != Kind::Close && next.text != "."
        });
        if list.items.is_empty() && (is_call || leads_on) {
            return Ok(None);
        }
        // `np.array([…])` converts a list, but `listOf(listOf('X'))` holds a row.
        if let (true, [Value::List(inner)]) = (is_call, &mut list.items[..]) {
            if !inner.is_call || inner.items.iter().any(|item| item.as_list().is_some()) {
                list =
                    List { start, items: std::mem::take(&mut inner.items), is_call: inner.is_call };
            }
        }
        self.skip_methods()?;
        Ok(Some(Value::List(Box::new(list))))
    }

    /// Skips `.iter().map(…)` and the like after a literal, or the full stop of a sentence.
    fn skip_methods(&mut self) -> Parsed<'a, ()> {
        while let [method, rest @ ..] = self.rest {
            let has_arguments =
                rest.first().is_some_and(|next| next.kind == Kind::Open && next.gap == Gap::None);
            let is_method = method.is_bare_word() && method.text.starts_with('.');
            if !is_method || !(has_arguments || method.gap == Gap::None) {
                break;
            }
            method.refuse_ellipsis()?;
            self.rest = rest;
            let mut depth = 0;
            while let Some(token) = self.rest.first().filter(|_| has_arguments) {
                if token.is_quoted() {
                    let cause =
                        format!("{} may change the data; paste its result", quoted(method.text));
                    return fault(method.text, cause);
                }
                self.rest = &self.rest[1..];
                depth += token.depth_change();
                if depth == 0 {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Whether the colon just read is the one in `let grid: Vec<Vec<char>> =`.
    fn annotates_type(&self) -> bool {
        let line = first_line(&self.rest[..self.rest.len().min(16)]);
        let sign = line
            .iter()
            .find(|token| token.assigns() || token.is_quoted() || token.gap == Gap::Comma);
        sign.is_some_and(|sign| sign.kind == Kind::Equals) && !line[0].starts_line()
    }

    /// Takes the declaration before `sign` off `items`, and makes a name of it.
    fn name(
        &self,
        sign: &'t Token<'a>,
        items: &mut Vec<Value<'t, 'a>>,
        undecided: usize,
    ) -> Parsed<'a, Value<'t, 'a>> {
        let from = if sign.kind == Kind::Colon { items.len().saturating_sub(1) } else { undecided };
        let declaration: Vec<_> = items.drain(from..).map(|value| value.start()).collect();
        let argument = |&word: &&'t Token<'a>| Some((word, self.syntax.argument(word.text)?));
        let known = declaration.iter().rev().find_map(argument);
        let word = declaration.last().copied().unwrap_or(sign);
        // A caption may introduce the first value. A later one could as well introduce an output.
        let is_caption = undecided == 0
            && self.rest.first().is_some_and(|next| next.kind == Kind::Open || next.starts_line());
        match known {
            Some((word, argument)) => Ok(Value::Name(word, Some(argument as u8))),
            None if sign.kind == Kind::Equals => Ok(Value::Name(word, None)),
            None if is_caption => {
                items.clear();
                Ok(Value::Name(word, None))
            }
            None => {
                let cause = format!("{} is no label that we know", quoted(word.text));
                fault(word.text, cause + "; write `Input:` or `Output:`")
            }
        }
    }
}

fn close<'a>(open: Option<&Token>, close: &Token<'a>) -> Parsed<'a, ()> {
    match (open.map(|open| open.text), close.text) {
        (Some("["), "]") | (Some("{"), "}") | (Some("("), ")") | (Some("<"), ">") => Ok(()),
        (Some(open), other) => fault(other, format!("the bracket `{open}` is closed by `{other}`")),
        (None, other) => {
            let cause =
                format!("the bracket `{other}` was never opened: the start seems to be missing");
            fault(other, cause)
        }
    }
}
