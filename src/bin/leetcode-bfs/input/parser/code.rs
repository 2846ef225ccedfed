//! Declarations, prints, assertions, and calls of the problem's function.

use super::Parser;
use crate::input::fault::{address, fault, never_closed, possible_answer, unknown, Parsed};
use crate::input::forms::{ANSWERS, CHECKS, COLUMN_SIZES, DECLARATIONS, OBJECTS, READS, ROW_SIZES};
use crate::input::node::Node;
use crate::input::pattern::{self, is_in, Match};
use crate::input::sizes::check_lengths;
use crate::input::syntax::first_part;
use crate::input::token::{first_line, Gap, Kind, Token};
use crate::output::text::{commas, counted, quoted};

/// No real text has more, and millions of them would take half a minute to read.
const MAX_VARIABLES: usize = 100_000;

impl<'a> Parser<'_, 'a> {
    /// Reads a declaration, and says whether there was one.
    pub(super) fn declaration(&mut self) -> Parsed<bool> {
        let found = pattern::find(DECLARATIONS, self.rest, self.syntax);
        let Some(Match { length, name: Some(name) }) = found else { return Ok(false) };
        let argument = self.syntax.argument(name.text);
        let has_colon = self.rest[length - 1].is(":");
        // `Version: 2 on Linux` is a remark.
        if has_colon && argument.is_none() && first_line(self.rest).len() > 3 && self.sentence() {
            return Ok(true);
        }
        let left = self.advance(length - usize::from(!self.rest[length - 1].assigns()));
        let is_scalar = argument.is_some_and(|it| self.syntax.parameters[it].form.depth() == 0);
        let is_size = || is_in(ROW_SIZES, name.text) || is_in(COLUMN_SIZES, name.text);
        let size = self.rest.first().and_then(Token::number).filter(|_| !is_scalar && is_size());
        let names_answer = !self.syntax.is_parameter(name) && is_answer(name.text);
        if names_answer || (argument.is_none() && self.find(CHECKS).is_some()) {
            self.code()?;
            self.state.variables.remove(name.text);
            self.state.needs_name = self.has_data();
        } else if let Some(number) = size {
            self.state.sizes.push((name, number));
            self.advance(1);
        } else if has_colon && argument.is_none() && self.has_data() {
            return possible_answer(name);
        } else if self.find(OBJECTS).is_none() {
            self.state.is_code |= left.len() > 2;
            self.state.nodes.push(Node::Name(name, argument.map(|index| index as u8)));
            let value = self.value()?;
            check_lengths(left, &value)?;
            let bytes = address(self.last().text) - address(name.text);
            self.state.variables.insert(name.text, (self.state.nodes.len(), bytes));
            if self.state.variables.len() > MAX_VARIABLES {
                return fault(
                    name.text,
                    format!("the text has over {} variables", commas(MAX_VARIABLES)),
                );
            }
            self.state.nodes.push(value);
            self.state.needs_name = false;
        }
        Ok(true)
    }

    /// Reads one statement that only looks at the data. The function's arguments are a case, and
    /// any other literal is an answer or a message.
    pub(super) fn code(&mut self) -> Parsed<()> {
        let mut brackets = Vec::new();
        while let Some(token) = self.rest.first() {
            match token.kind {
                Kind::Word if self.find(&["FUNCTION ("]).is_some() => self.call()?,
                Kind::Word | Kind::Sign if !self.only_reads() => return unknown(token),
                Kind::Close if brackets.pop().is_none() => return unknown(token),
                Kind::Open => brackets.push(&self.advance(1)[0]),
                _ => self.rest = &self.rest[1..],
            }
            let Some(next) = self.rest.first() else { break };
            // An assertion's message may follow a comma.
            let has_quotes = matches!(next.text, "\"" | "'") || next.kind == Kind::Quoted;
            let is_key = self.rest.get(1).is_some_and(|it| it.is(":"));
            let goes_on = next.is(".") || (next.gap == Gap::Comma && has_quotes && !is_key);
            let ends = next.kind == Kind::Close || (next.gap >= Gap::Comma && !goes_on);
            if ends && brackets.is_empty() {
                break;
            }
        }
        brackets.last().map_or(Ok(()), |open| never_closed(open))
    }

    /// Whether the next word or sign cannot change a variable. Two words in a row could be a loop.
    fn only_reads(&self) -> bool {
        let is_plain = match self.rest {
            [name, next, ..] if name.is_name() && next.gap <= Gap::Space => {
                !next.is("(") && !next.is("!") && !next.is_name()
            }
            rest => rest[0].kind == Kind::Word || (rest[0].is(":=") && is_answer(self.last().text)),
        };
        is_plain || self.find(READS).is_some()
    }

    fn call(&mut self) -> Parsed<()> {
        let function = &self.advance(1)[0];
        self.state.is_code = true;
        let mut indexes = Vec::new();
        let arguments = self.items(&mut |parser| {
            let keyword = parser.syntax.starts_named(parser.rest).then(|| &parser.advance(2)[0]);
            let index = keyword.and_then(|keyword| parser.syntax.argument(keyword.text));
            indexes.push(index.unwrap_or(indexes.len()) as u8);
            parser.value()
        })?;
        if arguments.len() != self.syntax.parameters.len() {
            let count = counted(self.syntax.parameters.len(), "argument");
            return fault(function.text, format!("{} takes {count}", quoted(function.text)));
        }
        for (index, argument) in indexes.into_iter().zip(arguments) {
            self.state.calls.extend([Node::Name(argument.start(), Some(index)), argument]);
        }
        self.state.calls.push(Node::End(function));
        Ok(())
    }
}

/// It is in `want`, `Expected`, `expectedBoard` and `my_result`.
fn is_answer(name: &str) -> bool {
    let whole = name.to_lowercase();
    let has_long_name = ANSWERS.split(',').any(|it| it.len() > 5 && whole.ends_with(it));
    has_long_name || is_in(ANSWERS, first_part(name))
}
