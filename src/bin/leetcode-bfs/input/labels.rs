//! Finds labels such as `Input:`, and tells them from dictionary words that are spelt the same.

use std::ops::Range;

use super::fault::{fault, Parsed};
use super::phrases::{Meaning, PHRASES};
use super::syntax::{first_part, Syntax};
use super::token::{Gap, Kind, Token};

/// How the name of a variable starts, or for the longer ones ends, if it holds an answer.
const ANSWER_NAMES: [&str; 9] =
    ["expected", "exp", "output", "out", "result", "res", "answer", "ans", "want"];

pub struct Label<'a> {
    pub meaning: Meaning,
    /// Its first word as written, less any number.
    pub spelling: &'a str,
    pub has_colon: bool,
    pub tokens: Range<usize>,
}

impl Label<'_> {
    pub fn opens_input(&self) -> bool {
        matches!(self.meaning, Meaning::Input | Meaning::InputLine | Meaning::Heading)
    }

    /// Whether it is the plain `Output` label, of which a case has one at most.
    pub fn is_output(&self, tokens: &[Token]) -> bool {
        let is_variable = tokens[self.tokens.end - 1].kind == Kind::Equals;
        !is_variable
            && ["output", "输出"].iter().any(|word| self.spelling.eq_ignore_ascii_case(word))
    }

    /// Whether it is a comment such as `// expected` that ends a line, and so may mean that line.
    pub fn dangles(&self, tokens: &[Token]) -> bool {
        let first = &tokens[self.tokens.start];
        let trails = first.commented
            && !first.starts_line()
            && tokens[..self.tokens.start].last().is_some_and(|before| !before.commented);
        let ends_line = tokens.get(self.tokens.end).map_or(true, Token::starts_line);
        self.meaning == Meaning::Answer && !self.has_colon && trails && ends_line
    }
}

pub fn find<'a>(tokens: &[Token<'a>], syntax: &Syntax) -> Parsed<'a, Vec<Label<'a>>> {
    let mut labels: Vec<Label> = Vec::new();
    let mut next = 0;
    while next < tokens.len() {
        let found = match answer_variable(tokens, next, labels.last()) {
            None => label_at(tokens, next, labels.last(), syntax)?,
            found => found,
        };
        next = found.as_ref().map_or(next + 1, |label| label.tokens.end);
        match (labels.last_mut(), found) {
            (Some(last), Some(label))
                if label.meaning == Meaning::Button && last.tokens.end == label.tokens.start =>
            {
                last.tokens.end = next;
            }
            (_, found) => labels.extend(found),
        }
    }
    Ok(labels)
}

/// `let expected =` after a literal. The label takes in the whole declaration.
fn answer_variable<'a>(tokens: &[Token<'a>], at: usize, last: Option<&Label>) -> Option<Label<'a>> {
    if tokens[at].kind != Kind::Equals {
        return None;
    }
    let from = last.map_or(0, |last| last.tokens.end).max(at.saturating_sub(30));
    let start = (from..at).rev().find(|&i| tokens[i].gap >= Gap::Comma)?;
    let is_answer = |token: &&Token| {
        let ends_with = |name: &&str| name.len() > 4 && token.text.to_lowercase().ends_with(name);
        token.is_bare_word()
            && (ANSWER_NAMES.contains(&first_part(token.text))
                || ANSWER_NAMES.iter().any(ends_with))
    };
    let name = tokens[start..at].iter().find(is_answer)?;
    let follows_literal = tokens[from..start].iter().any(|token| token.kind == Kind::Close);
    follows_literal.then_some(Label {
        meaning: Meaning::Answer,
        spelling: name.text,
        has_colon: true,
        tokens: start..at + 1,
    })
}

