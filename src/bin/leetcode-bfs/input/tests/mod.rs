//! Tests of the whole way from bytes to cases, on stand-ins for the problems.

mod forms;
mod notes;
mod numbers;
mod problems;
mod properties;
mod refusals;

use crate::value::{Case, Value};
use problems::{Problem, BUDGET, COURSES, DIGITS, LETTERS, LOCK, ORANGES, TREE, WORDS};

#[derive(Debug)]
struct Reading {
    /// Each case as its rows or words with spaces between them, and ` | ` between the cases.
    cases: String,
    /// Each case in LeetCode's syntax, with spaces between the arguments, and ` | ` likewise.
    exact: String,
    notes: Vec<String>,
}

fn read(problem: &Problem, bytes: impl AsRef<[u8]>) -> Result<Reading, String> {
    let (cases, notes) = super::read(bytes.as_ref().to_vec(), &problem.syntax(), &problem.check)?;
    let show = |parts: &dyn Fn(&Case) -> Vec<String>| {
        cases.iter().map(|case| parts(case).join(" ")).collect::<Vec<_>>().join(" | ")
    };
    let exact = show(&|case| case.iter().map(Value::to_string).collect());
    Ok(Reading { cases: show(&|case| case.iter().flat_map(strings).collect()), exact, notes })
}

/// A word itself, or the rows or the words of a list.
fn strings(argument: &Value) -> Vec<String> {
    match argument {
        Value::Text(word) => vec![word.to_string()],
        list => list.items().iter().map(|item| item.as_str().to_owned()).collect(),
    }
}
