//! Decides whether the commented lines of an input are the case, or only remarks on it.

use std::borrow::Cow;

use super::fault::{fault, Parsed};
use super::token::Token;

/// A case may be commented out whole. If only some lines are, they must be remarks on a literal.
pub fn without_remarks<'t, 'a>(input: &'t [Token<'a>]) -> Parsed<'a, Cow<'t, [Token<'a>]>> {
    if input.iter().all(|token| token.commented == input[0].commented) {
        return Ok(Cow::Borrowed(input));
    }
    let code_has_literal = input.iter().any(|token| !token.commented && is_literal(token));
    for token in input.iter().filter(|token| token.commented) {
        if is_literal(token) || !code_has_literal {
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
