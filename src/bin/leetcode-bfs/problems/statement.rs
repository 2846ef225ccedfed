//! A problem's Markdown page, which is the one source of what the commands say of it.

pub struct Statement {
    pub text: &'static str,
    /// Such as "130. Surrounded Regions".
    pub title: &'static str,
    pub task: &'static str,
    pub signature: &'static str,
}

impl Statement {
    /// Pages are compiled in, so one that lacks a part fails every test of the command line.
    pub fn parse(text: &'static str) -> Self {
        let between = |start: &str, end: &str| {
            let part = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
            part.unwrap_or_else(|| panic!("a statement has no part that starts {start:?}")).0
        };
        Self {
            text,
            title: between("# ", "\n"),
            task: between("\n\n", "\n\n"),
            signature: between("```rust\n", "\n"),
        }
    }
}
