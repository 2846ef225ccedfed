//! A solution's file, without the parts that make sense only where the user keeps it.

use std::ops::Range;

use super::item::Item;
use super::span::{spans, Kind};
use super::{markers, tree_node};
use crate::output::text::clip;
use crate::problems::{Problem, ShippedApproach};

/// These belong to the user's own crate, where the file is one module of many.
const OUTER_ITEMS: [&str; 5] = [
    "use super::Solution;",
    "use crate::Solution;",
    "use super::*;",
    "use crate::*;",
    "mod tests;",
];
/// Any other attribute of the whole file, such as a lint that is denied, could break the glue.
const KEPT_ATTRIBUTES: [&str; 3] = ["#![allow", "#![feature", "#![recursion_limit"];
/// An attribute of the whole file is an error in mid-file, and the rest mark tests.
const UNPASTED_ATTRIBUTES: [&str; 4] = ["#![", "#[test]", "#[cfg(test)]", "#[cfg(all(test,"];

#[derive(Clone)]
pub struct Source {
    /// What messages call the file.
    pub name: String,
    pub text: String,
    /// For each byte, whether it is left out.
    is_left_out: Vec<bool>,
    /// Whether all but the part between an editor plugin's markers is left out.
    pub is_cut_to_markers: bool,
    /// An `impl Solution` that calls the file's free function.
    pub wrapper: Option<String>,
}

impl Source {
    pub fn new(name: String, text: String) -> Self {
        Self::verbatim(name, text).without(|item| {
            let is_kept = KEPT_ATTRIBUTES.iter().any(|start| item.attributes.starts_with(start));
            let is_about_the_file = item.attributes.starts_with("#![") && !is_kept;
            is_about_the_file || OUTER_ITEMS.contains(&item.code.as_str())
        })
    }

    pub fn shipped(problem: &Problem, approach: &ShippedApproach) -> Self {
        Self::new(
            format!("src/{}/{}.rs", problem.module, approach.name),
            approach.source.to_owned(),
        )
    }

    /// With nothing left out.
    pub(super) fn verbatim(name: String, text: String) -> Self {
        let is_left_out = vec![false; text.len()];
        Self { name, text, is_left_out, is_cut_to_markers: false, wrapper: None }
    }

    /// LeetCode declares `Solution` and `main` itself, and puts the code in the middle of its file.
    pub fn for_leetcode(mut self, problem: &Problem) -> Self {
        for span in spans(&self.text) {
            let words = self.text[span.range.clone()].trim_start_matches(['/', '!', ' ']);
            // A fence would end the code block of a page that quotes the text.
            if span.kind == Kind::Shebang || words.starts_with("```") {
                self.leave_out(span.range);
            }
        }
        self.without_tree_node(problem).without(|item| {
            let is_marked = UNPASTED_ATTRIBUTES.iter().any(|start| item.attributes.contains(start));
            is_marked || item.is("struct Solution") || item.is("fn main")
        })
    }

    /// The judge declares `TreeNode`, as LeetCode does. A `main` goes too, since it may use more of
    /// the user's own type, or a helper that was imported with it.
    pub(super) fn without_tree_node(mut self, problem: &Problem) -> Self {
        if !problem.statement.signature.has_tree() {
            return self;
        }
        for part in tree_node::parts_in(&self.in_place()) {
            self.leave_out(part);
        }
        self.without(|item| item.is("fn main"))
    }

    pub(super) fn without(mut self, is_unwanted: impl Fn(&Item) -> bool) -> Self {
        for item in self.items().into_iter().filter(is_unwanted) {
            self.leave_out(item.range);
        }
        self
    }

    /// If only spaces and a `//` comment share its lines, the whole lines go.
    fn leave_out(&mut self, range: Range<usize>) {
        let before = self.text[..range.start].rsplit('\n').next().unwrap_or_default();
        let after = self.text[range.end..].split_inclusive('\n').next().unwrap_or_default();
        let ends_its_line = after.trim().is_empty() || after.trim().starts_with("//");
        if before.trim().is_empty() && ends_its_line {
            self.is_left_out[range.start - before.len()..range.end + after.len()].fill(true);
        } else {
            self.is_left_out[range].fill(true);
        }
    }

    pub(super) fn marked_lines(&self) -> Option<Range<usize>> {
        markers::lines_between(&self.text)
    }

