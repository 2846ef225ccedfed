//! Tokens to named and nested lists, without the wrapping that a language puts round a literal.
//!
//! Wrapping is known by where it stands, not by what it says: on the left of an `=`, stuck to the
//! front of a bracket (`vec![`, `List.of(`), or stuck to the back of a literal (`.to_string()`).

mod items;
mod lists;

use super::fault::{fault, Parsed};
use super::node::{List, Node};
use super::notes::Notes;
use super::syntax::Syntax;
use super::token::{first_line, last_clause, Gap, Kind, Token};
use super::{code, prose};
use crate::output::text::quoted;
use items::Items;

/// Enough for several cases. A limit keeps the reader linear on millions of them.
const MAX_VARIABLES: usize = 16;
/// More tokens than a real type has, such as `List[List[str]]`.
const MAX_TYPE_TOKENS: usize = 16;

pub fn nodes<'a>(
    tokens: &'a [Token<'a>],
    syntax: &Syntax,
    notes: &mut Notes,
) -> Parsed<Vec<Node<'a>>> {
    code::refuse_changes(tokens)?;
    let has_names = (0..tokens.len()).any(|i| syntax.starts_named(&tokens[i..]));
    let mut parser =
        Parser { tokens, rest: tokens, syntax, has_names, variables: Vec::new(), notes };
    let values = parser.items(None)?;

    if let Some(word) = tokens.last().filter(|token| token.opens_quote && !token.closes_quote) {
        return fault(word.text, "a quote is never closed: the input seems to be cut short");
    }
    for (i, value) in values.iter().enumerate() {
        if value.is_name() && values.get(i + 1).map_or(true, Node::is_name) {
            let name = value.start().text;
            return fault(name, format!("{} has no value", quoted(name)));
        }
    }
    Ok(values)
}

struct Parser<'s, 'a> {
    tokens: &'a [Token<'a>],
    /// The tokens that are not read yet.
    rest: &'a [Token<'a>],
    syntax: &'s Syntax,
    /// Whether any argument is given by its name, as in `grid =`.
    has_names: bool,
    /// The last few variables that were given a value, the newest first.
    variables: Vec<&'a str>,
    notes: &'s mut Notes,
}

