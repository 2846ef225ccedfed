//! Finds the section of `problems/rust.md` for an error, from the compiler's own words.
//!
//! A section starts with one sentence, which is the advice. It states a rule of Rust, so it is true
//! whatever caused the error.

use super::item::{only_code, Item};
use super::message::Message;
use super::mismatch;

const PAGE: &str = include_str!("../../../../../problems/rust.md");
const FROM_PYTHON: &str = "From Python to Rust";
const CLOSURES: &str = "Closures and inner functions";
const OUTLIVES: &str = "A borrow that outlives its value";
const BORROWED: &str = "Changing what is borrowed";
const LETTERS: &str = "The letters of a String";
const QUEUES: &str = "Queues and sets";
pub const ONE_FILE: &str = "One file";

/// A section's heading, and phrases that lead to it. A `*` in a phrase stands for any text.
type Row = (&'static str, &'static [&'static str]);

/// The first row that fits an error counts.
const ROWS: &[Row] = &[
    ("TreeNode", &["named `clone` found*TreeNode", "named `default` found*`TreeNode`"]),
    ("Calling your own function", &["on `Self`", "[E0424]", "associated function, not a method"]),
    (CLOSURES, &["[E0434]"]),
    (OUTLIVES, &["[E0597]", "[E0716]", "[E0515]", "[E0106]", "[E0621]", "may not live long"]),
    (BORROWED, &["[E0499]", "[E0500]", "[E0501]", "[E0502]", "[E0503]", "[E0505]", "[E0506]"]),
    ("Conditions", &["operator `!` to type"]),
    ("Trees", &["dereference of `Ref<", "type `Rc<*`Copy`", "type `Option<Rc<*`Copy`"]),
    ("Trees", &["field `val` *TreeNode", "field `left` *TreeNode", "field `right` *TreeNode"]),
    ("Trees", &["named `borrow*TreeNode", "TreeNode*field, not a method"]),
    ("Moves", &["[E0382]", "[E0507]", "[E0508]"]),
    ("Your own types", &["consider annotating*derive"]),
    ("Maps and entry", &["index of `HashMap", "enum `*map::Entry", "`contains` found*`HashMap"]),
    ("References", &["already a mutable borrow", "removing `&mut`", "[E0614]", "to type `&mut "]),
    ("References", &["elements of type `&", "casting `&"]),
    ("Changing through a reference", &["a `&` reference", "differ in mutability"]),
    ("Variables and mut", &["[E0384]", "[E0381]", "not declared as mutable", "a different scope"]),
    ("Semicolons and return values", &["[E0317]", "[E0069]", "found for unit type"]),
    ("Stepping to a neighbour", &["negative integers", "size: Neg", "cannot be negated"]),
    ("Stepping to a neighbour", &["`abs` found for type `u"]),
    ("Characters and bytes", &["one codepoint", "[E0604]", "`Step` is not*for `&str`"]),
    ("Characters and bytes", &["`parse` found for type `char`"]),
    (
        LETTERS,
        &["`str` cannot be indexed", "`String` cannot be indexed", "`Chars", "method `chars`"],
    ),
    (LETTERS, &["calling `.chars()`", "FromUtf8Error", "`String: From<*Vec<"]),
    (LETTERS, &["`join` exists*<char>", "<char>: ToString`", "<Chars<*: ToString`"]),
    ("String and str", &["values of type `str`"]),
    ("Option", &["exists on the type", "value of type `Option<", "on type `Option<"]),
    ("Option", &["`None` not covered", "the `?` operator"]),
    (QUEUES, &["expected `&mut Vec*arguments to this method", "expected `usize`, found `&String`"]),
    (QUEUES, &["named `push_back`", "named `pop_front`", "`pop` found*`VecDeque"]),
    (QUEUES, &["[E0368]*to type `HashSet<"]),
    (QUEUES, &["`push` found for struct `VecDeque", "`push` found for struct `HashSet"]),
    (QUEUES, &["`add` found*`HashSet", "bound `HashSet<*: From<", "bound `VecDeque<*: From<"]),
    (
        "Tuples",
        &["a tuple with", "value of type `(", ")` is not an iterator", "[E0023]", "[E0529]"],
    ),
    ("Tuples", &["no field `0`", "no field `1`"]),
    ("Lists and iterators", &["[E0435]", "[E0608]", "is not an iterator", "found for array"]),
    ("Lists and iterators", &["surround the range", "`Vec<*implement `std::fmt::Display"]),
    ("Integer types", &["ambiguous numeric type", "start of generic arguments"]),
    ("Arguments", &["[E0061]", "[E0057]", "[E0615]", "call it with parentheses"]),
    ("Naming a type", &["type annotations needed", "missing type for", "missing generics"]),
    (FROM_PYTHON, &["value `True`", "value `False`", "value `pass`", "value `inf`"]),
    (FROM_PYTHON, &["find type `int`", "find type `float`", "find type `List`", "value `null`"]),
    ("Syntax", &["not a logical operator", "be chained", "increment operator", "prefix `f`"]),
    ("Syntax", &["found keyword `for`", "error: non-item"]),
];

/// These count only if the compiler does not take a name for a misspelling.
const UNLESS_MISSPELT: &[Row] = &[
    ("Option", &["found for enum `Option"]),
    ("Variables and mut", &["introduce a new binding"]),
    ("Imports", &["type `*consider importing", "module *consider importing", "import `std::"]),
    ("Imports", &["find*`Reverse`"]),
    (ONE_FILE, &["unresolved import", "[E0583]", "[E0463]", "couldn't read", "the crate root"]),
    (ONE_FILE, &["`super` keywords", "[E0433]*`rand`", "[E0433]*`regex`", "[E0433]*`itertools`"]),
    ("Syntax", &["error: expected", "error: unexpected `"]),
];
const MISSPELT: [&str; 3] = ["similar name", "similar path", "in `std`"];

/// The heading of the section. `file` is the text that was compiled.
pub fn heading_for(error: &Message, file: &str) -> Option<&'static str> {
    let words = error.own_words();
    let first_in = |rows: &[Row]| {
        let row = rows.iter().find(|(_, phrases)| phrases.iter().any(|it| says(&words, it)));
        row.map(|&(heading, _)| heading)
    };
    if is_in_own_closure(error, file) {
        return Some(CLOSURES);
    }
    if let Some(heading) = first_in(ROWS).or_else(|| mismatch::heading_for(&words)) {
        return Some(heading);
    }
    if lacks_pythons_function(error) {
        return Some(FROM_PYTHON);
    }
    if MISSPELT.iter().any(|phrase| words.contains(phrase)) {
        return None;
    }
    first_in(UNLESS_MISSPELT)
}

/// The lines under a heading. The first is the advice.
pub fn lines_under(heading: &str) -> impl Iterator<Item = &'static str> {
    let (_, rest) = PAGE.split_once(&format!("\n## {heading}\n\n")).expect("the page has it");
    rest.lines().take_while(|line| !line.starts_with("## "))
}

fn says(words: &str, phrase: &str) -> bool {
    phrase.split('*').try_fold(words, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

/// The name in backticks after `start`.
fn name_after<'e>(start: &str, error: &'e Message) -> Option<&'e str> {
    error.heading().split_once(start)?.1.split('`').nth(1)
}

/// Whether the Python column of the page's table calls a function or a method that is not found.
fn lacks_pythons_function(error: &Message) -> bool {
    let method = name_after("no method named", error);
    let function =
        name_after("cannot find function", error).or(name_after("expected function, found", error));
    let Some(name) = method.or(function) else { return false };
    let column: String = lines_under(FROM_PYTHON).filter_map(|row| row.split('|').nth(1)).collect();
    let before = if method.is_some() { "." } else { "`" };
    column.contains(&format!("{before}{name}("))
}

/// Whether a function that is not found is called inside the `let` of a closure of that name.
fn is_in_own_closure(error: &Message, file: &str) -> bool {
    let Some((name, line)) = name_after("cannot find function", error).zip(error.line) else {
        return false;
    };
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
