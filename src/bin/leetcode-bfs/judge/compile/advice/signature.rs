//! The function that the judge calls is missing, hidden, or has another signature.

use crate::judge::compile::item::{only_code, Item};
use crate::judge::compile::{Compiled, Source};
use crate::output::text::{hang, wrap};
use crate::problems::Signature;

const MOST_FUNCTIONS: usize = 6;

pub fn advice(wanted: &Signature, compiled: &Compiled) -> String {
    let source = &compiled.source;
    let call_fails = compiled.errors().any(|error| error.is_about_glue);
    let is_wanted = |item: &Item| item.function_name() == Some(wanted.function);
    // The judge calls the one in `impl Solution`, or else a free function.
    let mut callable = source.members_of("impl Solution").into_iter().chain(source.items());
    let Some(function) = callable.find(is_wanted) else {
        return if call_fails { missing(wanted, source) } else { String::new() };
    };
    let (line, theirs) = signature_of(&function, source);
    // A function that takes `&` for `&mut` can be called, and fails only where it writes.
    let cannot_write = wanted.text.contains("&mut") && !theirs.contains("mut ");
    if !call_fails && !cannot_write {
        return String::new();
    }
    let mut sentences =
        format!("The function at {}:{line} does not have LeetCode's signature.", source.name);
    if theirs.contains("->") && wanted.returns.is_none() {
        sentences += " It must return nothing, and change its argument in place.";
    }
    let wanted = wanted.text.trim_start_matches("pub ");
    wrap(&sentences) + &hang("  Yours:      ", &theirs) + &hang("  LeetCode's: ", wanted)
}

fn missing(wanted: &Signature, source: &Source) -> String {
    let start = format!("fn {}(", wanted.function);
    if source.items().iter().any(|item| item.is("mod") && item.code.contains(&start)) {
        return wrap(
            "`impl Solution` must be at the top level of the file, not inside a `mod`. Move out \
            the one that you mean, or judge each in a file of its own.",
        );
    }
    let mut list = String::new();
    let mut functions = source.members_of("impl");
    functions.extend(source.items());
    functions.retain(|item| item.function_name().is_some());
    for function in functions.iter().take(MOST_FUNCTIONS) {
        let (line, signature) = signature_of(function, source);
        list += &hang(&format!("  {}:{line}: ", source.name), &signature);
    }
    let heading = if list.is_empty() { "" } else { "The file has:\n" };
    let wanted = hang("  ", wanted.text);
    format!("The judge needs this function in `impl Solution`:\n{wanted}{heading}{list}")
}

/// Where it starts, and its text on one line, though it may have a line for each parameter.
fn signature_of(function: &Item, source: &Source) -> (usize, String) {
    let code = only_code(&source.text[function.range.clone()]);
    let start = code.find("fn ").unwrap_or_default();
    let written = code[start..].split('{').next().unwrap_or_default();
    let words: Vec<_> = written.split_whitespace().collect();
    let signature = words.join(" ").replace("( ", "(").replace(", )", ")");
    (source.line_at(function.range.start + start), signature)
}
