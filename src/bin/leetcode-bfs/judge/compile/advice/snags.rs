//! The mistakes in Rust that these problems invite. Each has a section in `problems/rust.md`.

use crate::judge::compile::item::{only_code, without_needless_spaces};
use crate::judge::compile::message::Message;
use crate::judge::compile::{Compiled, Source};
use crate::output::text::wrap;

/// More would push the compiler's own words off the first screen.
const MOST_SNAGS: usize = 3;

struct Snag {
    /// Of its section.
    anchor: &'static str,
    advice: &'static str,
    /// Given an error, the line that it points at, and the whole file.
    is_behind: fn(&Message, &str, &Source) -> bool,
}

/// An error counts for the first row that fits it.
const SNAGS: &[Snag] = &[
    Snag {
        anchor: "stepping-to-a-neighbour",
        advice:
            "An index is a `usize`, which cannot be negative and does not mix with `i32`. Keep \
            every index a `usize`, step back with `r.wrapping_sub(1)`, and let the one test `r < \
            rows` guard both edges.",
        is_behind: |error, _, _| mixes_signed_and_usize(error),
    },
    Snag {
        anchor: "a-closure-that-calls-itself",
        advice: "A closure cannot call itself, and an inner `fn` cannot see the variables outside \
            it. Write a `fn`, and pass it all that it needs as arguments.",
        is_behind: |error, _, file| error.says_any(&["[E0434]"]) || calls_a_closure(error, file),
    },
    Snag {
        anchor: "vec-as-a-queue-or-a-visited-set",
        advice: "A `Vec` has `push` and `pop`, which work at its end. For a queue, use a \
            `VecDeque`, with `push_back` and `pop_front`; for what has been visited, use a \
            `HashSet`.",
        is_behind: |error, code, _| {
            let is_on_a_list = error.heading().contains("Vec");
            let has_wrong_arguments = error.says_any(&["[E0061]", "[E0308]"]);
            (is_on_a_list && lacks_method(error, QUEUE_METHODS))
                || (has_wrong_arguments && has_any(code, &[".pop(0)", ".append("]))
                || (error.says_any(&["expected `usize`, found `&"]) && code.contains(".remove("))
                || (error.says_any(&["[E0061]"]) && code.contains(".insert("))
        },
    },
    Snag {
        anchor: "looking-up-and-removing-in-a-set",
        advice: "`insert` takes a value, but a look-up only borrows one, with exactly one `&`: \
            `set.insert(word)`, `set.contains(&word)` and `set.remove(&word)`. For a set of \
            `&str`, pass `word.as_str()`.",
        is_behind: |error, code, _| {
            let looks_up = has_any(code, &[".contains(", ".contains_key(", ".remove(", ".get("]);
            let is_on_a_set = error.heading().contains("HashSet");
            // A `Result` that was not unwrapped is the next row's mistake.
            if error.says_any(&["FromUtf8Error"]) {
                return false;
            }
            error.says_any(&[": Borrow<", "found keyword `in`", "found `not`"])
                || (code.contains(".insert(&") && error.says_any(&["[E0308]"]))
                || (looks_up && error.says_any(&["expected `&"]))
                || (is_on_a_set && lacks_method(error, &["add", "discard", "has", "push"]))
        },
    },
    Snag {
        anchor: "changing-one-letter-of-a-string",
        advice: "You cannot read or change a letter of a `String` by its index, or add its \
            slices. Work on its bytes: `let mut bytes = word.clone().into_bytes();`, then \
            `bytes[i] = b'a';`, and `String::from_utf8(bytes).unwrap()` to turn them back.",
        is_behind: |error, code, _| {
            let writes_to_a_loan = error.says_any(&["[E0594]"]);
            error.says_any(STRING_ERRORS)
                || (writes_to_a_loan && error.says_any(&["as_bytes()", "[u8]"]))
                || (error.says_any(&["[E0070]"]) && code.contains(".chars()"))
        },
    },
    Snag {
        anchor: "changing-a-grid-while-looping-over-it",
        advice: "You cannot change a grid, a list or a set while something else borrows it, such \
            as a loop, a closure or a `len()` in the same statement. Loop over indexes, as in \
            `for r in 0..grid.len()`, and put what you read in a `let` first.",
        is_behind: |error, _, _| {
            let is_borrowed = error.says_any(&["[E0499]", "[E0501]", "[E0502]", "[E0506]"]);
            is_borrowed || error.says_any(&["this iterator yields `&`"])
        },
    },
    Snag {
        anchor: "lending-a-grid-or-a-list",
        advice: "Passing a value, or looping over it, gives it away: lend it instead, as `&grid` \
            to read or `&mut grid` to change, and pass on a loan as it is. Clone only what you \
            must keep twice, such as a word, since cloning a grid or a list at each step is too \
            slow.",
        is_behind: |error, _, _| {
            let wants_a_loan =
                error.says_any(&["expected `&mut ", "expected `&Vec<", "expected `&["]);
            error.says_any(&["[E0382]", "[E0505]", "[E0507]"])
                || error.says_any(&["is behind a `&` reference", "differ in mutability"])
                || error.says_any(&["try removing `&mut` here", "is already a mutable borrow"])
                || (error.says_any(&["expected `Vec<"]) && error.says_any(&["found `&mut Vec<"]))
                || (wants_a_loan && error.says_any(&["borrowing here"]))
        },
    },
];

