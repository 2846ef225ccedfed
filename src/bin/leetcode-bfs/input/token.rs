//! Words, brackets and signs. The separators between them are flags, to save memory.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    /// A word of a string. The quotes of a string of several words are an `Open` and a `Close`.
    Quoted,
    Open,
    Close,
    Sign,
    /// `""`, or nothing between two separators.
    Hole,
}

/// The strongest separator between a token and the one before it. They go from weak to strong, so
/// `gap >= Gap::Comma` means a comma or anything stronger.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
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
    pub commented: bool,
}

impl Token<'_> {
    pub fn is(&self, text: &str) -> bool {
        self.text == text && self.kind != Kind::Quoted
    }

    pub fn is_spelt(&self, name: &str) -> bool {
        self.kind != Kind::Quoted && is_spelt(self.text, name)
    }

    pub fn is_name(&self) -> bool {
        self.kind == Kind::Word && self.text.starts_with(char::is_alphabetic)
    }

    pub fn number(&self) -> Option<usize> {
        self.text.parse().ok().filter(|_| self.kind == Kind::Word)
    }

    pub fn assigns(&self) -> bool {
        self.kind == Kind::Sign && matches!(self.text, "=" | ":=" | ":")
    }

    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }

    pub fn depth_change(&self) -> isize {
        isize::from(self.kind == Kind::Open) - isize::from(self.kind == Kind::Close)
    }
}

/// It looks only a short way, which keeps the reader linear on one endless line.
pub fn first_line<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let others = tokens[1..].iter().take(100).take_while(|token| !token.starts_line());
    &tokens[..1 + others.count()]
}

/// Whether they are one name in two styles, as `numIslands` and `num_islands` are.
pub fn is_spelt(word: &str, name: &str) -> bool {
    // For speed, nearly all pairs differ at once.
    let initial = |text: &str| text.bytes().next().map(|it| it.to_ascii_lowercase());
    initial(word) == initial(name) && letters(word).eq(letters(name))
}

fn letters(name: &str) -> impl Iterator<Item = u8> + '_ {
    name.bytes().filter(|byte| !b"_\\".contains(byte)).map(|letter| letter.to_ascii_lowercase())
}
