//! Tokens to named and nested lists, without the wrapping that a language puts round a literal.
//!
//! Wrapping is known by where it stands, not by what it says: on the left of an `=`, stuck to the
//! front of a bracket (`vec![`, `List.of(`), or stuck to the back of a literal (`.to_string()`).

use super::fault::{fault, Parsed};
use super::notes::Notes;
use super::syntax::Syntax;
use super::token::{first_line, last_clause, Gap, Kind, Token};
use super::{code, prose};
use crate::output::text::quoted;

const MOST_NAMES: usize = 16;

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

pub fn parse<'t, 'a>(
    tokens: &'t [Token<'a>],
    syntax: &Syntax,
    notes: &mut Notes<'a>,
) -> Parsed<'a, Vec<Value<'t, 'a>>> {
    code::refuse_changes(tokens)?;
    let has_names = (0..tokens.len()).any(|i| syntax.starts_named(&tokens[i..]));
    let values =
        Parser { tokens, rest: tokens, syntax, has_names, names: Vec::new(), notes }.items(None)?;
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
    tokens: &'t [Token<'a>],
    rest: &'t [Token<'a>],
    syntax: &'s Syntax,
    has_names: bool,
    /// The last few variables that were given a value.
    names: Vec<&'a str>,
    notes: &'s mut Notes<'a>,
}

impl<'t, 'a> Parser<'_, 't, 'a> {
    /// The values up to the bracket that closes `open`, or up to the end.
    fn items(&mut self, open: Option<&'t Token<'a>>) -> Parsed<'a, Vec<Value<'t, 'a>>> {
        let mut items: Vec<Value> = Vec::new();
        // The items from here on may turn out to be a declaration, such as `let mut grid`.
        let mut undecided = 0;
        while let Some(token) = self.rest.first() {
            if open.is_none() && self.is_prose(&items)? {
                let line = first_line(self.rest);
                if prose::is_statement(line, &self.names, self.syntax) {
                    self.notes.add_skipped_code(token.text);
                }
                self.rest = &self.rest[line.len()..];
                continue;
            }
            if token.gap >= Gap::Comma && !token.assigns() {
                undecided = items.len();
            }
            self.rest = &self.rest[1..];
            let value = match token.kind {
                Kind::Word => self.word(token)?,
                Kind::Open => self.list(token, token, false)?,
                Kind::Close => return close(open, token).map(|()| fitted(items)),
                Kind::Hole => return fault(token.text, "a cell or word is empty here"),
                Kind::Colon if self.annotates_type() => None,
                Kind::Colon | Kind::Equals => {
                    self.note_assignment_to_element();
                    Some(self.name(token, &mut items, undecided)?)
                }
            };
            let Some(value) = value else { continue };
            if value.is_name() {
                self.names.insert(0, value.start().text);
                self.names.truncate(MOST_NAMES);
            }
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
        let Some(&Token { text, .. }) = open else { return Ok(fitted(items)) };
        let cause = format!("the bracket `{text}` is never closed");
        fault(text, cause + ": the input seems to be cut short")
    }

    /// Where the arguments have names, a line between them that holds no data is prose or code.
    fn is_prose(&mut self, items: &[Value]) -> Parsed<'a, bool> {
        let first = &self.rest[0];
        let between = match items {
            [.., name, value] => {
                name.is_name() && (value.as_list().is_some() || value.start().is_quoted())
            }
            _ => items.is_empty(),
        };
        if !(self.has_names && between && first.gap >= Gap::Semicolon && first.is_bare_word()) {
            return Ok(false);
        }
        prose::is_skipped(prose::line_start(self.rest), &self.names, self.syntax)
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
        // As in `grid[0][1] = 0`.
        let is_element =
            word.text.split_once('[').is_some_and(|(name, _)| self.names.contains(&name));
        if is_element && word.gap >= Gap::Semicolon {
            return code::may_change(word);
        }
        let calls = |open: &&Token| {
            open.gap == Gap::None
                || is_type
                || word.text.ends_with('!')
                || (open.text == "{" && self.syntax.argument(word.text).is_some())
        };
        if let Some(open) = bracket_at(0).filter(calls) {
            self.rest = &self.rest[1..];
            // As in `grid: List[str] =` and `char grid[M][N] =`.
            let is_declaration = open.text == "[" && self.annotates_type();
            if code::is_call(word, open) && !is_declaration {
                self.notes.add_skipped_code(word.text);
            }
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
            // The side that calls a function has the input.
            let is_a_call = |item: &Value| {
                item.as_list().is_some_and(|it| it.start.is_bare_word() && it.start.text != "vec!")
            };
            list.items.drain(..list.items.iter().position(is_a_call).unwrap_or(0));
            list.items.truncate(1);
        }
        self.check_repeat(&list)?;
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
        if let [open, index, close, ..] = self.rest {
            let is_index =
                (open.text, close.text) == ("[", "]") && open.gap == Gap::None && index.is_number();
            if is_index && list.items.iter().any(|item| item.as_list().is_some()) {
                return fault(open.text, "an index may change the data; paste its result");
            }
        }
        self.skip_methods()?;
        Ok(Some(Value::List(Box::new(list))))
    }

    /// In `[1; 1]`, the `;` could part two cells or be Rust's way to repeat one.
    fn check_repeat(&mut self, list: &List<'t, 'a>) -> Parsed<'a, ()> {
        let [item, Value::Word(count)] = &list.items[..] else { return Ok(()) };
        if count.gap != Gap::Semicolon || count.is_quoted() {
            return Ok(());
        }
        let is_unlike = item.as_list().is_some() || item.start().is_quoted();
        if is_unlike || (count.is_number() && list.start.text == "vec!") {
            let cause = format!("{} is a repeat count; write the items out", quoted(count.text));
            return fault(count.text, cause);
        }
        if count.is_number() {
            self.notes.add(count.text, "this is read as a cell, and not as a repeat count");
        }
        Ok(())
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
            let mut depth = 0;
            let is_last = |token: &Token| {
                depth += token.depth_change();
                depth == 0
            };
            let arguments = if has_arguments {
                rest.iter().position(is_last).map_or(rest.len(), |last| last + 1)
            } else {
                0
            };
            if rest[..arguments].iter().any(Token::is_quoted) {
                return code::may_change(method);
            }
            if method.text != "." || has_arguments {
                self.notes.add_skipped_code(method.text);
            }
            self.rest = &rest[arguments..];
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

    /// `for row in grid: row[1] =` and `grid.length =` have the form of a declaration.
    fn note_assignment_to_element(&mut self) {
        let sign = self.tokens.len() - self.rest.len() - 1;
        let left = last_clause(&self.tokens[..sign]);
        let [first, ..] = left else { return };
        let target = left[left.len() - 1].text;
        let is_element = target.ends_with(']') || target.contains('.');
        let is_controlled = ["for", "while", "if"].contains(&first.text);
        if is_element && (is_controlled || prose::uses_a_variable(left, &self.names)) {
            self.notes.add_skipped_code(first.text);
        }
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
        // As in `grid += […]`.
        if word.text.ends_with(['+', '*']) && sign.gap == Gap::None {
            return code::may_change(word);
        }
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

/// Room to spare in millions of short rows would be most of the memory.
fn fitted<T>(mut items: Vec<T>) -> Vec<T> {
    items.shrink_to_fit();
    items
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
