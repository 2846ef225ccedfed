//! The compiler's errors and warnings.

use crate::judge::compile::Compiled;
use crate::output::text::{clip, counted, WIDTH};

const ENOUGH_ERROR_LINES: usize = 30;
const MOST_WARNINGS: usize = 3;
/// A result that is dropped or never read is likelier to be the fault than a matter of style.
const LIKELY_FAULTS: [&str; 2] = ["must be used", "never read"];

/// The first errors, each whole, since its `help:` comes last.
pub fn errors(compiled: &Compiled) -> String {
    let mut own = compiled.errors().filter(|error| !error.is_about_glue);
    let mut shown = Vec::new();
    let mut lines = 0;
    for error in own.by_ref() {
        shown.push(error.text.clone());
        lines += error.text.lines().count();
        if lines >= ENOUGH_ERROR_LINES {
            break;
        }
    }
    match own.count() {
        0 => {}
        more => shown.push(format!("… and {}\n", counted(more, "more error"))),
    }
    shown.join("\n")
}

pub fn warnings(compiled: &Compiled) -> String {
    let mut warnings = Vec::new();
    for message in &compiled.messages {
        let Some(line) = message.line else { continue };
        // Two places on one line would look the same here.
        if !warnings.contains(&(message.heading(), line)) {
            warnings.push((message.heading(), line));
        }
    }
    let is_likely = |heading: &str| LIKELY_FAULTS.iter().any(|it| heading.contains(it));
    warnings.sort_by_cached_key(|(heading, _)| usize::from(!is_likely(heading)));
    let mut text = String::new();
    for &(heading, line) in warnings.iter().take(MOST_WARNINGS) {
        text += &format!("{}\n{}", clip(heading, WIDTH), compiled.source.quote(line));
    }
    if warnings.len() > MOST_WARNINGS {
        text += &format!("… and {} more\n", warnings.len() - MOST_WARNINGS);
    }
    text
}
