//! What to change in a file that does not compile, where the compiler cannot know.

use std::collections::BTreeSet;

use super::scan::is_in_name;
use super::Library;
use crate::output::text::{clip, wrap};
use crate::problems::Problem;

const LEETCODES_CRATES: [&str; 3] = ["rand", "regex", "itertools"];
const MOST_LINES: usize = 5;

pub fn own_allocator() -> String {
    wrap("Remove the `#[global_allocator]`: the judge brings the allocator, to count memory.")
}

/// A paragraph for each kind of trouble.
pub fn on(problem: &Problem, library: &Library) -> String {
    let source = &library.source;
    let mut text = String::new();
    let mut advise = |advice: &str, applies: &dyn Fn(&str, &str) -> bool| {
        let mut lines = BTreeSet::new();
        for error in library.errors() {
            let Some(number) = error.line else { continue };
            let code = source.text.lines().nth(number - 1).unwrap_or_default().trim();
            if applies(error.heading(), code) {
                lines.insert((number, code));
            }
        }
        if !lines.is_empty() {
            text += &wrap(advice);
        }
        for (number, code) in lines.into_iter().take(MOST_LINES) {
            text += &format!("  {}:{number}: {}\n", source.name, clip(code, 60));
        }
    };

    let is_unresolved = |error: &str| {
        let signs = ["unresolved", "failed to resolve", "cannot find", "can't find", "too many"];
        signs.iter().any(|sign| error.contains(sign))
    };
    for name in LEETCODES_CRATES {
        let advice = format!(
            "LeetCode has the crate `{name}`, but this judge has only std. Do without it here:"
        );
        advise(&advice, &|error, code| {
            let is_named = code.split(|c| !is_in_name(c)).any(|word| word == name);
            is_named && error.contains(&format!("`{name}`"))
        });
    }
    let advice = "The judge compiles this one file alone, and these lines reach outside it. Write \
        a plain `impl Solution`, and copy in whatever else they need:";
    advise(advice, &|error, code| {
        is_unresolved(error) && (code.contains("super::") || code.contains("crate::"))
    });
    let advice = "An attempt is one file, and these lines need another. Copy its contents in:";
    advise(advice, &|error, _| error.contains("E0583") || error.contains("couldn't read"));

    let function = format!("fn {}(", problem.statement.function);
    let holders: Vec<_> =
        source.items().into_iter().filter(|it| it.code.contains(&function)).collect();
    if !holders.is_empty() && holders.iter().all(|item| item.is("mod")) {
        text += &wrap(
            "`impl Solution` must be at the top level of the file, not inside a `mod`. Move out \
            the one that you mean, or judge each in a file of its own.",
        );
    } else if library.errors().any(|error| error.is_about_glue) {
        let signature = problem.statement.signature;
        text += &format!("The judge needs this function in `impl Solution`:\n  {signature}\n");
    }
    if source.is_cut_to_markers {
        text += "Only what lies between the `@lc code` markers is compiled.\n";
    }
    text
}
