//! Tells a line of prose or of other code from a line of input.

use super::code;
use super::fault::{fault, Parsed};
use super::syntax::Syntax;
use super::token::{first_line, Kind, Token};

/// A line is judged by this many tokens, which keeps the reader linear on one endless line.
const LOOKAHEAD: usize = 200;

pub fn line_start<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    first_line(&tokens[..tokens.len().min(LOOKAHEAD)])
}

/// Whether `line` can be skipped, where the arguments have names. `names` are those before it.
pub fn is_skipped<'a>(line: &[Token<'a>], names: &[&str], syntax: &Syntax) -> Parsed<'a, bool> {
    if line.iter().all(|token| (syntax.is_data)(token.text)) {
        return Ok(false);
    }
    let starts = |verbs: &[&str]| verbs.iter().any(|verb| line[0].text.starts_with(verb));
    let shows_a_result = !names.is_empty() && starts(&["print", "assert"]);
    let assigns =
        (0..line.len()).any(|i| line[i].kind == Kind::Equals || syntax.starts_named(&line[i..]));
    let is_text = !assigns && line[0].text.starts_with(char::is_alphabetic);
    if !shows_a_result && (opens_on_an_item(line) || !(is_text || sets_a_size(line, syntax))) {
        return Ok(false);
    }

    if has_a_list(line, syntax) && !uses_a_variable(line, names) {
        return fault(line[0].text, "this line may hold another case; paste each case by itself");
    }
    Ok(true)
}

/// Whether a skipped line is a statement. Only a sentence, or a size such as `m = 2`, is not.
pub fn is_statement(line: &[Token], variables: &[&str], syntax: &Syntax) -> bool {
    if uses_a_variable(line, variables) || code::first_call_or_index(line).is_some() {
        return true;
    }
    line[0].text.starts_with(char::is_lowercase) && !sets_a_size(line, syntax)
}

/// As `grid`, `&grid`, `grid.length` and `grid[0]` all use `grid`.
pub fn uses_a_variable(tokens: &[Token], variables: &[&str]) -> bool {
    tokens.iter().filter(|token| token.is_bare_word()).any(|word| {
        let variable = word.text.trim_start_matches('&').split(['.', '[']).next();
        variable.is_some_and(|variable| variables.contains(&variable))
    })
}

/// A list of cells or words, and not an index such as `words[i]`.
pub fn has_a_list(line: &[Token], syntax: &Syntax) -> bool {
    (1..line.len()).any(|i| {
        let is_nested = i > 1 && matches!(line[i - 2].kind, Kind::Open | Kind::Equals);
        let opens = matches!(line[i - 1].text, "[" | "{");
        opens && (syntax.is_data)(line[i].text) && (line[i].is_quoted() || is_nested)
    })
}

/// Any bracket that opens on a string or a cell.
fn opens_on_an_item(line: &[Token]) -> bool {
    let is_item =
        |token: &Token| token.is_quoted() || (token.kind == Kind::Word && token.text.len() == 1);
    line.windows(2).any(|pair| pair[0].kind == Kind::Open && is_item(&pair[1]))
}

/// As in `m = 2` or `int gridSize = 2`.
fn sets_a_size(line: &[Token], syntax: &Syntax) -> bool {
    let [.., name, sign, number] = line else { return false };
    let is_argument = syntax.argument(name.text).is_some() && !name.text.ends_with("Size");
    sign.assigns() && number.text.parse::<u32>().is_ok() && !is_argument
}
