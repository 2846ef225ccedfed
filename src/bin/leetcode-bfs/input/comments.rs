//! Decides whether the commented lines of an input are the case, or only remarks on it.

use std::borrow::Cow;

use super::fault::{fault, Parsed};
use super::syntax::Syntax;
use super::token::Token;

/// A case may be commented out whole. If only some lines are, they must not look like data.
pub fn without_remarks<'a>(input: &'a [Token], syntax: &Syntax) -> Parsed<Cow<'a, [Token<'a>]>> {
    if input.iter().all(|token| token.commented == input[0].commented) {
        return Ok(Cow::Borrowed(input));
    }
    let is_bare_text = !input.iter().any(|token| !token.commented && is_literal(token));
    for (i, token) in input.iter().enumerate().filter(|(_, token)| token.commented) {
        let starts_comment = i == 0 || token.starts_line() || !input[i - 1].commented;
        let comment = input[i..].iter().enumerate();
        let comment = comment.take_while(|(j, it)| it.commented && (*j == 0 || !it.starts_line()));
        let is_bare_data =
            is_bare_text && starts_comment && syntax.is_bare_data(&input[i..][..comment.count()]);
        if is_literal(token) || is_bare_data {
            let cause = "only part of the input is commented out, so it could be read with or \
                without this line";
            return fault(token.text, cause);
        }
    }
    // Once the code has begun, a remark such as `# ... 98 more rows` shows that data is missing.
    for token in input.iter().skip_while(|token| token.commented) {
        token.refuse_ellipsis()?;
    }
    Ok(input.iter().filter(|token| !token.commented).copied().collect())
}

fn is_literal(token: &Token) -> bool {
    token.is_quoted() || matches!(token.text, "[" | "{")
}
