//! The compiler's errors and warnings.

use crate::judge::compile::Library;
use crate::output::text::{clip, excerpt, WIDTH};

const MOST_ERROR_LINES: usize = 50;
const MOST_WARNINGS: usize = 3;
/// A result that is dropped or never read is likelier to be the fault than a matter of style.
const LIKELY_FAULTS: [&str; 2] = ["must be used", "never read"];

pub fn errors(library: &Library) -> String {
    let own = library.errors().filter(|error| !error.is_about_glue);
    excerpt(&own.map(|error| error.text.as_str()).collect::<Vec<_>>().join("\n"), MOST_ERROR_LINES)
}

pub fn warnings(library: &Library) -> String {
    let mut warnings = Vec::new();
    for message in &library.messages {
        if let Some(line) = message.line {
            warnings.push((message.heading(), line));
        }
    }
    warnings.sort_by_key(|(heading, _)| !LIKELY_FAULTS.iter().any(|it| heading.contains(it)));
    let mut text = String::new();
    for &(heading, line) in warnings.iter().take(MOST_WARNINGS) {
        text += &format!("{}\n{}", clip(heading, WIDTH), library.source.quote(line));
    }
    if warnings.len() > MOST_WARNINGS {
        text += &format!("… and {} more\n", warnings.len() - MOST_WARNINGS);
    }
    text
}
