//! A literal, with the builders around it and the methods after it.

use super::Parser;
use crate::input::fault::{fault, never_closed, refuse_ellipsis, unknown, Parsed};
use crate::input::forms::{CONVERSIONS, COPIES, CUTS, LISTS, METHODS};
use crate::input::node::Node;
use crate::input::sizes::check_lengths;
use crate::input::syntax::{is_null, Form};
use crate::input::token::{first_line, Gap, Kind, Token};
use crate::output::text::quoted;

/// Real cases nest four deep at most.
const MAX_DEPTH: usize = 64;
/// A short text could ask for any amount of memory, if a variable could be passed without end.
const MAX_REUSED_BYTES: usize = 4 << 20;

/// The `in` is that of `[list(row) for row in rows]`.
const BRACKETS: [(&str, &str); 7] =
    [("[", "]"), ("{", "}"), ("(", ")"), ("<", ">"), ("\"", "\""), ("'", "'"), ("in", "]")];

type ItemReader<'r, P, Item> = &'r mut dyn FnMut(&mut P) -> Parsed<Item>;

impl<'a> Parser<'_, 'a> {
    pub(super) fn value(&mut self) -> Parsed<Node<'a>> {
        if self.rest.first().is_some_and(|first| first.is("&")) {
            self.advance(self.find(&["& mut?"]).unwrap_or(0));
        }
        let Some(first) = self.rest.first() else {
            return fault(self.last().text, "no value follows");
        };
        self.state.depth += 1;
        if self.state.depth > MAX_DEPTH + 1 {
            return fault(first.text, format!("brackets are nested more than {MAX_DEPTH} deep"));
        }
        let node = match (self.builder()?, first.kind) {
            (Some(node), _) => node,
            (None, Kind::Word | Kind::Quoted) => self.word()?,
            _ if first.kind == Kind::Open || first.is("<") => self.list()?,
            _ => return unknown(first),
        };
        self.state.depth -= 1;
        let is_method = |name: &Token| name.gap == Gap::None && name.text.len() > 1;
        while matches!(self.rest, [dot, name, ..] if dot.is(".") && is_method(name)) {
            let may_cut = node.is_list() || self.syntax.has_grid();
            let length = self.find(METHODS).or_else(|| self.find(CUTS).filter(|_| may_cut));
            let Some(length) = length else { return unknown(&self.rest[1]) };
            self.advance(length);
        }
        // What touches a value is an index or a call, unless it is the next row of a grid.
        match self.rest.first().filter(|next| next.gap == Gap::None) {
            Some(next) if matches!(next.kind, Kind::Close | Kind::Sign) => Ok(node),
            Some(_) if node.depth() == 1 && self.find(&["[ CELL CELL"]).is_some() => Ok(node),
            Some(next) => unknown(if first.is_name() { first } else { next }),
            None => Ok(node),
        }
    }

    fn word(&mut self) -> Parsed<Node<'a>> {
        let word = &self.advance(1)[0];
        refuse_ellipsis(word.text)?;
        if !word.is_name() || is_null(word.text) {
            return Ok(Node::Word(word));
        }
        let Some(&(index, bytes)) = self.state.variables.get(word.text) else {
            let follows_list = self.state.nodes.last().is_some_and(Node::is_list);
            let is_stray = self.state.depth == 1 && follows_list && !self.syntax.is_data(word);
            // In code, a bare word is a variable that we do not know.
            let is_data = !self.state.is_code && !is_stray;
            return if is_data { Ok(Node::Word(word)) } else { unknown(word) };
        };
        if self.state.lists > 0 {
            return unknown(word);
        }
        if !self.state.used.insert(index) {
            self.state.reused_bytes += bytes;
        }
        if self.state.reused_bytes > MAX_REUSED_BYTES {
            return fault(word.text, "variables are passed again for over 4 MiB of input");
        }
        Ok(self.state.nodes[index].clone())
    }

    fn list(&mut self) -> Parsed<Node<'a>> {
        let open = &self.rest[0];
        self.state.lists += 1;
        let items = self.items(&mut Self::value)?;
        self.state.lists -= 1;
        match items[..] {
            [_, Node::Word(count)] if count.gap == Gap::Semicolon && count.kind == Kind::Word => {
                let count = count.text;
                fault(count, format!("{} is a repeat count; write the items out", quoted(count)))
            }
            _ => Ok(Node::list(open, items)),
        }
    }

    /// Reads a pair of brackets, and each `item` between them.
    pub(super) fn items(&mut self, item: ItemReader<Self, Node<'a>>) -> Parsed<Vec<Node<'a>>> {
        let open = &self.advance(1)[0];
        let mut items = Vec::new();
        let (mut has_commas, mut has_spaces) = (false, false);
        while let Some(next) = self.rest.first().filter(|it| it.kind != Kind::Close && !it.is(">"))
        {
            let node = item(self)?;
            // In `[1, 5 -2]` the space is no separator.
            has_commas |= next.gap == Gap::Comma;
            has_spaces |= next.gap == Gap::Space && !items.is_empty() && !node.is_list();
            if has_commas && has_spaces {
                return fault(next.text, "only some items of this list have a comma between them");
            }
            items.push(node);
        }
        let Some(&Token { text: close, .. }) = self.rest.first() else { return never_closed(open) };
        self.advance(1);
        if !BRACKETS.contains(&(open.text, close)) {
            return fault(close, format!("the bracket `{}` is closed by `{close}`", open.text));
        }
        Ok(items)
    }

    /// Reads the list that contest judges write under its length, with an item on each line.
    pub(super) fn counted_list(&mut self) -> Parsed<bool> {
        let has_pairs = self.syntax.has(Form::NumberLists);
        let [length, item, ..] = self.rest else { return Ok(false) };
        let may_count = item.starts_line() && (has_pairs || self.syntax.has(Form::Words));
        let Some(number) = length.number().filter(|_| may_count) else { return Ok(false) };
        let words =
            self.state.nodes.iter().rev().take(3).take_while(|it| matches!(it, Node::Word(_)));
        if words.count() + 1 != self.syntax.parameters.len() || !self.syntax.is_data(item) {
            return Ok(false);
        }
        self.advance(1);
        let mut items = Vec::new();
        while self.rest.first().is_some_and(|it| self.syntax.is_data(it)) && self.label()?.is_none()
        {
            let line = if has_pairs { first_line(self.rest).len() } else { 1 };
            let words = self.advance(line);
            let pair = || Node::list(&words[0], words.iter().map(Node::Word).collect());
            items.push(if has_pairs { pair() } else { Node::Word(&words[0]) });
        }
        self.state.sizes.push((length, number));
        self.state.nodes.push(Node::list(item, items));
        self.state.needs_name = true;
        Ok(true)
    }

    /// Reads `vec![…]`, `new int[][] {…}`, `List.of(…)` or the like, if one comes next.
    fn builder(&mut self) -> Parsed<Option<Node<'a>>> {
        // For speed, plain literals leave here.
        let [first, second, ..] = self.rest else { return Ok(None) };
        let is_call = first.is_name() && second.gap == Gap::None && second.kind != Kind::Close;
        let is_type = |it: &Token| matches!(it.text, "int" | "byte" | "rune" | "string" | "list");
        let is_in_brackets = first.is("[") && self.rest.iter().take(7).any(is_type);
        if !is_call && !is_in_brackets && !first.is("new") {
            return Ok(None);
        }
        let converts = self.find(CONVERSIONS);
        let lists = if converts.is_some() { None } else { self.find(LISTS) };
        let Some(length) = converts.or(lists).or_else(|| self.find(COPIES)) else {
            return Ok(None);
        };
        let has_texts = self.syntax.has(Form::Words) || self.syntax.has(Form::Codes);
        // Java's `asList` also takes one array of the words.
        let takes_array = has_texts && self.find(&["Arrays . asList ( NAME"]).is_some();
        let head = self.advance(length - 1);
        // A set drops repeats and forgets the order, which only words and codes can bear.
        let set = head.iter().find(|it| it.text.contains("set") || it.text.contains("Set"));
        set.filter(|_| !has_texts).map_or(Ok(()), unknown)?;
        if lists.is_some() && !takes_array {
            let list = self.list()?;
            return check_lengths(head, &list).map(|()| Some(list));
        }
        let open = &self.rest[0];
        let is_row = |word: &Token| word.kind == Kind::Quoted && self.syntax.has_grid();
        Ok(Some(match (&self.items(&mut Self::value)?[..], converts) {
            ([], None) => Node::list(open, Vec::new()),
            ([list @ Node::List(_)], None) => list.clone(),
            (&[Node::Word(word)], _) if converts.is_some() || is_row(word) => Node::Word(word),
            _ => return unknown(first),
        }))
    }
}
