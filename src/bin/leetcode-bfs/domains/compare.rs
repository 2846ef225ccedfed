//! Any case and its answers in LeetCode's syntax, within one screen.

use crate::output::text::{clip, commas, counted, hang};
use crate::value::Value;

const MOST_ITEMS: usize = 40;
/// These are in characters.
const LONGEST_ITEM: usize = 24;
const LONGEST_VALUE: usize = 68;

/// The arguments, any lines that draw them, and the answers.
pub fn with_sketch(
    names: &[&str],
    case: &[Value],
    sketch: &str,
    right: &Value,
    given: Option<&Value>,
) -> String {
    let mut paragraphs = vec![arguments(names, case), sketch.to_owned(), answers(right, given)];
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n")
}

/// A line or a few for each argument.
pub fn arguments(names: &[&str], case: &[Value]) -> String {
    let width = names.iter().map(|name| name.len()).max().unwrap_or(0);
    let mut text = String::new();
    for (name, value) in names.iter().zip(case) {
        let start = format!("  {name:width$} = ");
        if !value.is_list() {
            text += &format!("{start}{}\n", clip(&value.to_string(), LONGEST_VALUE - width));
            continue;
        }
        let shown = |item: &Value| clip(&item.to_string(), LONGEST_ITEM);
        let mut items: Vec<_> = value.items().iter().take(MOST_ITEMS).map(shown).collect();
        if value.len() > MOST_ITEMS {
            items.push(format!("… and {} more", commas(value.len() - MOST_ITEMS)));
        }
        text += &hang(&(start + "["), &(items.join(", ") + "]"));
    }
    text
}

/// If lists are too long to show whole, it also says where they first differ.
pub fn answers(right: &Value, given: Option<&Value>) -> String {
    let mut text = format!("Expected: {}\n", brief(right));
    let Some(given) = given else { return text };
    text += &format!("Actual:   {}\n", brief(given));
    if [right, given].iter().any(|answer| answer.to_string().len() > LONGEST_VALUE) {
        text += &first_difference(right, given, "");
    }
    text
}

pub fn brief(answer: &Value) -> String {
    clip(&answer.to_string(), LONGEST_VALUE)
}

/// `path` holds the indexes that lead to these two values.
fn first_difference(right: &Value, given: &Value, path: &str) -> String {
    if !right.is_list() {
        return format!("The first difference is at {path}: {given} should be {right}.\n");
    }
    let (right, given) = (right.items(), given.items());
    match right.iter().zip(given.iter()).position(|(right, given)| right != given) {
        Some(i) => first_difference(&right[i], &given[i], &format!("{path}[{i}]")),
        None => {
            let count = counted(given.len(), "item");
            format!("The answer{path} has {count}, and should have {}.\n", commas(right.len()))
        }
    }
}
