//! Tests of the whole way from bytes to cases: `input`, and then each domain's check.

mod code;
mod forms;
mod numbers;
mod properties;
mod refusals;

use crate::value::{Case, Value};

/// A problem's number. There is one here for each kind of signature.
type Problem = u32;
const DIGITS: Problem = 200;
const LETTERS: Problem = 130;
const ORANGES: Problem = 994;
const BUDGET: Problem = 1293;
const WORDS: Problem = 127;
const TREE: Problem = 102;
const COURSES: Problem = 207;
const LOCK: Problem = 752;

thread_local! {
    static ALL: Vec<super::Problem> = super::all();
}

#[derive(Debug)]
struct Reading {
    /// Each case as its rows or words with spaces between them, and ` | ` between the cases.
    cases: String,
    /// Each case in LeetCode's syntax, with spaces between the arguments, and ` | ` likewise.
    exact: String,
    notes: Vec<String>,
}

fn read(problem: Problem, bytes: impl AsRef<[u8]>) -> Result<Reading, String> {
    let (cases, notes) = ALL.with(|all| {
        all.iter().find(|it| it.number == problem).unwrap().read(bytes.as_ref().to_vec())
    })?;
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
