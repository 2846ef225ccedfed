//! Tokens to named and nested lists, without the wrapping that a language puts around a literal.
//!
//! Wrapping is known by where it stands, not by what it says: on the left of an `=`, stuck to the
//! front of a bracket (`vec![`, `List.of(`), or stuck to the back of a literal (`.to_string()`).

mod lists;

use super::fault::{fault, Parsed};
use super::node::{List, Node};
use super::notes::Notes;
use super::syntax::Syntax;
use super::token::{first_line, Gap, Kind, Token};
use super::{code, lines};
use crate::output::text::quoted;

/// This is enough for several cases. A limit keeps the reader linear on millions of them.
const MAX_VARIABLES: usize = 16;

pub fn nodes<'a>(tokens: &'a [Token], syntax: &Syntax, notes: &mut Notes) -> Parsed<Vec<Node<'a>>> {
    code::refuse_changes(tokens)?;
    let has_names = (0..tokens.len()).any(|i| syntax.starts_named(&tokens[i..]));
    let mut parser = Parser { rest: tokens, syntax, has_names, variables: Vec::new(), notes };
    let nodes = parser.items(None)?;
    if let Some(word) = tokens.last().filter(|token| token.opens_quote && !token.closes_quote) {
        return fault(word.text, "a quote is never closed: the input seems to be cut short");
    }
    Ok(nodes)
}

struct Parser<'p, 'a> {
    /// The tokens that are not read yet.
    rest: &'a [Token<'a>],
    syntax: &'p Syntax,
    /// Whether any argument is given by its name, as in `grid =`.
    has_names: bool,
    /// The last few variables that were given a value, the newest first.
    variables: Vec<&'a str>,
    notes: &'p mut Notes,
}