impl<'a> Parser<'_, 'a> {
    /// The values up to the bracket that closes `open`, or up to the end.
    fn items(&mut self, open: Option<&'a Token<'a>>) -> Parsed<Vec<Node<'a>>> {
        let mut items = Items::default();
        while let Some(token) = self.rest.first() {
            if open.is_none()
                && items.is_between_arguments(self.syntax)
                && self.is_at_skipped_line()?
            {
                self.skip_line();
                continue;
            }
            // No declaration runs over a separator or a line end.
            if token.gap >= Gap::Comma && !token.assigns() {
                items.decide_all();
            }
            self.advance(1);
            let value = match token.kind {
                Kind::Word => self.word(token)?,
                Kind::Open => self.list(None, token)?,
                Kind::Close => {
                    lists::check_brackets_match(open, token)?;
                    return Ok(items.into_values());
                }
                Kind::Hole => return fault(token.text, "a cell or word is empty here"),
                // As in `let grid: Vec<Vec<char>> =`.
                Kind::Colon if self.is_in_type() => None,
                Kind::Colon | Kind::Equals => Some(self.name(token, &mut items)?),
            };
            if let Some(value) = value {
                items.push(value);
            }
        }
        if let Some(open) = open {
            let cause = format!("the bracket `{}` is never closed", open.text);
            return fault(open.text, cause + ": the input seems to be cut short");
        }
        Ok(items.into_values())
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

    /// Where the arguments have names, a line that holds no data is prose or code.
    fn is_at_skipped_line(&self) -> Parsed<bool> {
        let first = &self.rest[0];
        if !self.has_names || first.gap < Gap::Semicolon || !first.is_bare_word() {
            return Ok(false);
        }
        prose::is_skipped(prose::line_start(self.rest), &self.variables, self.syntax)
    }

    fn skip_line(&mut self) {
        let line = self.advance(first_line(self.rest).len());
        if prose::is_statement(line, &self.variables, self.syntax) {
            self.notes.add_skipped_code(line[0].text);
        }
    }

    /// The value that starts with `word`. There is none if it is a type or a keyword.
    fn word(&mut self, word: &'a Token<'a>) -> Parsed<Option<Node<'a>>> {
        word.refuse_ellipsis()?;
        if word.is_quoted() {
            return self.string(word).map(Some);
        }
        // A statement such as `grid[0][1] = 0`.
        if word.gap >= Gap::Semicolon && self.is_element_of_variable(word) {
            return code::may_change(word);
        }
        if let Some(open) = self.bracket_that_belongs_to(word) {
            self.advance(1);
            // As in `grid: List[str] =` and `char grid[M][N] =`.
            let is_declaration = open.text == "[" && self.is_in_type();
            if code::acts_on_brackets(word, open) && !is_declaration {
                self.notes.add_skipped_code(word.text);
            }
            return self.list(Some(word), open);
        }
        if self.is_type(word) || self.is_keyword(word) {
            return Ok(None);
        }
        Ok(Some(Node::Word(word)))
    }

    fn is_element_of_variable(&self, word: &Token) -> bool {
        word.text.split_once('[').is_some_and(|(name, _)| self.variables.contains(&name))
    }

    /// The bracket of `solve(`, `char[] {`, `vec! [` or `grid {`, but not of `hit dot [`.
    fn bracket_that_belongs_to(&self, word: &Token) -> Option<&'a Token<'a>> {
        let open = self.adjacent_bracket(0)?;
        let is_macro = word.text.ends_with('!');
        let starts_argument = open.text == "{" && self.syntax.argument(word.text).is_some();
        if open.gap == Gap::None || self.is_type(word) || is_macro || starts_argument {
            return Some(open);
        }
        None
    }

    /// As `char[][]` and `List<String>` are, if more follows them.
    fn is_type(&self, word: &Token) -> bool {
        word.text.ends_with(['>', ']'])
            && word.text.starts_with(char::is_alphabetic)
            && self.adjacent(0).is_some()
    }

    /// `new` is a keyword in `new String[]{` and `new [] {`, but an end word in `old new [few]`.
    fn is_keyword(&self, word: &Token) -> bool {
        match word.text {
            "new" => self.is_at_word_with_bracket() || self.adjacent_bracket(2).is_some(),
            "assert" => self.is_at_word_with_bracket(),
            "&mut" => true,
            _ => false,
        }
    }

    /// As in `solve(` and `String[] {`.
    fn is_at_word_with_bracket(&self) -> bool {
        let Some(open) = self.adjacent_bracket(1) else { return false };
        let is_at_word = self.adjacent(0).is_some_and(Token::is_bare_word);
        is_at_word && (open.gap == Gap::None || open.text == "{")
    }

    /// Whether the next tokens are a type: they lead to an `=` on this line, and hold no data.
    fn is_in_type(&self) -> bool {
        let near = &self.rest[..self.rest.len().min(MAX_TYPE_TOKENS)];
        let mut on_this_line = near.iter().take_while(|token| !token.starts_line());
        let end = on_this_line
            .find(|token| token.assigns() || token.is_quoted() || token.gap == Gap::Comma);
        end.is_some_and(|end| end.kind == Kind::Equals)
    }

    /// A string of several words, such as `"X O X"`, is a list of them.
    fn string(&mut self, first: &'a Token<'a>) -> Parsed<Node<'a>> {
        let others = self.advance(self.words_left_in_string(first));
        others.iter().try_for_each(Token::refuse_ellipsis)?;
        self.skip_methods()?;
        if others.is_empty() {
            return Ok(Node::Word(first));
        }
        let items = std::iter::once(first).chain(others).map(Node::Word).collect();
        Ok(Node::List(Box::new(List { start: first, items, is_call: false })))
    }

    /// A string that does not close on its line is taken to end with its first word.
    fn words_left_in_string(&self, first: &Token) -> usize {
        if first.closes_quote {
            return 0;
        }
        let mut inside = self.rest.iter().take_while(|token| {
            token.kind == Kind::Word && !token.opens_quote && !token.starts_line()
        });
        inside.position(|word| word.closes_quote).map_or(0, |last| last + 1)
    }

    /// The list that `open` starts. `prefix` is the word that belongs to it, such as `vec!`.
    fn list(
        &mut self,
        prefix: Option<&'a Token<'a>>,
        open: &'a Token<'a>,
    ) -> Parsed<Option<Node<'a>>> {
        let mut list = List {
            start: prefix.unwrap_or(open),
            items: self.items(Some(open))?,
            is_call: prefix.is_some() && open.text == "(",
        };
        if list.start.text == "assert_eq!" {
            lists::keep_input_side(&mut list);
        }
        lists::check_repeat(&list, self.notes)?;
        // Empty brackets are no data in `Solution()`, or where they lead on, as in `[][]byte{`.
        let leads_on = self.adjacent(0).is_some_and(|next| {
            let is_stuck = next.gap == Gap::None && next.kind != Kind::Close && next.text != ".";
            is_stuck || next.text == "{" || self.is_in_type()
        });
        if list.items.is_empty() && (list.is_call || leads_on) {
            return Ok(None);
        }
        if list.is_call {
            lists::unwrap_conversion(&mut list);
        } else {
            lists::note_bare_word(&list, &self.variables, self.notes);
        }
        lists::refuse_index(&list, self.rest)?;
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
            let is_full_stop = method.text == "." && arguments.is_empty();
            if !is_full_stop {
                self.notes.add_skipped_code(method.text);
            }
            self.advance(1 + arguments.len());
        }
        Ok(())
    }

    /// Takes the declaration before `sign` off `items`, and makes a name of it.
    fn name(&mut self, sign: &'a Token<'a>, items: &mut Items<'a>) -> Parsed<Node<'a>> {
        self.note_assignment_to_element();
        let declaration = items.take_declaration(sign);
        let last_word = declaration.last().copied().unwrap_or(sign);
        // The data is changed by `grid += […]`, and by `root.left = TreeNode(2)`.
        let is_compound = last_word.text.ends_with(['+', '*']) && sign.gap == Gap::None;
        let is_field =
            last_word.text.contains('.') && code::uses_a_variable(&[*last_word], &self.variables);
        if is_compound || (is_field && self.adjacent_bracket(1).is_some()) {
            return code::may_change(last_word);
        }
        for word in declaration.into_iter().rev() {
            if let Some(argument) = self.syntax.argument(word.text) {
                self.remember(word);
                return Ok(Node::Name(word, Some(argument as u8)));
            }
        }
        if sign.kind == Kind::Colon {
            // A caption such as `My test:` may come before the first value. A later one could as
            // well come before an output.
            let value_follows =
                self.rest.first().is_some_and(|next| next.kind == Kind::Open || next.starts_line());
            if items.has_decided_any() || !value_follows {
                let cause = format!("{} is no label that we know", quoted(last_word.text));
                return fault(last_word.text, cause + "; write `Input:` or `Output:`");
            }
            // They were the caption's other words.
            *items = Items::default();
        }
        self.remember(last_word);
        Ok(Node::Name(last_word, None))
    }

    fn remember(&mut self, variable: &Token<'a>) {
        self.variables.insert(0, variable.text);
        self.variables.truncate(MAX_VARIABLES);
    }

    /// Looks at what stands before the sign that was just read.
    fn note_assignment_to_element(&mut self) {
        let sign = self.tokens.len() - self.rest.len() - 1;
        let left = last_clause(&self.tokens[..sign]);
        if code::assigns_to_element(left, &self.variables) {
            self.notes.add_skipped_code(left[0].text);
        }
    }
}
