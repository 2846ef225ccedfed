//! Lines that need something outside the file: a crate, a module or another file.

use std::collections::{BTreeMap, BTreeSet};

use crate::error::Result;
use crate::judge::compile::item::{is_in_name, Item};
use crate::judge::compile::message::Message;
use crate::judge::compile::{Compiled, Compiler, Profile, Source};
use crate::output::text::wrap;

const LEETCODES_CRATES: [&str; 3] = ["rand", "regex", "itertools"];
const MOST_LINES: usize = 5;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    LeetCodesCrate(&'static str),
    /// A path that starts with `super` or `crate`, or any other import.
    OuterModule,
    OtherFile,
}

pub fn advice(compiler: &Compiler, compiled: &Compiled) -> Result<String> {
    let source = &compiled.source;
    let mut needs: BTreeMap<Need, BTreeSet<usize>> = BTreeMap::new();
    for error in compiled.errors() {
        let Some(line) = error.line else { continue };
        if let Some(need) = Need::behind(error, source.line(line)) {
            needs.entry(need).or_default().insert(line);
        }
    }
    if needs.is_empty() {
        return Ok(String::new());
    }
    if let Some(advice) = deletion(compiler, source, &needs.values().flatten().copied().collect())?
    {
        return Ok(advice);
    }

    let mut text = String::new();
    for (need, lines) in needs {
        text += &wrap(&need.advice());
        text.extend(lines.into_iter().take(MOST_LINES).map(|line| source.quote(line)));
    }
    Ok(text)
}

/// If the file compiles without the items that hold `lines`, the advice to delete them.
fn deletion(
    compiler: &Compiler,
    source: &Source,
    lines: &BTreeSet<usize>,
) -> Result<Option<String>> {
    let lines_of = |item: &Item| source.line_at(item.range.start)..=source.line_at(item.range.end);
    let is_at_fault = |item: &Item| lines.range(lines_of(item)).next().is_some();
    let mut rest = compiler.compile(source.clone().without(is_at_fault), Profile::Check)?;

    // The user's own `main` may be all that used them, and LeetCode does not need it.
    let error_lines: BTreeSet<_> = rest.errors().filter_map(|error| error.line).collect();
    let is_broken_main =
        |item: &Item| item.is("fn main") && error_lines.range(lines_of(item)).next().is_some();
    let must_go = |item: &Item| is_at_fault(item) || is_broken_main(item);
    if source.items().iter().any(is_broken_main) {
        rest = compiler.compile(source.clone().without(must_go), Profile::Check)?;
    }
    if rest.has_errors() {
        return Ok(None);
    }
    let mut text = wrap(
        "The judge compiles this one file alone, with std only. Delete these lines, which need \
        something else; the rest compiles without them:",
    );
    for item in source.items().iter().filter(|item| must_go(item)) {
        let (first, last) = lines_of(item).into_inner();
        text += &source.quote(first);
        if last > first {
            text += &format!("    and the rest of that block, down to line {last}\n");
        }
    }
    Ok(Some(text))
}

impl Need {
    fn behind(error: &Message, code: &str) -> Option<Self> {
        let says = |phrase: &str| error.heading().contains(phrase);
        for name in LEETCODES_CRATES {
            let is_named = code.split(|c| !is_in_name(c)).any(|word| word == name);
            if is_named && says(&format!("`{name}`")) {
                return Some(Self::LeetCodesCrate(name));
            }
        }
        if says("file not found for module") || says("couldn't read") {
            return Some(Self::OtherFile);
        }
        let unresolved =
            ["unresolved", "failed to resolve", "cannot find", "can't find", "too many"];
        let has_outer_path = code.contains("super::") || code.contains("crate::");
        // An import from std that is not found is only misspelt.
        let imports_a_crate =
            (says("unresolved import") && !code.contains("std::")) || says("can't find crate");
        if imports_a_crate || (has_outer_path && unresolved.into_iter().any(says)) {
            return Some(Self::OuterModule);
        }
        None
    }

    fn advice(&self) -> String {
        match self {
            Self::LeetCodesCrate(name) => format!(
                "LeetCode has the crate `{name}`, but this judge has only std. Do without it here:"
            ),
            Self::OuterModule => "The judge compiles this one file alone, and these lines reach \
                outside it. Write a plain `impl Solution`, and copy in whatever else they need:"
                .to_owned(),
            Self::OtherFile => {
                "An attempt is one file, and these lines need another. Copy its contents in:"
                    .to_owned()
            }
        }
    }
}
