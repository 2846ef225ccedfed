//! The notation of [`super::forms`].
//!
//! A form has a part for each token. A part lists its choices with commas: words in any letter
//! case, signs, or classes in capitals. A `?` after it makes it optional, and a `*` lets it repeat
//! along a line. With a `~` before it, the token must touch the one before. `END` ends a statement.

use super::forms::{HEADS, PRINTS, PROSE, TYPES, TYPE_PARTS};
use super::syntax::Syntax;
use super::token::{is_spelt, Gap, Kind, Token};

/// No real form has more tokens. A limit keeps the reader linear on an endless line.
const MAX_LENGTH: usize = 100;

pub struct Match<'a> {
    pub length: usize,
    /// The first token of a part that can be a `NAME`. The class `SAME` is that name again.
    pub name: Option<&'a Token<'a>>,
}

/// The first of `forms` that `tokens` start with.
pub fn find<'a>(forms: &[&str], tokens: &'a [Token<'a>], syntax: &Syntax) -> Option<Match<'a>> {
    forms.iter().find_map(|form| fit(form, tokens, Match { length: 0, name: None }, syntax))
}

fn fit<'a>(form: &str, tokens: &'a [Token], done: Match<'a>, syntax: &Syntax) -> Option<Match<'a>> {
    let next = tokens.get(done.length);
    if form.is_empty() || (form == "END" && next.map_or(true, |it| it.gap >= Gap::Semicolon)) {
        return Some(done);
    }
    let (part, later) = cut(form, b' ');
    let required = part.strip_suffix(['?', '*']).unwrap_or(part);
    let repeats = part.ends_with('*');
    let choices = required.trim_start_matches('~');
    let longer = next.filter(|token| {
        let is_too_far = (part.starts_with('~') && token.gap > Gap::None)
            || (repeats && token.starts_line() && done.length > 0);
        !is_too_far && done.length < MAX_LENGTH && is_one_of(choices, token, done.name, syntax)
    });
    let longer = longer.and_then(|token| {
        let name =
            done.name.or(["NAME", "PARAMETER"].contains(&cut(choices, b',').0).then_some(token));
        let done = Match { length: done.length + 1, name };
        fit(if repeats { form } else { later }, tokens, done, syntax)
    });
    longer.or_else(|| if required == part { None } else { fit(later, tokens, done, syntax) })
}

fn is_one_of(choices: &str, token: &Token, name: Option<&Token>, syntax: &Syntax) -> bool {
    let is = |choices| is_one_of(choices, token, name, syntax);
    let is_flat = syntax.parameters[0].form.depth() == 1;
    let asserts = || ["assert", "Assert", "ASSERT"].iter().any(|it| token.text.starts_with(it));
    any_choice(choices, &|choice| match choice {
        _ if !choice.as_bytes()[choice.len() - 1].is_ascii_uppercase() => token.is_spelt(choice),
        "NAME" => token.is_name(),
        "SAME" => name.is_some_and(|name| token.is(name.text)),
        "NUMBER" => token.kind == Kind::Word && !token.is_name(),
        "QUOTED" => token.kind == Kind::Quoted,
        "EMPTY" => token.kind == Kind::Hole,
        "APART" => token.gap > Gap::None && token.kind != Kind::Sign,
        "CELL" => syntax.has_grid() && token.text.chars().all(|c| syntax.is_cell(c)),
        "ITEM" => is_flat && (syntax.is_data(token) || is("],QUOTED")),
        "FUNCTION" => token.is_spelt(syntax.function),
        "PARAMETER" => syntax.is_parameter(token),
        "PRINT" => token.is_name() && (is(PRINTS) || asserts()),
        "TYPE" => token.is_name() && is(TYPES),
        "TYPE_PART" => is(TYPE_PARTS) || (token.is("?") && token.gap == Gap::None),
        "HEAD" => is(HEADS),
        "PROSE" => is(PROSE),
        "WORD" => token.is_name() && !syntax.is_number_or_cells(token.text),
        "CHINESE" => token.text.starts_with(|c| ('一'..='鿿').contains(&c)),
        _ => token.is_spelt(choice),
    })
}

pub fn is_in(list: &str, word: &str) -> bool {
    any_choice(list, &|listed| is_spelt(word, listed))
}

fn any_choice(list: &str, fits: &dyn Fn(&str) -> bool) -> bool {
    let (first, others) = cut(list, b',');
    fits(first) || (!others.is_empty() && any_choice(others, fits))
}

/// On such short texts, this is several times as fast as `split_once`.
fn cut(text: &str, at: u8) -> (&str, &str) {
    let mut end = 0;
    while end < text.len() && text.as_bytes()[end] != at {
        end += 1;
    }
    (&text[..end], text.get(end + 1..).unwrap_or(""))
}
