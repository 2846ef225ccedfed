//! Finds the labels among the tokens.

use super::bare_phrase::BarePhrase;
use super::label::Label;
use crate::input::fault::Parsed;
use crate::input::phrases::{self, without_number, Meaning};
use crate::input::syntax::{first_part, Syntax};
use crate::input::token::{last_clause, Gap, Kind, Token, MAX_CLAUSE};

/// A variable holds an answer if its name starts or ends with one of these: `expectedBoard`.
const ANSWER_NAMES: [&str; 4] = ["expected", "output", "result", "answer"];
/// These count only at the start, because words such as `layout` end with them by chance.
const SHORT_ANSWER_NAMES: [&str; 5] = ["exp", "out", "res", "ans", "want"];

pub fn find_labels<'a>(tokens: &'a [Token<'a>], syntax: &Syntax) -> Parsed<Vec<Label<'a>>> {
    let mut labels: Vec<Label> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let found = match tokens[at].kind {
            Kind::Equals => answer_variable(tokens, at, labels.last()),
            _ => phrase_label(tokens, at, labels.last(), syntax)?,
        };
        let Some(label) = found else {
            at += 1;
            continue;
        };
        at = label.span.end;
        match labels.last_mut() {
            // A button straight after a label must not cut that label off from its input.
            Some(last) if label.meaning == Meaning::Button && last.span.end == label.span.start => {
                last.span.end = label.span.end;
            }
            _ => labels.push(label),
        }
    }
    Ok(labels)
}

/// A declaration such as `let expected =`, soon after a literal. Its `=` is at `sign`.
fn answer_variable<'a>(
    tokens: &'a [Token<'a>],
    sign: usize,
    last_label: Option<&Label>,
) -> Option<Label<'a>> {
    let section_start = last_label.map_or(0, |label| label.span.end);
    let declaration = last_clause(&tokens[section_start..sign]);
    let name = declaration.iter().find(|token| names_an_answer(token))?;

    let start = sign - declaration.len();
    let near_start = section_start.max(sign.saturating_sub(MAX_CLAUSE));
    if !tokens[near_start..start].iter().any(|token| token.kind == Kind::Close) {
        return None;
    }
    let span = start..sign + 1;
    Some(Label { meaning: Meaning::Answer, spelling: name.text, has_colon: true, span })
}

fn names_an_answer(token: &Token) -> bool {
    if !token.is_bare_word() {
        return false;
    }
    let start = first_part(token.text);
    let whole = token.text.to_lowercase();
    SHORT_ANSWER_NAMES.contains(&start)
        || ANSWER_NAMES.iter().any(|&name| start == name || whole.ends_with(name))
}

/// The label that a phrase such as `Expected Output` makes, if one starts at `start`.
fn phrase_label<'a>(
    tokens: &'a [Token<'a>],
    start: usize,
    last_label: Option<&Label>,
    syntax: &Syntax,
) -> Parsed<Option<Label<'a>>> {
    let Some(phrase) = phrases::longest_at_start(&tokens[start..]) else { return Ok(None) };
    let meaning = phrase.meaning;
    let spelling = without_number(tokens[start].text);
    let mut end = start + phrase.word_count;
    if starts_with_label_number(&tokens[end..], meaning) {
        end += 1;
    }

    match tokens.get(end).map(|next| next.kind) {
        Some(Kind::Colon) => {
            return Ok(Some(Label { meaning, spelling, has_colon: true, span: start..end + 1 }));
        }
        // It is the name of a variable.
        Some(Kind::Equals) => return Ok(None),
        _ => {}
    }

    let label = Label { meaning, spelling, has_colon: false, span: start..end };
    let is_chinese = !spelling.is_ascii();
    if is_chinese || BarePhrase::new(&label, tokens, last_label, syntax).is_label()? {
        return Ok(Some(label));
    }
    Ok(None)
}

/// Whether the tokens after a phrase start with the `2` of `Example 2:`, and not with data.
fn starts_with_label_number(after: &[Token], meaning: Meaning) -> bool {
    let [number, next, ..] = after else { return false };
    let is_number = number.gap == Gap::Space && without_number(number.text).is_empty();
    let ends_heading = meaning == Meaning::Heading && next.starts_line();
    is_number && (next.kind == Kind::Colon || ends_heading)
}
