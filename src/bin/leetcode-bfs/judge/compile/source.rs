//! A solution's file, less the parts that make sense only where the user keeps it.

use std::ops::Range;

use super::scan::{self, Item};
use crate::output::text::{clip, WIDTH};
use crate::problems::{Entry, Problem};

/// These belong to the user's own crate, where the file is one module of many.
const OUTER_IMPORTS: [&str; 4] =
    ["use super::Solution;", "use crate::Solution;", "use super::*;", "use crate::*;"];

#[derive(Clone)]
pub struct Source {
    /// What messages call the file.
    pub name: String,
    pub text: String,
    /// For each byte, whether it is left out.
    dropped: Vec<bool>,
    /// Whether all but the part between an editor plugin's markers is left out.
    pub is_cut_to_markers: bool,
    /// An `impl Solution` that calls the file's free function.
    pub wrapper: Option<String>,
}

impl Source {
    pub fn new(name: String, text: String) -> Self {
        let dropped = vec![false; text.len()];
        let whole = Self { name, text, dropped, is_cut_to_markers: false, wrapper: None };
        whole.without(|item| OUTER_IMPORTS.contains(&item.code.as_str()))
    }

    pub fn shipped(problem: &Problem, entry: &Entry) -> Self {
        Self::new(format!("src/{}/{}.rs", problem.module, entry.name), entry.source.to_owned())
    }

    /// LeetCode declares `Solution` and `main` itself, and puts the code in the middle of its file.
    pub fn for_leetcode(self) -> Self {
        const UNWANTED: [&str; 4] = ["#![", "#[test]", "#[cfg(test)]", "#[cfg(all(test,"];
        self.without(|item| {
            let has_unwanted = UNWANTED.iter().any(|start| item.attributes.contains(start));
            has_unwanted || item.is("struct Solution") || item.is("fn main")
        })
    }

    fn without(mut self, is_unwanted: impl Fn(&Item) -> bool) -> Self {
        for item in self.items().into_iter().filter(is_unwanted) {
            self.dropped[item.range].fill(true);
        }
        self
    }

    /// The code on a line, which counts from 1. It is empty if the file has no such line.
    pub fn line(&self, number: usize) -> &str {
        let line = number.checked_sub(1).and_then(|i| self.text.lines().nth(i));
        line.unwrap_or_default().trim()
    }

    /// That line after its place, for a report.
    pub fn quote(&self, number: usize) -> String {
        // After a long path, the code may pass the edge of the screen.
        const LEAST_ROOM: usize = 30;
        let place = format!("  {}:{number}: ", self.name);
        let room = WIDTH.saturating_sub(place.chars().count()).max(LEAST_ROOM);
        format!("{place}{}\n", clip(self.line(number), room))
    }

    pub fn items(&self) -> Vec<Item> {
        scan::items(&self.in_place())
    }

    /// The lines, from 1, between the markers of an editor plugin such as leetgo.
    pub fn marked_lines(&self) -> Option<Range<usize>> {
        let after = |marker: &str| self.text.lines().position(|line| line.contains(marker));
        let first = after("@lc code=begin").or_else(|| after("@lc code=start"))?;
        Some(first + 2..after("@lc code=end")? + 1)
    }

    pub fn cut_to(mut self, lines: Range<usize>) -> Self {
        let mut line = 1;
        for (byte, dropped) in self.text.bytes().zip(&mut self.dropped) {
            *dropped |= !lines.contains(&line);
            line += usize::from(byte == b'\n');
        }
        Self { is_cut_to_markers: true, ..self }
    }

    /// With a wrapper, if the function stands outside any `impl`.
    pub fn wrapped(&self, problem: &Problem) -> Option<Self> {
        let (signature, name) = (problem.statement.signature, problem.statement.function);
        let (items, function) = (self.items(), format!("fn {name}"));
        let is_method =
            |item: &Item| item.is("impl") && item.code.contains(&format!("{function}("));
        if !items.iter().any(|item| item.is(&function)) || items.iter().any(is_method) {
            return None;
        }
        let words = signature.split(['(', ' ']);
        let arguments =
            words.filter_map(|word| word.strip_suffix(':')).collect::<Vec<_>>().join(", ");
        let wrapper = format!(
            "impl Solution {{\n    {signature} {{\n        {name}({arguments})\n    }}\n}}\n"
        );
        Some(Self { wrapper: Some(wrapper), ..self.clone() })
    }

    /// With spaces for what is left out, so that the compiler's places are the user's.
    pub fn in_place(&self) -> String {
        let kept = |(byte, &dropped)| if dropped && byte != b'\n' { b' ' } else { byte };
        let bytes = self.text.bytes().zip(&self.dropped).map(kept).collect();
        String::from_utf8(bytes).expect("only whole characters are dropped")
    }

    /// Without the lines that are left out, and with no `//!`, which is an error in mid-file.
    pub fn to_paste(&self) -> String {
        let mut text = String::new();
        for (line, kept) in self.text.lines().zip(self.in_place().lines()) {
            let rest = kept.trim();
            if let Some(comment) = kept.strip_prefix("//!") {
                text += &format!("//{comment}\n");
            } else if kept == line {
                text += &format!("{line}\n");
            } else if !rest.is_empty() && !rest.starts_with("//") {
                text += &format!("{rest}\n");
            }
        }
        let wrapper = self.wrapper.as_ref().map(|wrapper| format!("\n{wrapper}"));
        format!("{}\n{}", text.trim_matches('\n'), wrapper.unwrap_or_default())
    }
}
