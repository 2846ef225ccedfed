//! What is certainly no data: labelled outputs and explanations, the rest of a page, and sentences.

use super::Parser;
use crate::input::fault::{fault, note, Parsed};
use crate::input::forms::{CAPTIONS, CASES, CHECKS, DECLARATIONS, OBJECTS, SENTENCES};
use crate::input::labels::{self, Label, Meaning};
use crate::input::node::Node;
use crate::input::pattern::{self, is_in};
use crate::input::syntax::{Form, Syntax};
use crate::input::token::{first_line, Gap, Kind, Token};

const NO_INPUT: &str = "this output has no input before it; is an `Input:` missing or misspelt?";
const SKIPPED: &str = "this is skipped; if it is a case, put `Input:` before it";

/// Whether `tokens` surely start a case.
fn starts_case(tokens: &[Token], syntax: &Syntax) -> bool {
    // For speed, plain words leave here.
    if tokens.iter().take(6).all(|it| it.kind == Kind::Word) {
        return false;
    }
    let name = pattern::find(DECLARATIONS, tokens, syntax).and_then(|found| found.name);
    name.is_some_and(|name| syntax.argument(name.text).is_some())
        || [CASES, OBJECTS, CHECKS].iter().any(|it| pattern::find(it, tokens, syntax).is_some())
}

/// Whether they do, or their first line has a labelled list or a bare word for each argument.
pub fn looks_like_a_case(tokens: &[Token], syntax: &Syntax) -> bool {
    let line = first_line(tokens);
    let has_enough_words = syntax.allows_bare_text() && line.len() >= syntax.parameters.len();
    let is_labelled = pattern::find(&["NAME NAME? :,= ["], line, syntax).is_some();
    (has_enough_words && syntax.is_bare_data(line)) || is_labelled || starts_case(tokens, syntax)
}

/// Whether `line` calls, indexes or assigns, as no sentence does.
fn is_code(line: &[Token]) -> bool {
    let is_stuck = |it: &Token| it.kind == Kind::Open && it.gap == Gap::None;
    let assigns = line[0].text.starts_with(char::is_lowercase) && line.iter().any(|it| it.is("="));
    let calls = line.windows(2).any(|pair| pair[0].is_name() && is_stuck(&pair[1]));
    line[0].text.is_ascii() && (calls || assigns)
}

