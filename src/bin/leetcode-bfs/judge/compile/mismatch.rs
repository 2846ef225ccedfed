//! Tells mismatched types apart, by the two types that the compiler names.

use super::item::is_in_name;

/// A line that starts with one of these, after any code, names two types that do not go together.
const STARTS: [&str; 7] = [
    "expected ",
    "can't compare",
    "cannot add",
    "cannot subtract",
    "cannot multiply",
    "cannot divide",
    "non-primitive cast",
];
const INTEGERS: [&str; 11] =
    ["i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize", "integer"];

/// The heading of the section of `problems/rust.md`.
pub fn heading_for(words: &str) -> Option<&'static str> {
    // The compiler writes this one type without backticks.
    let words = words.replace("found integer", "found `integer`");
    let words = words.replace("expected integer", "expected `integer`");
    let (wanted, given) = words.lines().find_map(two_types)?;
    let is_about_trees = wanted.contains("TreeNode") || given.contains("TreeNode");
    let Some((a, b)) = parts(wanted).zip(parts(given)).find(|&(a, b)| !agree(a, b)) else {
        // Only references set them apart, or they are the same, and an operator does not suit them.
        return match wanted.trim_start_matches('&') {
            _ if is_about_trees => Some("Trees"),
            "str" if given.ends_with("str") => Some("String and str"),
            _ if wanted.matches('&').count() != given.matches('&').count() => Some("References"),
            "char" => Some("Characters and bytes"),
            list if list.starts_with("Vec<") => Some("Lists and iterators"),
            _ => None,
        };
    };
    let has = |names: &[&str]| names.contains(&a) || names.contains(&b);
    let has_list = has(&["Vec", "[", "VecDeque", "HashSet"]);
    let has_text = has(&["String", "str"]);
    let is_number = |part| INTEGERS.contains(&part) || ["f32", "f64", "float"].contains(&part);
    let has_letters = [wanted, given].iter().any(|it| it.contains("<char>") || it.contains("u8"));
    let rows = [
        (wanted == "bool", "Conditions"),
        (wanted == "()" || given == "()", "Semicolons and return values"),
        (is_about_trees && has(&["Option", "Rc", "Ref", "RefCell"]), "Trees"),
        (has(&["Option"]), "Option"),
        (has(&["("]), "Tuples"),
        (has_list && has_text && has_letters, "The letters of a String"),
        (wanted.starts_with('&') && words.contains("borrowing here"), "References"),
        (has_list, "Lists and iterators"),
        (has(&["char"]) || (has_text && has(&["u8"])), "Characters and bytes"),
        (has_text, "String and str"),
        (has(&["bool"]), "Conditions"),
        (is_number(a) && is_number(b), "Integer types"),
    ];
    rows.into_iter().find(|&(fits, _)| fits).map(|(_, heading)| heading)
}

fn two_types(line: &str) -> Option<(&str, &str)> {
    let line = line.split_once("]: ").map_or(line, |(_, heading)| heading);
    let quoted: Vec<_> = line.split('`').skip(1).step_by(2).collect();
    match quoted[..] {
        [_, index] if line.contains("]` cannot be indexed by") => Some(("usize", index)),
        [one, other] if STARTS.iter().any(|start| line.starts_with(start)) => Some((one, other)),
        // A set or a map was asked for a key of another type.
        [bound] => bound.strip_suffix('>')?.split_once(": Borrow<"),
        _ => None,
    }
}

/// The names and opening brackets in a type, without its references.
fn parts(rust_type: &str) -> impl Iterator<Item = &str> {
    let pieces = rust_type.split_inclusive(|c| !is_in_name(c));
    let parts = pieces.map(|piece| piece.trim_matches(|c| !is_in_name(c) && c != '(' && c != '['));
    parts.filter(|part| !["", "mut"].contains(part))
}

/// The compiler writes `_` and `integer` for types that it has not yet settled.
fn agree(a: &str, b: &str) -> bool {
    let are_integers = INTEGERS.contains(&a) && INTEGERS.contains(&b);
    a == b || a == "_" || b == "_" || (are_integers && [a, b].contains(&"integer"))
}
