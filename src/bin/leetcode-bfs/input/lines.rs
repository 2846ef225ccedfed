//! Tells a line of input from a line of prose or of other code.

use super::code;
use super::syntax::{Form, Syntax};
use super::token::{first_line, Kind, Token};

/// A line is judged by this many tokens, which keeps the reader linear on one endless line.
const LOOKAHEAD: usize = 200;
/// How far into a line an argument's name may stand: far enough for its keywords and its type.
const MAX_TOKENS_TO_NAME: usize = 7;

pub fn line_start<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    first_line(&tokens[..tokens.len().min(LOOKAHEAD)])
}

/// Whether `tokens` surely start a case: with an argument's name, or as the testcase box does.
pub fn starts_case(tokens: &[Token], syntax: &Syntax) -> bool {
    let line = line_start(tokens);
    let form = syntax.parameters[0].form;
    match tokens {
        [first, second, ..] if first.kind == Kind::Open => {
            let is_item = second.text == "]" || syntax.is_data(second.text);
            second.kind == Kind::Open || (form.depth() == 1 && first.text == "[" && is_item)
        }
        [first, second, ..] if first.is_number() && form == Form::Number => second.text == "[",
        [first, ..] if first.is_quoted() && line.len() == 1 => true,
        _ => (0..line.len().min(MAX_TOKENS_TO_NAME)).any(|i| syntax.starts_named(&tokens[i..])),
    }
}

/// Whether the first line of `tokens` has a list, or a bare word for each argument.
pub fn looks_like_a_case(tokens: &[Token], syntax: &Syntax) -> bool {
    let line = line_start(tokens);
    let has_enough_words = syntax.allows_bare_text() && line.len() >= syntax.parameters.len();
    has_a_list(line, syntax) || (has_enough_words && syntax.is_bare_data(line))
}

/// Whether `line` has a list of data, and not only an index such as `words[i]`.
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

/// Whether `line`, which stands among named arguments, holds none. `variables` were set before it.
pub fn is_skipped(line: &[Token], variables: &[&str], syntax: &Syntax) -> bool {
    if line.iter().all(|token| syntax.is_data(token.text)) {
        return false;
    }
    // Before any variable, `print(solve([[1]]))` holds the case itself.
    let shows_a_result = ["print", "assert"].iter().any(|name| line[0].text.starts_with(name));
    if shows_a_result && !variables.is_empty() {
        return true;
    }
    let is_item = |it: &Token| it.is_quoted() || (it.kind == Kind::Word && it.text.len() == 1);
    let opens_list = line.windows(2).any(|pair| pair[0].kind == Kind::Open && is_item(&pair[1]));
    let assigns =
        (0..line.len()).any(|i| line[i].kind == Kind::Equals || syntax.starts_named(&line[i..]));
    let is_text = line[0].is_identifier() && !assigns;
    !opens_list && (is_text || sets_a_size(line, syntax))
}

/// Whether a skipped line is a statement. Only a sentence, or a size such as `m = 2`, is not.
pub fn is_statement(line: &[Token], variables: &[&str], syntax: &Syntax) -> bool {
    code::uses_a_variable(line, variables)
        || code::first_call_or_index(line).is_some()
        || (line[0].text.starts_with(char::is_lowercase) && !sets_a_size(line, syntax))
}

/// It does in `m = 2` and `int gridSize = 2`, but not in `grid = 1` or `let k: i32 = 1`.
fn sets_a_size(line: &[Token], syntax: &Syntax) -> bool {
    let [.., name, sign, number] = line else { return false };
    let sets_an_argument = syntax.argument(name.text).is_some() && !name.text.ends_with("Size");
    let names_a_number = line.iter().any(|word| syntax.form_of(word.text) == Some(Form::Number));
    sign.assigns() && number.is_number() && !sets_an_argument && !names_a_number
}