/// What a queue or a set is asked in other languages, or as another type.
const QUEUE_METHODS: &[&str] = &[
    "pop_front",
    "push_back",
    "popleft",
    "pop_left",
    "pop",
    "push",
    "poll",
    "offer",
    "shift",
    "dequeue",
    "enqueue",
    "add",
];

const STRING_ERRORS: &[&str] = &[
    "`str` cannot be indexed by",
    "`String` cannot be indexed by",
    "cannot index into a value of type `Chars",
    "` to `str`",
    "` to `&str`",
    "values of type `str` cannot be known",
    "expected `&str`, found `char`",
    "expected `&str`, found `str`",
    "expected `u8`, found `char`",
    "FromUtf8Error",
    "String` is not an iterator",
    "`&str` is not an iterator",
];

/// For each kind of snag, its advice, the first line that has it, and its section.
pub fn advice(compiled: &Compiled) -> String {
    let source = &compiled.source;
    let mut found: Vec<(&Snag, usize)> = Vec::new();
    for error in compiled.errors() {
        let Some(line) = error.line else { continue };
        let is_behind = |snag: &&Snag| (snag.is_behind)(error, source.line(line), source);
        let Some(snag) = SNAGS.iter().find(is_behind) else { continue };
        if found.iter().all(|(earlier, _)| earlier.anchor != snag.anchor) {
            found.push((snag, line));
        }
    }
    let mut text = String::new();
    for (snag, line) in found.into_iter().take(MOST_SNAGS) {
        text += &wrap(snag.advice);
        text += &source.quote(line);
        text += &format!("  See problems/rust.md#{}\n", snag.anchor);
    }
    text
}

fn mixes_signed_and_usize(error: &Message) -> bool {
    // A count of the wrong type that is returned is no step.
    if error.says_any(&["because of return type"]) {
        return false;
    }
    let mixes = |signed: &&str| {
        error.says_any(&[
            &format!("]` cannot be indexed by `{signed}`"),
            &format!("expected `usize`, found `{signed}`"),
            &format!("expected `{signed}`, found `usize`"),
            &format!("{signed}` to `usize`"),
            &format!("usize` to `{signed}`"),
            &format!("expected `(usize, usize)`, found `({signed}, {signed})`"),
            &format!("expected `({signed}, {signed})`, found `(usize, usize)`"),
        ])
    };
    error.says_any(&["usize: Neg", "operator `-` to type `usize`"])
        || error.says_any(&["negative integers cannot be used to index", "`wrapping_sub` on ambig"])
        || ["i8", "i16", "i32", "i64", "isize"].iter().any(mixes)
}

/// Whether a function that is not found is a closure in the file, and so is not just misspelt.
fn calls_a_closure(error: &Message, source: &Source) -> bool {
    let Some((_, rest)) = error.heading().split_once("cannot find function `") else {
        return false;
    };
    let name = rest.split('`').next().unwrap_or_default();
    let code = without_needless_spaces(&only_code(&source.text));
    let code = code.replace("let mut ", "let ").replace("=move|", "=|");
    code.contains(&format!("let {name}=|"))
}

fn lacks_method(error: &Message, names: &[&str]) -> bool {
    names.iter().any(|name| error.heading().contains(&format!("no method named `{name}`")))
}

fn has_any(code: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| code.contains(part))
}
