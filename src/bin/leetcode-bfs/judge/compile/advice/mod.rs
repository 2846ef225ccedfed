//! What to change in a file that does not compile. Both `judge` and `paste` print it.
//!
//! Advice rests on the compiler's words, or on a second try at compiling. It never guesses.

mod deletion;
mod signature;

use super::item::only_code;
use super::rustc::Edition;
use super::{sections, Compiled, Compiler, Profile};
use crate::error::Result;
use crate::output::text::wrap;

/// More would push the compiler's own words off the first screen.
const MOST_SECTIONS: usize = 3;

/// A paragraph for each kind of trouble. It is empty if the judge knows none of them.
pub fn on(compiler: &Compiler, compiled: &Compiled) -> Result<String> {
    let source = &compiled.source;
    if compiler.edition() == Edition::E2024
        && !compiler.compile(source.clone(), Profile::CheckUnder2021)?.has_errors()
    {
        return Ok(wrap(
            "This file compiles under Rust's edition 2021, but not under 2024. The judge uses 2024 \
            because LeetCode is reported to, so change it as the compiler says below.",
        ));
    }
    let mut found = Vec::new();
    for error in compiled.errors() {
        found.extend(sections::heading_for(error, &source.text).zip(error.line));
    }
    let outside = found.iter().filter(|(heading, _)| *heading == sections::ONE_FILE);
    let outside_lines: Vec<_> = outside.map(|&(_, line)| line).collect();
    if let Some(advice) = deletion::advice(compiler, source, &outside_lines)? {
        return Ok(advice);
    }

    let mut text = String::new();
    let mut shown = Vec::new();
    for (heading, line) in found {
        // A second error on a line is most often the same mistake again.
        let is_new = shown.iter().all(|&(earlier, at)| earlier != heading && at != line);
        if is_new && shown.len() < MOST_SECTIONS {
            shown.push((heading, line));
            text += &wrap(sections::lines_under(heading).next().unwrap_or_default());
            text += &source.quote(line);
            text +=
                &format!("  See problems/rust.md#{}\n", heading.to_lowercase().replace(' ', "-"));
        }
    }
    text += &signature::advice(&compiler.problem.statement.signature, compiled);
    if source.is_cut_to_markers {
        text += "Only what lies between your editor plugin's markers is compiled.\n";
    }
    Ok(text)
}

/// For a file that compiles, but cannot be linked with the driver.
pub fn on_linking(compiled: &Compiled) -> Option<String> {
    if !only_code(&compiled.source.in_place()).contains("#[global_allocator]") {
        return None;
    }
    Some(wrap("Remove the `#[global_allocator]`: the judge brings the allocator, to count memory."))
}
