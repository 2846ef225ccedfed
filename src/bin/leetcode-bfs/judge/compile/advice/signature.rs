//! The function that the judge calls is missing, hidden, or has another signature.

use crate::judge::compile::item::{is_in_name, only_code};
use crate::judge::compile::Compiled;
use crate::output::text::{hang, wrap};
use crate::problems::Problem;

pub fn advice(problem: &Problem, compiled: &Compiled) -> String {
    let source = &compiled.source;
    let name = problem.statement.signature.function;
    let wanted = problem.statement.signature.text;
    let code = only_code(&source.in_place());
    let mut holders = source.items();
    holders.retain(|item| function_in(&code[item.range.clone()], name).is_some());

    if !holders.is_empty() && holders.iter().all(|item| item.is("mod")) {
        return wrap(
            "`impl Solution` must be at the top level of the file, not inside a `mod`. Move out \
            the one that you mean, or judge each in a file of its own.",
        );
    }
    let call_fails = compiled.errors().any(|error| error.is_about_glue);
    // The judge calls the one in `impl Solution`, or else a free function.
    let method = holders.iter().find(|item| item.is("impl Solution"));
    let free_function = holders.iter().find(|item| item.is(&format!("fn {name}")));
    let Some(item) = method.or(free_function) else {
        if !call_fails {
            return String::new();
        }
        return format!(
            "The judge needs this function in `impl Solution`:\n{}",
            hang("  ", wanted)
        );
    };

    let start = item.range.start + function_in(&code[item.range.clone()], name).unwrap_or_default();
    let theirs = signature_at(&code[start..]);
    // A function that takes `&` for `&mut` can be called, and fails only where it writes.
    let cannot_write = wanted.contains("&mut") && !theirs.contains("mut ");
    if !call_fails && !cannot_write {
        return String::new();
    }
    comparison(&format!("{}:{}", source.name, source.line_at(start)), &theirs, wanted)
}

/// Where `fn NAME` starts.
fn function_in(code: &str, name: &str) -> Option<usize> {
    let start = format!("fn {name}");
    let mut places = code.match_indices(&start).map(|(at, _)| at);
    places.find(|at| !code[at + start.len()..].starts_with(is_in_name))
}

/// On one line, though it may be written with a line for each parameter.
fn signature_at(code: &str) -> String {
    let written = code.split('{').next().unwrap_or_default();
    let words: Vec<_> = written.split_whitespace().collect();
    words.join(" ").replace("( ", "(").replace(", )", ")")
}

fn comparison(place: &str, theirs: &str, wanted: &str) -> String {
    let mut sentences = format!("The function at {place} does not have LeetCode's signature.");
    if theirs.contains("->") && !wanted.contains("->") {
        sentences += " It must return nothing, and change its argument in place.";
    }
    let wanted = wanted.trim_start_matches("pub ");
    wrap(&sentences) + &hang("  Yours:      ", theirs) + &hang("  LeetCode's: ", wanted)
}
