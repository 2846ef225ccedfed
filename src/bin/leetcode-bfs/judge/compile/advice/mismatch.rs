//! Boils two long types that do not go together down to the place where they part.

use crate::judge::compile::item::is_in_name;

/// A line that starts with one of these, after any code, names two such types.
const STARTS: [&str; 6] = [
    "expected ",
    "can't compare",
    "cannot add",
    "cannot subtract",
    "cannot multiply",
    "cannot div",
];

/// For `Vec<(usize, bool)>` and `Vec<(i32, bool)>`, the line `<usize/i32>`. If only references
/// set them apart, it is `<&/>` for one too few and `</&>` for one too many.
pub fn difference(words: &str) -> Option<String> {
    let (wanted, given) = words.lines().find_map(two_types)?;
    if let Some((a, b)) = parts(wanted).zip(parts(given)).find(|&(a, b)| !agree(a, b)) {
        return Some(format!("<{a}/{b}>"));
    }
    let [wanted, given] = [wanted, given].map(|it| it.matches('&').count());
    (wanted != given).then(|| if wanted > given { "<&/>" } else { "</&>" }.to_owned())
}

fn two_types(line: &str) -> Option<(&str, &str)> {
    let line = line.split_once("]: ").map_or(line, |(_, heading)| heading);
    let quoted: Vec<_> = line.split('`').skip(1).step_by(2).collect();
    match quoted[..] {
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
    let is_integer = |name| ["i32", "i64", "isize", "u8", "u32", "u64", "usize"].contains(&name);
    let may_be = |open, settled| open == "_" || (open == "integer" && is_integer(settled));
    a == b || may_be(a, b) || may_be(b, a)
}
