//! Lines that need something outside the file, and that the file can do without.

use crate::error::Result;
use crate::judge::compile::item::Item;
use crate::judge::compile::{Compiler, Profile, Source};
use crate::output::text::wrap;

/// If the file compiles without the items that hold `lines`, the advice to delete them.
pub fn advice(compiler: &Compiler, source: &Source, lines: &[usize]) -> Result<Option<String>> {
    if lines.is_empty() {
        return Ok(None);
    }
    let lines_of = |item: &Item| source.line_at(item.range.start)..=source.line_at(item.range.end);
    let is_at_fault = |item: &Item| lines.iter().any(|line| lines_of(item).contains(line));
    // The user's own `main` may be all that used them, and LeetCode does not need it.
    for main_goes_too in [false, true] {
        let must_go = |item: &Item| is_at_fault(item) || (main_goes_too && item.is("fn main"));
        if compiler.compile(source.clone().without(must_go), Profile::Check)?.has_errors() {
            continue;
        }
        let mut text = wrap(
            "The judge compiles this one file alone, with std only. Delete these lines, which need \
            something else; the rest compiles without them:",
        );
        for item in source.items().into_iter().filter(must_go) {
            let (first, last) = lines_of(&item).into_inner();
            text += &source.quote(first);
            if last > first {
                text += &format!("    and the rest of that block, down to line {last}\n");
            }
        }
        return Ok(Some(text));
    }
    Ok(None)
}
