//! A label, such as `Input:`, `Example 2` or `let expected =`.

use std::ops::Range;

use crate::input::phrases::Meaning;
use crate::input::token::{Kind, Token};

pub struct Label<'a> {
    pub meaning: Meaning,
    /// Its first word as written, without any number.
    pub spelling: &'a str,
    /// The `=` of a variable counts as a colon.
    pub has_colon: bool,
    /// Where it stands among the tokens of the whole text.
    pub span: Range<usize>,
}

impl Label<'_> {
    pub fn opens_input(&self) -> bool {
        matches!(self.meaning, Meaning::Input | Meaning::InputLine | Meaning::Heading)
    }

    /// Whether it is the plain `Output` label, of which a case has one at most.
    pub fn is_output(&self, tokens: &[Token]) -> bool {
        let is_variable = tokens[self.span.end - 1].kind == Kind::Equals;
        let says_output = self.spelling.eq_ignore_ascii_case("output") || self.spelling == "输出";
        says_output && !is_variable
    }

    /// Whether it is a comment such as `// expected` at the end of a line of code. That could mean
    /// its own line, or the next.
    pub fn could_mean_its_own_line(&self, tokens: &[Token]) -> bool {
        let first = &tokens[self.span.start];
        let follows_code = tokens[..self.span.start].last().is_some_and(|last| !last.commented);
        let is_trailing_comment = first.commented && !first.starts_line() && follows_code;
        let ends_line = tokens.get(self.span.end).map_or(true, Token::starts_line);
        self.meaning == Meaning::Answer && !self.has_colon && is_trailing_comment && ends_line
    }
}
