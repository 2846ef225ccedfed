//! Tells a line of prose or of other code from a line of input, where the arguments have names.

use super::syntax::Syntax;
use super::token::{first_line, Kind, Token};

/// A line is judged by this many tokens, which keeps the reader linear on one endless line.
const LOOKAHEAD: usize = 200;

/// Whether the line that `tokens` start with can be skipped. `after_input` says that some came
/// before it.
pub fn holds_no_input(tokens: &[Token], after_input: bool, syntax: &Syntax) -> bool {
    let line = first_line(&tokens[..tokens.len().min(LOOKAHEAD)]);
    if line.iter().all(|token| (syntax.is_data)(token.text)) {
        return false;
    }
    let uses_the_input =
        after_input && ["print", "assert"].iter().any(|verb| line[0].text.starts_with(verb));
    let assigns =
        (0..line.len()).any(|i| line[i].kind == Kind::Equals || syntax.starts_named(&line[i..]));
    let is_text = !assigns && line[0].text.starts_with(char::is_alphabetic);
    uses_the_input || (!has_literal(line) && (is_text || sets_a_size(line, syntax)))
}

/// A bracket that opens on a string or a cell.
fn has_literal(line: &[Token]) -> bool {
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
