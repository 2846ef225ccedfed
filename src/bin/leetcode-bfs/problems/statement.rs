//! A problem's Markdown pages, which are the one source of what the commands say of it.

use super::signature::Signature;
use crate::output::markdown::plain;
use crate::value::{Case, Value};

/// Parses the pages in this folder of `problems/`, which are compiled in.
macro_rules! statement {
    ($folder:literal) => {
        super::statement::Statement::parse(
            include_str!(concat!("../../../../problems/", $folder, "/README.md")),
            include_str!(concat!("../../../../problems/", $folder, "/editorial.md")),
        )
    };
}
pub(super) use statement;

pub struct Statement {
    /// Such as "130. Surrounded Regions".
    pub title: &'static str,
    pub signature: Signature,
    pub examples: Vec<Example>,
    /// These two are Markdown.
    pub without_hints: &'static str,
    pub editorial: &'static str,
    /// The rest are plain text.
    pub task: String,
    pub constraints: String,
    /// Each with its title.
    pub hints: Vec<(&'static str, String)>,
}

pub struct Example {
    pub case: Case,
    pub answer: Value,
}

impl Statement {
    pub fn parse(text: &'static str, editorial: &'static str) -> Self {
        let hint = |folded| {
            let body = plain(between(folded, "</summary>", "</details>").trim());
            (between(folded, "<summary>", "</summary>"), body.replace('\n', " "))
        };
        Self {
            examples: text.split("```text\nInput:").skip(1).map(example).collect(),
            title: between(text, "# ", "\n"),
            signature: Signature::parse(between(text, "```rust\n", "\n"))
                .expect("it is on one line"),
            without_hints: between(text, "", "Solve it [on LeetCode]"),
            editorial,
            task: plain(between(text, "\n\n", "\n\n")),
            constraints: plain(between(text, "## Constraints\n\n", "\n\n")),
            hints: text.split("<details>").skip(1).map(hint).collect(),
        }
    }
}

/// `text` follows an `Input:`. Each argument has a name, and is in LeetCode's syntax.
fn example(text: &str) -> Example {
    let value = |written: &str| Value::take(&mut written.replace([' ', '\n'], "").as_bytes());
    let case = between(text, "", "Output:").split('=').skip(1).map(value).collect();
    Example { case, answer: value(between(text, "Output:", "```")) }
}

/// Pages are compiled in, so one that lacks a part fails every test of the command line.
fn between<'t>(text: &'t str, start: &str, end: &str) -> &'t str {
    let part = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    part.unwrap_or_else(|| panic!("a statement has no part that starts {start:?}")).0
}
