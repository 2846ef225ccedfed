//! The grammar. A text is a run of these, and a token that fits none of them is refused:
//!
//! - a label with the part that it names, or a sentence: see [`prose`];
//! - a literal in any of the listed wrappings: see [`value`];
//! - a declaration, a print, an assertion or a call of the problem's function: see [`code`];
//! - the frame of a test or of an object.
//!
//! If the function is called, then the calls are the cases. If not, the values are.

mod code;
mod prose;
mod value;

use std::collections::{HashMap, HashSet};

use super::fault::{fault, never_closed, possible_answer, Fault, Parsed};
use super::forms::{CHECKS, ENDS, FRAMES, OBJECTS};
use super::labels::Label;
use super::labels::Meaning::{InputLine, Prose};
use super::node::Node;
use super::pattern;
use super::sizes::Size;
use super::syntax::{Form, Syntax};
use super::token::{first_line, Gap, Kind, Token};
use crate::output::text::quoted;
pub use prose::looks_like_a_case;

struct Parser<'p, 'a> {
    syntax: &'p Syntax,
    notes: &'p mut Vec<Fault>,
    tokens: &'a [Token<'a>],
    /// The tokens that are not read yet.
    rest: &'a [Token<'a>],
    state: State<'a>,
}

#[derive(Default)]
struct State<'a> {
    /// The values with their names, and the arguments of the calls.
    nodes: Vec<Node<'a>>,
    calls: Vec<Node<'a>>,
    sizes: Vec<Size<'a>>,
    /// The index in `nodes` of each variable's value, and the length of its text.
    variables: HashMap<&'a str, (usize, usize)>,
    /// The indexes of the values that code has used. They are no case by themselves.
    used: HashSet<usize>,
    reused_bytes: usize,
    /// The open brackets of functions and objects.
    blocks: Vec<&'a Token<'a>>,
    /// How many values lie around the current one, and how many of them are lists.
    depth: usize,
    lists: usize,

    /// The label of the current input, and whether that input has quotes, types or calls.
    input: Option<Label<'a>>,
    is_code: bool,
    /// After a sentence or an answer, a value with no name may well be an answer too.
    needs_name: bool,
    has_quotes: bool,
    /// In a statement or a result panel, all that is not labelled as input is prose.
    is_page: bool,
}

pub fn nodes<'a>(
    tokens: &'a [Token<'a>],
    syntax: &Syntax,
    notes: &mut Vec<Fault>,
) -> Parsed<(Vec<Node<'a>>, Vec<Size<'a>>)> {
    let mut parser = Parser { syntax, notes, tokens, rest: tokens, state: State::default() };
    parser.skip_introduction()?;
    while !parser.rest.is_empty() {
        parser.statement()?;
    }
    let State { mut nodes, calls, sizes, used, blocks, .. } = parser.state;
    blocks.last().map_or(Ok(()), |open| never_closed(open))?;
    let mut is_used = (0..).map(|index| used.contains(&index) || used.contains(&(index + 1)));
    nodes.retain(|_| is_used.next() == Some(false));
    match nodes.iter().find(|node| !matches!(node, Node::End(_))).map(|node| node.start().text) {
        None => Ok((calls, sizes)),
        Some(_) if calls.is_empty() => Ok((nodes, sizes)),
        Some(text) => fault(text, format!("{} is not passed to the function", quoted(text))),
    }
}

