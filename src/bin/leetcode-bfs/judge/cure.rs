//! Chooses a cure from the Rust page, by the words of an error or a panic.
//!
//! On the page, a cure is a comment, a paragraph and a block of wrong and right lines. Each line of
//! the comment is a *pattern* of words that lead to it, and the longest pattern that fits counts.
//!
//! - `*` stands for any text within a line, and `{a|b}` for either `a` or `b`.
//! - ` AND ` joins phrases that must all be there.
//! - `<usize/i32>` is the place where two types part, from `compile/advice/mismatch.rs`.
//! - A pattern for a panic starts with `panic: `.

use crate::output::markdown::{blocks, code, prose};
use crate::output::shell::suggestion;
use crate::problems::rust_page::{anchor, sections};

const PANIC: &str = "panic: ";

#[derive(Clone, Copy, PartialEq)]
pub struct Cure {
    pub heading: &'static str,
    patterns: &'static str,
    /// A rule of Rust, which is true whatever caused the message.
    rule: &'static str,
    examples: &'static str,
}

impl Cure {
    pub fn for_panic(message: &str) -> Option<Self> {
        Self::for_words(&format!("{PANIC}{message}"))
    }

    pub fn for_words(words: &str) -> Option<Self> {
        let mut best = None;
        let mut longest = 0;
        for cure in Self::all() {
            for pattern in cure.patterns.lines().flat_map(spellings) {
                let is_its_kind = pattern.starts_with(PANIC) == words.starts_with(PANIC);
                if is_its_kind && pattern.len() > longest && fits(&pattern, words) {
                    longest = pattern.len();
                    best = Some(cure);
                }
            }
        }
        best
    }

    fn all() -> Vec<Self> {
        let mut cures = Vec::new();
        for section in sections() {
            for pair in blocks(section.body).windows(2) {
                let Some(text) = pair[0].strip_prefix("<!--") else { continue };
                let (patterns, rule) = text.split_once("-->").expect("a comment ends");
                let heading = section.heading;
                cures.push(Self { heading, patterns: patterns.trim(), rule, examples: pair[1] });
            }
        }
        cures
    }

    /// The rule, the examples, and the command that says more.
    pub fn text(self) -> String {
        let rule = prose("", self.rule);
        let examples = code(self.examples).replace("\n\n", "\n");
        let command = suggestion(&format!("show rust {}", anchor(self.heading)));
        format!("{rule}Wrong (-) and right (+):\n{examples}For more: {command}\n")
    }
}

/// The pattern with each choice made in every way.
fn spellings(pattern: &str) -> Vec<String> {
    let Some((before, after)) = pattern.split_once('|') else { return vec![pattern.to_owned()] };
    let (start, first) = before.rsplit_once('{').expect("a choice starts");
    let (others, end) = after.split_once('}').expect("a choice ends");
    let choices = others.split('|').chain([first]);
    choices.flat_map(|choice| spellings(&format!("{start}{choice}{end}"))).collect()
}

fn fits(pattern: &str, words: &str) -> bool {
    let is_in = |phrase: &str, line| {
        phrase
            .split('*')
            .try_fold(line, |rest: &str, part| Some(rest.split_once(part)?.1))
            .is_some()
    };
    pattern.split(" AND ").all(|phrase| words.lines().any(|line| is_in(phrase, line)))
}
