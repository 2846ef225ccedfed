//! What to change in a file that does not compile, where the compiler cannot know. Both `judge` and
//! `paste` print it.
//!
//! Each kind of advice is a file here, with a line in [`on`]; [`signature`] is one to copy. A
//! mistake in Rust that shows in one error alone needs only a row in the table of [`snags`].

mod edition;
mod outside;
mod signature;
mod snags;

use super::item::only_code;
use super::{Compiled, Compiler};
use crate::error::Result;
use crate::output::text::wrap;

/// A paragraph for each kind of trouble. It is empty if the judge knows none of them.
pub fn on(compiler: &Compiler, compiled: &Compiled) -> Result<String> {
    // The code is then right in itself, so any other advice would mislead.
    if let Some(advice) = edition::advice(compiler, compiled)? {
        return Ok(advice);
    }
    let mut text = snags::advice(compiled);
    text += &outside::advice(compiler, compiled)?;
    text += &signature::advice(&compiler.problem.statement.signature, compiled);
    if compiled.source.is_cut_to_markers {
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