impl<'a> Parser<'_, 'a> {
    fn statement(&mut self) -> Parsed<()> {
        let first = &self.rest[0];

        if let Some(label) = self.label()? {
            return self.section(label);
        }
        if first.starts_line() && self.state.input.is_some_and(|it| it.meaning == InputLine) {
            return self.skip_part(Prose);
        }

        let may_be_ends =
            !self.has_data() && self.syntax.has(Form::Words) && self.find(ENDS).is_some();
        if may_be_ends && self.rest[2].gap > Gap::None && !self.syntax.is_parameter(first) {
            let ends = self.advance(2).iter().map(Node::Word);
            self.state.nodes.extend(ends);
            return Ok(());
        }
        if self.counted_list()? || (!self.is_bare_data() && self.other_than_a_value()?) {
            return Ok(());
        }
        let value = self.value()?;
        if self.state.needs_name {
            return possible_answer(first);
        }
        self.state.nodes.push(value);
        Ok(())
    }

    /// Whether the next token is a word that only other words follow. It is then no keyword.
    fn is_bare_data(&self) -> bool {
        let [word, next, ..] = self.rest else { return false };
        let goes_on = word.gap < Gap::Semicolon && self.is_in_bare_list();
        let are_words = word.kind == Kind::Word && next.kind == Kind::Word;
        are_words && (goes_on || next.gap > Gap::Space) && !self.syntax.is_parameter(word)
    }

    /// Whether the last token was an unquoted item of a list that has no brackets.
    fn is_in_bare_list(&self) -> bool {
        let is_list = |index: u8| self.syntax.parameters[usize::from(index)].form.depth() > 0;
        match self.state.nodes[..] {
            [.., Node::Name(_, Some(index)), _] if !is_list(index) => false,
            [.., Node::Word(word)] => word.kind == Kind::Word && std::ptr::eq(word, self.last()),
            _ => false,
        }
    }

    /// Reads any other statement, and says whether there was one.
    fn other_than_a_value(&mut self) -> Parsed<bool> {
        let first = &self.rest[0];
        let is_last = self.rest.get(1).map_or(true, |next| next.gap > Gap::None);
        let is_stop = first.is(".") && first.gap == Gap::None && is_last;
        let is_and = first.is("and") && self.syntax.starts_named(&self.rest[1..]);
        let length = match self.frame() {
            Some(length) => length,
            _ if first.kind == Kind::Open && self.find(OBJECTS).is_none() => return Ok(false),
            _ if first.kind == Kind::Open => {
                self.state.nodes.push(Node::End(first));
                1
            }
            _ if first.kind == Kind::Close && !self.state.blocks.is_empty() => 1,
            _ if (is_stop || is_and) && !self.is_in_bare_list() => 1,
            _ if self.declaration()? => 0,
            _ if self.find(CHECKS).is_some() => return self.code().map(|()| true),
            _ => return Ok(self.sentence()),
        };
        for token in self.advance(length) {
            match token.kind {
                Kind::Open => self.state.blocks.push(token),
                Kind::Close => drop(self.state.blocks.pop()),
                _ => {}
            }
        }
        Ok(true)
    }

    /// The length of the frame that comes next. A line of bare words may start with `use` too.
    fn frame(&self) -> Option<usize> {
        // For speed, values and their names leave here.
        let [first, second, ..] = self.rest else { return None };
        if !first.starts_line() || second.is("=") || (first.kind == Kind::Open && !second.is_name())
        {
            return None;
        }
        let are_words = first_line(self.rest).iter().all(|it| self.syntax.is_data(it));
        self.find(FRAMES).filter(|_| self.state.is_code || !are_words)
    }

    /// Whether a value has come since the last label.
    fn has_data(&self) -> bool {
        let ends_in_value = !matches!(self.state.nodes.last(), None | Some(Node::End(_)));
        ends_in_value || !self.state.calls.is_empty()
    }

    /// The length of the first of `forms` that comes next.
    fn find(&self, forms: &[&str]) -> Option<usize> {
        pattern::find(forms, self.rest, self.syntax).map(|found| found.length)
    }

    fn position(&self) -> usize {
        self.tokens.len() - self.rest.len()
    }

    fn last(&self) -> &'a Token<'a> {
        &self.tokens[self.position() - 1]
    }

    /// Moves past the next `count` tokens, and returns them.
    fn advance(&mut self, count: usize) -> &'a [Token<'a>] {
        let (passed, rest) = self.rest.split_at(count);
        self.rest = rest;
        passed
    }
}
