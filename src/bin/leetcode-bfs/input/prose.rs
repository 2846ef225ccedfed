//! Tells a line of prose or of other code from a line of input.

use super::code;
use super::fault::{fault, Parsed};
use super::syntax::Syntax;
use super::token::{first_line, Kind, Token};

/// A line is judged by this many tokens, which keeps the reader linear on one endless line.
const LOOKAHEAD: usize = 200;

pub fn line_start<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    first_line(&tokens[..tokens.len().min(LOOKAHEAD)])
}

/// Whether `line`, which stands among named arguments, is skipped. `variables` were set before it.
pub fn is_skipped<'a>(line: &[Token<'a>], variables: &[&str], syntax: &Syntax) -> Parsed<bool> {
    if line.iter().all(|token| syntax.is_data(token.text)) {
        return Ok(false);
    }
    // Before any variable, `print(solve([[1]]))` holds the case itself.
    let shows_a_result = !variables.is_empty() && prints_or_asserts(line);
    let holds_no_data =
        !opens_on_an_item(line) && (is_text(line, syntax) || sets_a_size(line, syntax));
    if !shows_a_result && !holds_no_data {
        return Ok(false);
    }
    if has_a_list(line, syntax) && !code::uses_a_variable(line, variables) {
        return fault(line[0].text, "this line may hold another case; paste each case by itself");
    }
    Ok(true)
}

/// Whether a skipped line is a statement. Only a sentence, or a size such as `m = 2`, is not.
pub fn is_statement(line: &[Token], variables: &[&str], syntax: &Syntax) -> bool {
    if code::uses_a_variable(line, variables) || code::first_call_or_index(line).is_some() {
        return true;
    }
    line[0].text.starts_with(char::is_lowercase) && !sets_a_size(line, syntax)
}

/// Whether `line` has a list of cells or words, and not only an index such as `words[i]`.
pub fn has_a_list(line: &[Token], syntax: &Syntax) -> bool {
    (1..line.len()).any(|i| {
        let item = &line[i];
        let follows_bracket = matches!(line[i - 1].text, "[" | "{");
        let bracket_starts_value = match i {
            1 => item.text.parse::<i32>().is_ok(),
            _ => matches!(line[i - 2].kind, Kind::Open | Kind::Equals),
        };
        follows_bracket && syntax.is_data(item.text) && (item.is_quoted() || bracket_starts_value)
    })
}

fn prints_or_asserts(line: &[Token]) -> bool {
    line[0].text.starts_with("print") || line[0].text.starts_with("assert")
}

/// Whether it starts with a letter, and gives nothing a value.
fn is_text(line: &[Token], syntax: &Syntax) -> bool {
    let assigns =
        (0..line.len()).any(|i| line[i].kind == Kind::Equals || syntax.starts_named(&line[i..]));
    !assigns && line[0].text.starts_with(char::is_alphabetic)
}

/// Whether any bracket opens on a string or a cell.
fn opens_on_an_item(line: &[Token]) -> bool {
    let is_item =
        |token: &Token| token.is_quoted() || (token.kind == Kind::Word && token.text.len() == 1);
    line.windows(2).any(|pair| pair[0].kind == Kind::Open && is_item(&pair[1]))
}

/// As in `m = 2` or `int gridSize = 2`.
fn sets_a_size(line: &[Token], syntax: &Syntax) -> bool {
    let name = match line {
        [.., name, colon, _, _, _] if colon.kind == Kind::Colon && line[0].text != "for" => name,
        [.., name, _, _] => name,
        _ => return false,
    };
    let is_argument = syntax.argument(name.text).is_some() && !name.text.ends_with("Size");
    line[line.len() - 2].assigns() && line[line.len() - 1].is_number() && !is_argument
}
