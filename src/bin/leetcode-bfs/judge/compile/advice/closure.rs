//! A closure that calls itself. The compiler says only that it finds no such function.

use crate::judge::compile::item::{only_code, Item};
use crate::judge::compile::message::Message;

/// Whether a function that is not found is called inside the `let` of a closure of that name.
pub fn calls_itself(error: &Message, file: &str) -> bool {
    let name =
        error.heading().split_once("cannot find function `").and_then(|it| it.1.split('`').next());
    let Some((name, line)) = name.zip(error.line) else { return false };
    let code = only_code(file);
    let line_at = |offset: usize| 1 + code[..offset].matches('\n').count();
    for (start, _) in code.match_indices(&format!(" {name}")) {
        if !["let", "let mut"].iter().any(|words| code[..start].ends_with(words)) {
            continue;
        }
        let Some(rest) = Item::all_in(&code[start..]).into_iter().next() else { continue };
        let is_closure =
            rest.is(&format!("{name}=move")) || rest.code.starts_with(&format!("{name}=|"));
        if is_closure && (line_at(start)..=line_at(start + rest.range.end)).contains(&line) {
            return true;
        }
    }
    false
}
