//! Decides whether an English phrase with no colon is a label.
//!
//! A result panel has `Input` and `Output` on lines of their own. But a sentence may start with
//! the same words, and a word ladder may contain them. Only the neighbours can tell.

use super::label::Label;
use crate::input::fault::{fault, Parsed};
use crate::input::phrases::Meaning;
use crate::input::syntax::Syntax;
use crate::input::token::{Gap, Kind, Token};

pub struct BarePhrase<'p, 'a> {
    /// The label that it would be.
    label: &'p Label<'a>,
    words: &'p [Token<'a>],
    /// None at the start of the text, and straight after another label.
    previous: Option<&'p Token<'a>>,
    after: &'p [Token<'a>],
    last_label: Option<&'p Label<'p>>,
    syntax: &'p Syntax,
}

impl<'p, 'a> BarePhrase<'p, 'a> {
    pub fn new(
        label: &'p Label<'a>,
        tokens: &'p [Token<'a>],
        last_label: Option<&'p Label<'p>>,
        syntax: &'p Syntax,
    ) -> Self {
        let section_start = last_label.map_or(0, |last| last.span.end);
        Self {
            label,
            words: &tokens[label.span.clone()],
            previous: tokens[section_start..label.span.start].last(),
            after: &tokens[label.span.end..],
            last_label,
            syntax,
        }
    }

    pub fn is_label(&self) -> Parsed<bool> {
        if !self.stands_out() {
            return Ok(false);
        }
        if !self.syntax.is_bare_data(self.words) {
            return Ok(true);
        }
        let is_data = match self.previous {
            None => self.is_begin_word()?,
            Some(previous) => self.is_word_after(previous),
        };
        Ok(!is_data)
    }

    /// A label starts a line or follows a literal, and is not a value or the start of a sentence.
    fn stands_out(&self) -> bool {
        let follows_literal =
            self.previous.is_some_and(|token| token.kind == Kind::Close || token.closes_quote);
        let stands_first = self.words[0].starts_line() || follows_literal;
        let is_value = self.previous.is_some_and(Token::assigns);
        // `Note that …` opens prose, so that label may run on.
        let may_run_on = self.label.meaning == Meaning::Prose;
        stands_first && !is_value && (may_run_on || !self.runs_on())
    }

    /// Whether something is stuck to it, as in `test(`, or a sentence goes on after it.
    fn runs_on(&self) -> bool {
        let Some(next) = self.after.first() else { return false };
        let is_prose = next.is_bare_word()
            && next.text.starts_with(char::is_alphabetic)
            && !self.could_be_data(next)
            && !self.syntax.starts_named(self.after);
        next.gap == Gap::None || (is_prose && !next.starts_line())
    }

    /// With nothing before it, it is the begin word if an end word of its length follows.
    fn is_begin_word(&self) -> Parsed<bool> {
        let Some(end_word) = self.next_word() else { return Ok(false) };
        if !self.is_as_long_as(end_word) {
            return Ok(false);
        }
        let Label { meaning, spelling, .. } = *self.label;
        let is_capital_input =
            meaning == Meaning::Input && spelling.starts_with(char::is_uppercase);
        if !is_capital_input {
            return Ok(self.last_label.map_or(true, Label::opens_input));
        }
        // `Input` above `chaos` looks just like a result panel.
        if end_word.starts_line() && end_word.text.starts_with(char::is_lowercase) {
            let advice = "add a colon if it is a label, or write it in lower case";
            let cause = format!("`{spelling}` could be a label or the begin word: {advice}");
            return fault(spelling, cause);
        }
        Ok(true)
    }

    /// Whether it is a word of the data that goes on from `previous`.
    fn is_word_after(&self, previous: &Token) -> bool {
        if previous.kind == Kind::Open {
            return true;
        }
        if !self.could_be_data(previous) {
            return self.starts_another_case();
        }
        if self.is_as_long_as(previous) {
            return true;
        }
        // A list may hold words of other lengths, unless this text's labels have no colons.
        let ends_list = self.after.first().map_or(true, |next| next.kind == Kind::Close);
        let fits_in_list = ends_list || self.next_word().is_some();
        let labels_have_colons = self.last_label.map_or(true, |last| last.has_colon);
        fits_in_list && labels_have_colons
    }

    /// As `note` does in `note nose [nose]`.
    fn starts_another_case(&self) -> bool {
        let has_end_word = self.next_word().is_some_and(|word| self.is_as_long_as(word));
        let has_list = self.after.get(1).is_some_and(|token| token.kind == Kind::Open);
        has_end_word && has_list
    }

    /// The token after it, if that could be a word of the data.
    fn next_word(&self) -> Option<&'p Token<'a>> {
        if self.syntax.starts_named(self.after) {
            return None;
        }
        self.after.first().filter(|next| self.could_be_data(next))
    }

    fn could_be_data(&self, token: &Token) -> bool {
        token.is_bare_word() && self.syntax.is_data(token.text)
    }

    fn is_as_long_as(&self, word: &Token) -> bool {
        word.text.len() == self.words[0].text.len()
    }
}
