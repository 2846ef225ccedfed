//! Words and brackets, with the separators and quotes around them as flags.

use super::fault::{fault, Parsed};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    Open,
    Close,
    Colon,
    Equals,
    /// `""`, or nothing between two separators.
    Hole,
}

/// The strongest separator between a token and the one before it. They go from weak to strong, so
/// `gap >= Gap::Comma` means a comma or anything stronger.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Gap {
    #[default]
    None,
    Space,
    Comma,
    Semicolon,
    /// A `/`, or a `\n` written inside a string.
    Break,
    Line,
    /// A line end straight after a `;` or a `/`, which shows that the rows go on.
    ContinuedLine,
    BlankLine,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub gap: Gap,
    pub opens_quote: bool,
    pub closes_quote: bool,
    pub commented: bool,
}

impl Token<'_> {
    /// Whether a quote touches it. The middle words of a longer string are not quoted.
    pub fn is_quoted(&self) -> bool {
        self.opens_quote || self.closes_quote
    }

    pub fn is_bare_word(&self) -> bool {
        self.kind == Kind::Word && !self.is_quoted()
    }

    pub fn is_number(&self) -> bool {
        self.is_bare_word() && self.text.parse::<u32>().is_ok()
    }

    pub fn is_identifier(&self) -> bool {
        self.is_bare_word() && self.text.starts_with(char::is_alphabetic)
    }

    pub fn ends_literal(&self) -> bool {
        self.closes_quote || self.kind == Kind::Close
    }

    /// An opening bracket with nothing between it and the token before, as in `solve(`.
    pub fn is_stuck_bracket(&self) -> bool {
        self.kind == Kind::Open && self.gap == Gap::None
    }

    pub fn assigns(&self) -> bool {
        matches!(self.kind, Kind::Colon | Kind::Equals)
    }

    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }

    pub fn depth_change(&self) -> i32 {
        match self.kind {
            Kind::Open => 1,
            Kind::Close => -1,
            _ => 0,
        }
    }

    pub fn refuse_ellipsis(&self) -> Parsed<()> {
        if has_ellipsis(self.text) && self.kind == Kind::Word {
            return fault(self.text, "the list is shortened by an ellipsis; copy the whole input");
        }
        Ok(())
    }
}

pub fn has_ellipsis(text: &str) -> bool {
    // For speed: most tokens are one byte long.
    text.len() > 1 && (text.contains("..") || text.contains(['…', '⋯', '⋮']))
}

pub fn first_line<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let second_line = (1..tokens.len()).find(|&i| tokens[i].starts_line());
    &tokens[..second_line.unwrap_or(tokens.len())]
}