    pub(super) fn cut_to(mut self, lines: Range<usize>) -> Self {
        let mut start = 0;
        for (number, line) in (1..).zip(self.text.split_inclusive('\n')) {
            if !lines.contains(&number) {
                self.is_left_out[start..start + line.len()].fill(true);
            }
            start += line.len();
        }
        Self { is_cut_to_markers: true, ..self }
    }

    /// With a wrapper, if the function stands outside any `impl`.
    pub(super) fn wrapped(&self, problem: &Problem) -> Option<Self> {
        let signature = problem.statement.signature.text;
        let name = problem.statement.signature.function;
        let has_it = |items: Vec<Item>| items.iter().any(|item| item.function_name() == Some(name));
        if !has_it(self.items()) || has_it(self.members_of("impl")) {
            return None;
        }
        let parameters = problem.statement.signature.parameters.iter();
        let parameters: Vec<_> = parameters.map(|parameter| parameter.name).collect();
        let call = format!("{name}({})", parameters.join(", "));
        let wrapper = format!("impl Solution {{\n    {signature} {{\n        {call}\n    }}\n}}\n");
        Some(Self { wrapper: Some(wrapper), ..self.clone() })
    }

    pub fn items(&self) -> Vec<Item> {
        Item::all_in(&self.in_place())
    }

    /// The items inside each item that starts with these words.
    pub(super) fn members_of(&self, words: &str) -> Vec<Item> {
        let text = self.in_place();
        let holders = Item::all_in(&text).into_iter().filter(|item| item.is(words));
        holders.flat_map(|item| item.members(&text)).collect()
    }

    pub(super) fn declares_solution(&self) -> bool {
        let declares = |item: &Item| item.is("struct Solution") && !item.attributes.contains("cfg");
        self.items().iter().any(declares)
    }

    pub fn names_a_queue(&self) -> bool {
        self.in_place().contains("VecDeque")
    }

    /// The number of the line that holds this byte. Lines count from 1.
    pub(super) fn line_at(&self, offset: usize) -> usize {
        1 + self.text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
    }

    /// The code on a line, for a report. It is empty if the file has no such line.
    pub fn line(&self, number: usize) -> String {
        // It may pass the edge of the screen, since the part that matters is often at its end.
        const LONGEST_LINE: usize = 240;
        let line = number.checked_sub(1).and_then(|i| self.text.lines().nth(i));
        clip(line.unwrap_or_default().trim(), LONGEST_LINE)
    }

    /// That line after its place.
    pub fn quote(&self, number: usize) -> String {
        format!("  {}:{number}: {}\n", self.name, self.line(number))
    }

    /// With spaces for what is left out, so that the compiler's places are the user's.
    pub fn in_place(&self) -> String {
        let mut text = String::new();
        for (i, c) in self.text.char_indices() {
            if self.is_left_out[i] && c != '\n' {
                text += &" ".repeat(c.len_utf8());
            } else {
                text.push(c);
            }
        }
        text
    }

    /// Without what is left out, and with any wrapper.
    pub fn to_paste(&self) -> String {
        let mut kept = String::new();
        let mut is_after_gap = false;
        for (i, c) in self.text.char_indices() {
            // The empty lines on the two sides of a gap become one.
            let needs_no_empty_line = kept.ends_with("\n\n") || kept.ends_with("{\n");
            is_after_gap =
                self.is_left_out[i] || (is_after_gap && c == '\n' && needs_no_empty_line);
            if !is_after_gap {
                kept.push(c);
            }
        }
        let mut text = with_plain_header(&kept).trim_matches('\n').to_owned() + "\n";
        if let Some(wrapper) = &self.wrapper {
            text += &format!("\n{wrapper}");
        }
        text
    }
}

/// The file's own `//!` and `/*!` comments are errors in mid-file, so they become ordinary ones.
/// Those inside an item are right where they are.
fn with_plain_header(text: &str) -> String {
    let items = Item::all_in(text);
    let mut plain = text.to_owned();
    // From the last, so that an edit moves none of those that are still to come.
    for span in spans(text).iter().rev().filter(|span| span.kind == Kind::InnerDoc) {
        if items.iter().any(|item| item.range.contains(&span.range.start)) {
            continue;
        }
        let mark = span.range.start + "//".len();
        // With nothing in its place, `//!!` and `//!/` would be doc comments again.
        let is_apart = text[mark + 1..].starts_with(char::is_whitespace);
        plain.replace_range(mark..=mark, if is_apart { "" } else { " " });
    }
    plain
}
