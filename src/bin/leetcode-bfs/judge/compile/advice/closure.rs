//! A closure that calls itself. The compiler says only that it finds no such function.

use super::{only_code, Message, Source};
use crate::judge::compile::item::Item;

/// Whether a function that is not found is called inside the `let` of a closure of that name.
pub fn calls_itself(error: &Message, source: &Source) -> bool {
    let heading: Vec<_> = error.heading().split('`').collect();
    let ["error[E0425]: cannot find function ", name, ..] = heading[..] else { return false };
    let code = only_code(&source.text);
    for (start, _) in code.match_indices(&format!(" {name}")) {
        if !["let", "let mut"].iter().any(|words| code[..start].ends_with(words)) {
            continue;
        }
        let Some(rest) = Item::all_in(&code[start..]).into_iter().next() else { continue };
        let is_closure =
            rest.is(&format!("{name}=move")) || rest.code.starts_with(&format!("{name}=|"));
        let lines = source.line_at(start)..=source.line_at(start + rest.range.end);
        if is_closure && error.line.is_some_and(|line| lines.contains(&line)) {
            return true;
        }
    }
    false
}