impl<'a> Parser<'_, 'a> {
    pub(super) fn label(&self) -> Parsed<Option<Label<'a>>> {
        self.label_at(self.position())
    }

    /// The bare words of a ladder may be `input` or `note`, and only the neighbours can tell.
    fn label_at(&self, at: usize) -> Parsed<Option<Label<'a>>> {
        let Some(label) = labels::at(self.tokens, at) else { return Ok(None) };
        let Token { text, commented, .. } = label.tokens[0];
        let has_bare_words = self.syntax.has(Form::Words) && !self.state.has_quotes;
        let may_be_data = text.is_ascii() && !commented && self.syntax.is_bare_data(label.tokens);
        if !has_bare_words || !may_be_data {
            return Ok(Some(label));
        }
        let is_title = |it: &str| it.starts_with(char::is_uppercase) && it != it.to_uppercase();
        let mut neighbours = self.tokens[..at].last().into_iter().chain(self.tokens.get(at + 1));
        match neighbours.find(|it| it.is_name() && it.text.len() == text.len()) {
            None if text.starts_with(char::is_uppercase) => Ok(Some(label)),
            Some(neighbour) if is_title(text) && !is_title(neighbour.text) => {
                let advice = "add a colon if it is a label, or write it in lower case";
                fault(text, format!("`{text}` could be a label or data: {advice}"))
            }
            _ => Ok(None),
        }
    }

    /// Skips what comes before the first label of a page, unless it is a case.
    pub(super) fn skip_introduction(&mut self) -> Parsed<()> {
        self.state.has_quotes = self.tokens.iter().any(|it| it.kind == Kind::Quoted);
        let mut has_introduction = false;
        for at in (0..self.tokens.len()).filter(|&at| !self.tokens[at].commented) {
            let Some(label) = self.label_at(at)? else { continue };
            self.state.is_page |= label.is_input();
            has_introduction |= label.is_input() || label.meaning == Meaning::Heading;
        }
        if has_introduction && !starts_case(self.rest, self.syntax) {
            self.skip_part(Meaning::Heading)?;
        }
        self.start_input();
        Ok(())
    }

    fn start_input(&mut self) {
        let input = self.position()..self.tokens.len();
        let mut input = input.take_while(|&at| labels::at(self.tokens, at).is_none());
        self.state.is_code =
            self.state.has_quotes && input.any(|at| self.tokens[at].kind == Kind::Quoted);
        self.state.needs_name = false;
    }

    /// Reads a label, and skips the part under it unless that is an input.
    pub(super) fn section(&mut self, label: Label<'a>) -> Parsed<()> {
        let first = &self.advance(label.tokens.len())[0];
        let is_answer_next = self.label()?.is_some_and(|it| it.meaning == Meaning::Answer);
        let is_remark = first.commented && !self.state.is_page && self.find(&["WORD"]).is_some();
        let heads_input = !self.state.is_page || starts_case(self.rest, self.syntax);
        match label.meaning {
            Meaning::Input if is_answer_next || self.rest.is_empty() => {
                return fault(first.text, "no input follows this label");
            }
            Meaning::Input | Meaning::InputLine => self.state.input = Some(label),
            Meaning::Heading if heads_input => self.state.input = Some(label),
            Meaning::Button if !self.has_data() => {}
            // In a comment it labels no code, and in a function or an object it labels one value.
            _ if is_remark => return Ok(()),
            Meaning::Answer if !self.state.blocks.is_empty() => return self.code(),
            meaning => self.skip_part(meaning)?,
        }
        self.state.nodes.push(Node::End(first));
        self.start_input();
        Ok(())
    }

    /// Skips up to the next label. Outside a page, code ends it too, as a case ends an answer.
    pub(super) fn skip_part(&mut self, meaning: Meaning) -> Parsed<()> {
        let start = self.position();
        let is_answer = meaning == Meaning::Answer;
        let (mut depth, mut has_lines, mut is_noted) = (0, false, false);
        // An answer may be bare rows under its label, up to a blank line.
        let mut in_rows = is_answer && self.rest.first().is_some_and(Token::starts_line);
        while let Some(token) = self.rest.first() {
            let lacks_input = has_lines && token.starts_line() && is_in("output,输出", token.text);
            match self.label()? {
                Some(label) if meaning == Meaning::Prints && !self.ends_prints(label)? => {}
                Some(_) if lacks_input => return fault(token.text, NO_INPUT),
                Some(_) => break,
                None => {}
            }
            let is_later = self.position() > start || meaning == Meaning::Heading;
            if is_later && depth <= 0 && token.starts_line() && meaning != Meaning::Prints {
                let is_case = starts_case(self.rest, self.syntax);
                if !self.state.is_page && (is_case && is_answer || is_code(first_line(self.rest))) {
                    break;
                }
                in_rows &= token.gap < Gap::BlankLine;
                let may_be_lost = !in_rows && meaning != Meaning::Prose;
                has_lines |= may_be_lost;
                if !is_noted
                    && (is_case || may_be_lost && looks_like_a_case(self.rest, self.syntax))
                {
                    note(self.notes, token.text, SKIPPED);
                    is_noted = true;
                }
            }
            depth += self.advance(1)[0].depth_change();
        }
        Ok(())
    }

    /// A label under `Stdout` is only a print if it is written unlike the panel's own.
    fn ends_prints(&self, label: Label) -> Parsed<bool> {
        let text = label.tokens[0].text;
        let is_alike = |it: Label| it.tokens[0].is(text) && it.has_colon() == label.has_colon();
        let is_like_input = self.state.input.is_some_and(is_alike);
        if is_like_input && self.has_data() {
            return fault(text, "this could be a print or another case; remove the prints");
        }
        Ok(is_like_input || label.meaning == Meaning::Answer)
    }

    /// Skips a line of plain words, or a caption before the data, and says whether there was one.
    pub(super) fn sentence(&mut self) -> bool {
        let line = first_line(self.rest);
        let find = |forms| pattern::find(forms, line, self.syntax).map(|found| found.length);
        let caption = find(CAPTIONS).filter(|_| !self.has_data());
        let sentence = || find(SENTENCES).filter(|_| self.is_prose(line));
        let Some(length) = caption.or_else(sentence) else { return false };
        self.advance(length);
        self.state.needs_name = self.has_data();
        true
    }

    /// Whether a `line` of words is neither data nor code.
    fn is_prose(&self, line: &[Token]) -> bool {
        let numbers = line.iter().filter(|it| self.syntax.is_number_or_cells(it.text)).count();
        let has_words = self.syntax.has(Form::Words);
        let may_be_words = has_words && (!self.state.is_code || self.syntax.is_bare_data(line));
        let is_named = (0..line.len()).any(|at| self.syntax.starts_named(&line[at..]));
        // Code starts in lower case, and then names a variable or opens a block.
        let acts = |it: &Token| it.is(":") || self.state.variables.contains_key(it.text);
        let may_act = line[0].text.starts_with(char::is_lowercase) && line.iter().any(acts);
        let is_data = may_be_words || is_named || 2 * numbers >= line.len();
        line[0].starts_line() && !is_data && !may_act && !is_code(line)
    }
}