fn label_at<'a>(
    tokens: &[Token<'a>],
    at: usize,
    last: Option<&Label>,
    syntax: &Syntax,
) -> Parsed<'a, Option<Label<'a>>> {
    let Some((meaning, words)) = phrase(&tokens[at..]) else { return Ok(None) };
    let (first, mut end) = (&tokens[at], at + words);
    let spelling = without_number(first.text);
    let label = |has_colon, tokens| Ok(Some(Label { meaning, spelling, has_colon, tokens }));
    let before = &tokens[last.map_or(0, |last| last.tokens.end)..at];

    let is_number = |next: &Token| next.gap == Gap::Space && without_number(next.text).is_empty();
    let ends_label = |next: &Token| {
        next.kind == Kind::Colon || (meaning == Meaning::Heading && next.starts_line())
    };
    if matches!(&tokens[end..], [number, next, ..] if is_number(number) && ends_label(next)) {
        end += 1;
    }
    let after = &tokens[end..];
    match after.first().map(|next| next.kind) {
        Some(Kind::Colon) => return label(true, at..end + 1),
        Some(Kind::Equals) => return Ok(None),
        _ if !spelling.is_ascii() => return label(false, at..end),
        _ => {}
    }

    // An English label without a colon must stand out from its neighbours.
    let previous = before.last();
    let is_data = |token: &Token| token.is_bare_word() && (syntax.is_data)(token.text);
    let stands_first = first.starts_line()
        || previous.is_some_and(|token| token.kind == Kind::Close || token.closes_quote);
    let runs_on = after.first().is_some_and(|next| {
        let is_prose = next.is_bare_word()
            && next.text.starts_with(char::is_alphabetic)
            && !syntax.starts_named(after);
        next.gap < Gap::Line && is_prose && !is_data(next) || next.gap == Gap::None
    });
    if !stands_first
        || (runs_on && meaning != Meaning::Prose)
        || previous.is_some_and(|token| token.assigns())
    {
        return Ok(None);
    }
    if !tokens[at..end].iter().all(is_data) {
        return label(false, at..end);
    }

    // It could be a dictionary word, and is one if it stands among words.
    let word_before = previous.filter(|token| is_data(token));
    let word_after = after.first().filter(|token| is_data(token) && !syntax.starts_named(after));
    let fits = |neighbour: Option<&Token>| {
        neighbour.is_some_and(|word| word.text.len() == first.text.len())
    };
    let is_capital_input = meaning == Meaning::Input && spelling.starts_with(char::is_uppercase);
    let is_lower_line =
        |word: &Token| word.starts_line() && word.text.starts_with(char::is_lowercase);
    let is_word = match previous {
        None if fits(word_after) && is_capital_input => {
            if word_after.is_some_and(is_lower_line) {
                let advice = "add a colon if it is a label, or write it in lower case";
                let cause = format!("`{spelling}` could be a label or the begin word: {advice}");
                return fault(first.text, cause);
            }
            true
        }
        None => fits(word_after) && last.map_or(true, |last| last.opens_input()),
        Some(token) if token.kind == Kind::Open => true,
        Some(_) if fits(word_before) => true,
        Some(_) if word_before.is_none() => {
            fits(word_after) && after.get(1).is_some_and(|next| next.kind == Kind::Open)
        }
        // A list may hold words of other lengths, except where labels are known to lack colons.
        Some(_) => {
            let list_goes_on =
                word_after.is_some() || after.first().map_or(true, |next| next.kind == Kind::Close);
            list_goes_on && last.map_or(true, |last| last.has_colon)
        }
    };
    if is_word {
        return Ok(None);
    }
    label(false, at..end)
}

/// The longest phrase that `tokens` start with, and its number of words.
fn phrase(tokens: &[Token]) -> Option<(Meaning, usize)> {
    // Nearly every token is a cell or a quoted word, and leaves here.
    if !tokens[0].is_bare_word() || !(3..30).contains(&tokens[0].text.len()) {
        return None;
    }
    let matches = |phrase: &&str| {
        phrase.split(' ').enumerate().all(|(i, word)| {
            let token = tokens
                .get(i)
                .filter(|token| token.is_bare_word() && (i == 0 || token.gap == Gap::Space));
            token.is_some_and(|token| without_number(token.text).eq_ignore_ascii_case(word))
        })
    };
    let initial = tokens[0].text.as_bytes()[0].to_ascii_lowercase();
    let phrases = PHRASES
        .iter()
        .flat_map(|&(meaning, phrases)| phrases.iter().map(move |&phrase| (meaning, phrase)));
    phrases
        .filter(|(_, phrase)| phrase.as_bytes()[0] == initial && matches(phrase))
        .map(|(meaning, phrase)| (meaning, phrase.split(' ').count()))
        .max_by_key(|&(_, words)| words)
}

fn without_number(word: &str) -> &str {
    word.trim_end_matches(|c: char| c.is_ascii_digit() || "#一二三四五".contains(c))
}