impl<'a> Parser<'_, 'a> {
    /// The nodes up to the bracket that closes `open`, or up to the end.
    fn items(&mut self, open: Option<&Token>) -> Parsed<Vec<Node<'a>>> {
        let mut nodes = Vec::new();
        while let Some(token) = self.rest.first().filter(|token| token.kind != Kind::Close) {
            if open.is_none() && self.is_between_arguments(&nodes) && self.skip_line()? {
                continue;
            }
            if let Some(left) = self.declaration(nodes.last()) {
                self.advance(left.len() + 1);
                nodes.push(self.name(left)?);
                continue;
            }
            self.advance(1);
            let node = match token.kind {
                Kind::Word => self.word(token)?,
                Kind::Open => self.list(token, token)?,
                Kind::Hole => return fault(token.text, "a cell or word is empty here"),
                _ => Some(self.name_before(token, &mut nodes)?),
            };
            match node {
                // An object, or a call with keywords, only gathers arguments.
                Some(Node::List(list)) if list.items.iter().any(Node::is_name) => {
                    // Its own name, as in `case = {"grid": …}`, is then no argument's.
                    if let ([.., Node::Name(..)], Node::Name(_, Some(_))) =
                        (&nodes[..], &list.items[0])
                    {
                        nodes.pop();
                    }
                    nodes.extend(list.items);
                }
                node => nodes.extend(node),
            }
        }
        let close = self.advance(self.rest.len().min(1)).first();
        lists::check_brackets(open, close)?;
        // Room to spare in millions of short rows would be most of the memory.
        nodes.shrink_to_fit();
        Ok(nodes)
    }

    /// Moves past the next `count` tokens, and returns them.
    fn advance(&mut self, count: usize) -> &'a [Token<'a>] {
        let (passed, rest) = self.rest.split_at(count);
        self.rest = rest;
        passed
    }

    /// The token at `offset` among the rest, if at most a space comes before it.
    fn adjacent(&self, offset: usize) -> Option<&'a Token<'a>> {
        self.rest.get(offset).filter(|token| token.gap <= Gap::Space)
    }

    fn adjacent_bracket(&self, offset: usize) -> Option<&'a Token<'a>> {
        self.adjacent(offset).filter(|token| token.kind == Kind::Open)
    }

    /// Whether there are no `nodes` yet, or the last is a named argument that is complete.
    fn is_between_arguments(&self, nodes: &[Node]) -> bool {
        let [.., Node::Name(name, _), value] = nodes else { return nodes.is_empty() };
        value.is_literal() || self.syntax.form_of(name.text).is_some_and(|form| form.depth() == 0)
    }

    /// Where arguments have names, a line with no data is prose or code. Says if one was skipped.
    fn skip_line(&mut self) -> Parsed<bool> {
        let first = &self.rest[0];
        if !self.has_names || first.gap < Gap::Semicolon || !first.is_bare_word() {
            return Ok(false);
        }
        let line = lines::line_start(self.rest);
        if !lines::is_skipped(line, &self.variables, self.syntax) {
            return Ok(false);
        }
        if lines::has_a_list(line, self.syntax) && !code::uses_a_variable(line, &self.variables) {
            return fault(first.text, "this line may hold another case; paste each case by itself");
        }
        if lines::is_statement(line, &self.variables, self.syntax) {
            self.notes.add_skipped_code(first.text);
        }
        self.advance(first_line(self.rest).len());
        Ok(true)
    }

    /// The `let mut grid` that comes next. It must not take words from a bare list, such as the
    /// `110` of `grid = 000 110 k = 1`.
    fn declaration(&self, last: Option<&Node>) -> Option<&'a [Token<'a>]> {
        let next = &self.rest[0];
        let may_start = match last {
            None => true,
            Some(Node::Name(..)) => false,
            Some(last) => last.is_literal() || (next.gap >= Gap::Comma && !next.is_number()),
        };
        code::declaration(if may_start { self.rest } else { &[] })
    }

    /// Takes the word before `sign` back off `nodes`, and makes a name of it.
    fn name_before(&mut self, sign: &'a Token<'a>, nodes: &mut Vec<Node<'a>>) -> Parsed<Node<'a>> {
        let word = match nodes.last() {
            Some(Node::Word(_)) => nodes.pop().map_or(sign, |word| word.start()),
            _ => sign,
        };
        if sign.kind == Kind::Colon && self.syntax.argument(word.text).is_none() {
            // A caption such as `My own:` may come before the first value. A later one could as
            // well come before an output.
            let caption = nodes.iter().map(Node::start).chain([word]);
            let is_first = !nodes.iter().any(|node| node.is_literal() || node.is_name())
                && caption.skip(1).all(|word| word.gap < Gap::Comma);
            let next = self.rest.first();
            if !is_first || !next.is_some_and(|next| next.kind == Kind::Open || next.starts_line())
            {
                let cause = format!("{} is no label that we know", quoted(word.text));
                return fault(word.text, cause + "; write `Input:` or `Output:`");
            }
            nodes.clear();
        }
        self.name(std::slice::from_ref(word))
    }

    /// The name in `left`, which stood before the sign that was just read.
    fn name(&mut self, left: &'a [Token<'a>]) -> Parsed<Node<'a>> {
        let is_call_next = self.adjacent_bracket(1).is_some();
        code::check_assignment(left, is_call_next, &self.variables, self.notes)?;
        let known = left.iter().rev().find(|word| self.syntax.argument(word.text).is_some());
        let before_type = left.iter().take_while(|token| token.kind == Kind::Word).last();
        let word = known.or(before_type).unwrap_or(&left[0]);
        self.variables.insert(0, word.text);
        self.variables.truncate(MAX_VARIABLES);
        Ok(Node::Name(word, self.syntax.argument(word.text).map(|index| index as u8)))
    }

    /// The node that starts with `word`. There is none if it is a type or a keyword.
    fn word(&mut self, word: &'a Token<'a>) -> Parsed<Option<Node<'a>>> {
        word.refuse_ellipsis()?;
        if word.is_quoted() {
            return self.string(word).map(Some);
        }
        // These are types if more follows them: `char[][]` and `List<String>`.
        let is_type =
            word.is_identifier() && word.text.ends_with(['>', ']']) && self.adjacent(0).is_some();
        // The bracket belongs to the word in `solve(`, `char[] {`, `vec! [` and `grid {`.
        if let Some(open) = self.adjacent_bracket(0) {
            let starts_argument = open.text == "{" && self.syntax.argument(word.text).is_some();
            if open.gap == Gap::None || is_type || word.text.ends_with('!') || starts_argument {
                self.advance(1);
                if code::acts_on_brackets(word, open) {
                    self.notes.add_skipped_code(word.text);
                }
                return self.list(word, open);
            }
        }
        // `new` is a keyword in `new String[]{` and `new [] {`, but data in `old new [few]`.
        let is_before_call = self.adjacent(0).is_some_and(Token::is_bare_word)
            && self.adjacent_bracket(1).is_some_and(|it| it.gap == Gap::None || it.text == "{");
        let is_keyword = match word.text {
            "new" => is_before_call || self.adjacent_bracket(2).is_some(),
            "assert" => is_before_call,
            other => other == "&mut",
        };
        Ok((!is_type && !is_keyword).then_some(Node::Word(word)))
    }

    /// A string of several words, such as `"X O X"`, is a list of them. One that does not close on
    /// its line is taken to end with its first word.
    fn string(&mut self, first: &'a Token<'a>) -> Parsed<Node<'a>> {
        let mut inside = self.rest.iter().take_while(|it| {
            !first.closes_quote && it.kind == Kind::Word && !it.opens_quote && !it.starts_line()
        });
        let others = self.advance(inside.position(|it| it.closes_quote).map_or(0, |last| last + 1));
        others.iter().try_for_each(Token::refuse_ellipsis)?;
        self.skip_methods()?;
        if others.is_empty() {
            return Ok(Node::Word(first));
        }
        let items = std::iter::once(first).chain(others).map(Node::Word).collect();
        Ok(Node::List(Box::new(List { start: first, items, is_call: false })))
    }

    /// The list that `open` opens. It starts there, or at a word such as `vec!` in front.
    fn list(&mut self, start: &'a Token<'a>, open: &Token) -> Parsed<Option<Node<'a>>> {
        let is_call = start.kind == Kind::Word && open.text == "(";
        let mut list = List { start, items: self.items(Some(open))?, is_call };
        // Empty brackets are no data in `Solution()`, `[][]byte{` and `new [] {`.
        let is_doubled =
            matches!(self.rest, [Token { text: "[", .. }, Token { text: "]", .. }, ..]);
        let leads_on = self.adjacent(if is_doubled { 2 } else { 0 }).is_some_and(|next| {
            next.text == "{" || (next.gap == Gap::None && next.is_identifier())
        });
        if list.items.is_empty() && (is_call || leads_on) {
            return Ok(None);
        }
        lists::refuse_repeat_or_index(&list, self.rest, self.notes)?;
        if is_call {
            lists::unwrap_call(&mut list);
        } else {
            lists::note_bare_word(&list, &self.variables, self.notes);
        }
        self.skip_methods()?;
        Ok(Some(Node::List(Box::new(list))))
    }

    /// Skips `.iter().map(…)` and the like after a literal, or the full stop of a sentence.
    fn skip_methods(&mut self) -> Parsed<()> {
        while let [method, after @ ..] = self.rest {
            if !method.is_bare_word() || !method.text.starts_with('.') {
                break;
            }
            let arguments = code::arguments(after);
            if arguments.is_empty() && method.gap != Gap::None {
                break;
            }
            method.refuse_ellipsis()?;
            // A string among the arguments may be more data.
            if arguments.iter().any(Token::is_quoted) {
                return code::may_change(method);
            }
            if method.text != "." {
                self.notes.add_skipped_code(method.text);
            }
            self.advance(1 + arguments.len());
        }
        Ok(())
    }
}
