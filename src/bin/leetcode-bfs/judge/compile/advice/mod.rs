//! What to change in a file that does not compile. Both `judge` and `paste` print it.
//!
//! Advice rests on the compiler's words, or on a second try at compiling. It never guesses.

mod closure;
mod deletion;
mod mismatch;
mod signature;

use super::item::only_code;
use super::message::Message;
use super::rustc::Edition;
use super::{Compiled, Compiler, Profile, Source};
use crate::error::Result;
use crate::judge::cure::Cure;
use crate::output::text::wrap;

/// With the verdict, this is one screen.
const MOST_LINES: usize = 23;

/// A paragraph for each kind of trouble. It is empty if the judge knows none of them.
pub fn on(compiler: &Compiler, compiled: &Compiled) -> Result<String> {
    let source = &compiled.source;
    let cure_and_line = |error: &Message| cure_for(error, source).zip(error.line);
    let errors = compiled.errors().filter(|error| error.line.is_some());
    let cures: Vec<_> = errors.map(cure_and_line).collect();

    let mut outside = cures.iter().flatten().filter(|(cure, _)| cure.heading == "One file");
    let outside_lines: Vec<_> = outside.clone().map(|&(_, line)| line).collect();
    if let Some(advice) = deletion::advice(compiler, source, &outside_lines)? {
        return Ok(advice);
    }

    let mut text = signature::advice(&compiler.problem.statement.signature, compiled);
    if needs_2021(compiler, source)? {
        text += &wrap(
            "This file compiles under Rust's edition 2021, but not under 2024. The judge uses 2024 \
            because LeetCode is reported to.",
        );
    }
    if source.is_cut_to_markers {
        text += "Only what lies between your editor plugin's markers is compiled.\n";
    }
    // A later error often follows from the first, and its cure would be about something else.
    let first = cures.first().and_then(Option::as_ref);
    if let Some(&(cure, line)) = outside.next().or(first) {
        let gap = if text.is_empty() { "" } else { "\n" };
        let longer = format!("{text}{gap}{}{}", source.quote(line).trim_start(), cure.text());
        if longer.lines().count() <= MOST_LINES {
            text = longer;
        }
    }
    Ok(text)
}

fn needs_2021(compiler: &Compiler, source: &Source) -> Result<bool> {
    let fails = |profile| compiler.compile(source.clone(), profile).map(|it| it.has_errors());
    // A mere check misses some errors, such as a sure overflow, under either edition.
    Ok(compiler.edition() == Edition::E2024
        && !fails(Profile::CheckUnder2021)?
        && fails(Profile::Check)?)
}

fn cure_for(error: &Message, source: &Source) -> Option<Cure> {
    if closure::calls_itself(error, source) {
        return Cure::for_words("a closure calls itself");
    }
    // The compiler writes this one type in three ways.
    let words = error.own_words().replace("{integer}", "integer");
    let words = words.replace("found integer", "found `integer`");
    let words = words.replace("expected integer", "expected `integer`");
    let difference = mismatch::difference(&words).unwrap_or_default();
    Cure::for_words(&format!("{words}\n{difference}"))
}

/// For a file that compiles, but cannot be linked with the driver.
pub fn on_linking(compiled: &Compiled) -> Option<String> {
    if !only_code(&compiled.source.in_place()).contains("#[global_allocator]") {
        return None;
    }
    Some(wrap("Remove the `#[global_allocator]`: the judge brings the allocator, to count memory."))
}
