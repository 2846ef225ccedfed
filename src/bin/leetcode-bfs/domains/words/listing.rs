//! Ladders in text, and how two lists of them differ.

use crate::output::text::{counted, route};
use crate::value::Value;

const MOST_LADDERS: usize = 4;

/// The first few ladders, one a line.
pub fn listing<'w>(mut ladders: impl Iterator<Item = Vec<&'w str>>) -> String {
    let first = ladders.by_ref().take(MOST_LADDERS);
    let mut lines: Vec<_> = first.map(|ladder| route(&ladder)).collect();
    let count = lines.len();
    // Long ladders may differ only in the part that is left out.
    lines.dedup();
    if lines.len() < count || ladders.next().is_some() {
        lines.push("  … and more\n".to_owned());
    }
    lines.concat()
}

/// Both lists are sorted.
pub fn differences(right: &[Value], given: &[Value]) -> String {
    let missing = right.iter().filter(|ladder| given.binary_search(ladder).is_err());
    let extra = given.iter().filter(|ladder| right.binary_search(ladder).is_err());
    let repeated = given.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| &pair[0]);
    let kinds: [(_, Vec<_>); 3] = [
        ("Missing", missing.collect()),
        ("Extra", extra.collect()),
        ("Repeated", repeated.collect()),
    ];
    let mut text = format!("Expected: {}\n", counted(right.len(), "ladder"));
    text += &format!("Actual:   {}\n", counted(given.len(), "ladder"));
    for (title, mut ladders) in kinds {
        ladders.dedup();
        if !ladders.is_empty() {
            text += &format!("\n{title}: {}\n", counted(ladders.len(), "ladder"));
            text += &listing(ladders.into_iter().map(Value::strings));
        }
    }
    text
}
