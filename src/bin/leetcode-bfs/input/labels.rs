//! Cuts the tokens at their labels, such as `Input:`, `Example 2` and `let expected =`.

use std::collections::HashSet;

use super::code;
use super::fault::{fault, Parsed};
use super::phrases::{self, without_number, Meaning};
use super::syntax::{first_part, Syntax};
use super::token::{Gap, Kind, Token};

/// A variable holds an answer if its name starts or ends with one of these: `expectedBoard`.
const ANSWER_NAMES: [&str; 4] = ["expected", "output", "result", "answer"];
/// These count only at the start, because words such as `layout` end with them by chance.
const SHORT_ANSWER_NAMES: [&str; 5] = ["exp", "out", "res", "ans", "want"];

/// A label and the text up to the next one. The first section has no label.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub meaning: Meaning,
    pub label: &'a [Token<'a>],
    pub body: &'a [Token<'a>],
}

impl<'a> Section<'a> {
    /// The first word of the label, without any number.
    pub fn spelling(&self) -> &'a str {
        self.label.first().map_or("", |word| without_number(word.text))
    }

    /// The `=` of a variable counts as a colon.
    pub fn has_colon(&self) -> bool {
        self.label.last().is_some_and(Token::assigns)
    }
}

pub fn sections<'a>(tokens: &'a [Token<'a>], syntax: &Syntax) -> Parsed<Vec<Section<'a>>> {
    let mut sections = Vec::new();
    let mut input_styles = HashSet::new();
    // Its body runs to the end of the text, until a label cuts it at `at`.
    let mut open = Section { meaning: Meaning::Start, label: &[], body: tokens };
    let mut at = 0;
    while at < open.body.len() {
        let Some(next) = section_at(&open, at, syntax)? else {
            at += 1;
            continue;
        };
        // A label under `Stdout` is only a print if it is written unlike the panel's own.
        let style = (next.spelling(), next.has_colon());
        let is_second_style = next.meaning.opens_input() && !input_styles.is_empty();
        let has_odd_colon = next.has_colon() && !open.has_colon();
        let is_odd = (is_second_style || has_odd_colon) && !input_styles.contains(&style);
        if open.meaning == Meaning::Prints && is_odd {
            at += next.label.len();
        } else if next.meaning == Meaning::Button && at == 0 {
            // A button straight after a label must not cut that label off from its input.
            open.body = next.body;
        } else {
            if next.meaning.opens_input() {
                input_styles.insert(style);
            }
            sections.push(Section { body: &open.body[..at], ..open });
            (open, at) = (next, 0);
        }
    }
    sections.push(open);
    Ok(sections)
}

/// The section whose label starts at `at` in the body of `open`, if one does.
fn section_at<'a>(open: &Section<'a>, at: usize, syntax: &Syntax) -> Parsed<Option<Section<'a>>> {
    let (before, rest) = open.body.split_at(at);
    let section =
        |meaning, length| Section { meaning, label: &rest[..length], body: &rest[length..] };
    if let Some(left) = answer_variable(before, rest) {
        return Ok(Some(section(Meaning::Answer, left.len() + 1)));
    }
    let Some((meaning, mut length)) = phrases::longest_at_start(rest) else { return Ok(None) };
    // The number in `Example 2:` is a part of the label.
    if let [number, next, ..] = &rest[length..] {
        let is_number = number.gap == Gap::Space && without_number(number.text).is_empty();
        let ends_heading = meaning == Meaning::Heading && next.starts_line();
        if is_number && (next.kind == Kind::Colon || ends_heading) {
            length += 1;
        }
    }
    match rest.get(length).map(|next| next.kind) {
        Some(Kind::Colon) => return Ok(Some(section(meaning, length + 1))),
        // It is the name of a variable.
        Some(Kind::Equals) => return Ok(None),
        _ => {}
    }
    let bare = section(meaning, length);
    let is_chinese = !bare.spelling().is_ascii();
    let is_label = is_chinese
        || (stands_out(&bare, before.last(), syntax)
            && !is_word_of_data(&bare, before.last(), open, syntax)?);
    Ok(is_label.then_some(bare))
}

/// The `let expected` that `rest` starts with, if it comes soon after a literal.
fn answer_variable<'a>(before: &[Token], rest: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    if rest[0].gap < Gap::Comma {
        return None;
    }
    let left = code::declaration(rest)?;
    let names_an_answer = |word: &Token| {
        let (start, whole) = (first_part(word.text), word.text.to_lowercase());
        SHORT_ANSWER_NAMES.contains(&start)
            || ANSWER_NAMES.iter().any(|&name| start == name || whole.ends_with(name))
    };
    let mut near = before.iter().rev().take(code::MAX_DECLARATION);
    (left.iter().any(names_an_answer) && near.any(|it| it.kind == Kind::Close)).then_some(left)
}

/// A label with no colon starts a line or follows a literal. It is no variable's value, and does
/// not run on, as `test(` and `Given a grid` do. Only prose may, as in `Note that`.
fn stands_out(bare: &Section, previous: Option<&Token>, syntax: &Syntax) -> bool {
    let stands_first = bare.label[0].starts_line() || previous.is_some_and(Token::ends_literal);
    let runs_on = bare.body.first().is_some_and(|next| {
        let is_prose = next.is_identifier() && !syntax.is_data(next.text);
        let starts_sentence = is_prose && !next.starts_line() && !syntax.starts_named(bare.body);
        next.gap == Gap::None || starts_sentence
    });
    let is_value = previous.is_some_and(Token::assigns);
    stands_first && !is_value && (!runs_on || bare.meaning == Meaning::Prose)
}

/// Bare words of the data may be `input` or `note`. Only the neighbours can tell.
fn is_word_of_data(
    bare: &Section,
    previous: Option<&Token>,
    open: &Section,
    syntax: &Syntax,
) -> Parsed<bool> {
    if !syntax.is_bare_data(bare.label) {
        return Ok(false);
    }
    let spelling = bare.spelling();
    let is_word = |token: &Token| token.is_bare_word() && syntax.is_data(token.text);
    let is_alike = |token: &Token| is_word(token) && token.text.len() == spelling.len();
    let next = bare.body.first();
    let next_word = next.filter(|next| is_word(next) && !syntax.starts_named(bare.body));
    let is_first_of_two = next_word.is_some_and(is_alike);
    let is_unlabelled = open.meaning == Meaning::Start;
    let is_capital_input = bare.meaning == Meaning::Input && spelling.starts_with('I');
    Ok(match previous {
        None if is_capital_input && is_first_of_two => {
            // `Input` above `chaos` looks just like a result panel.
            if bare.body[0].starts_line() && bare.body[0].text.starts_with(char::is_lowercase) {
                let advice = "add a colon if it is a label, or write it in lower case";
                return fault(spelling, format!("`{spelling}` could be a label or data: {advice}"));
            }
            false
        }
        None => is_first_of_two && (is_unlabelled || open.meaning.opens_input()),
        Some(previous) if previous.kind == Kind::Open || is_alike(previous) => true,
        // A list may hold words of other lengths, unless this text's labels have no colons.
        Some(previous) if is_word(previous) => {
            let ends_list = next.map_or(true, |next| next.kind == Kind::Close);
            (ends_list || next_word.is_some()) && (is_unlabelled || open.has_colon())
        }
        // It may start another case, as in `note nose [nose]`.
        Some(_) => is_first_of_two && bare.body.get(1).is_some_and(|it| it.kind == Kind::Open),
    })
}
