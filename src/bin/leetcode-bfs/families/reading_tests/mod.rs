//! Tests of the whole way from bytes to cases: `input`, and then each family's `read`.

mod forms;
mod notes;
mod properties;
mod refusals;

use super::boards::Boards;
use super::ladders::Ladders;
use super::Family;

// Reading does not look at the limits.
const DIGITS: &dyn Family = &Boards {
    open: '1',
    closed: '0',
    max_side: 1,
    look_alikes: &[('O', "the letter O, not the digit zero")],
    other_problems: &[("XO", 130)],
};
const LETTERS: &dyn Family = &Boards {
    open: 'O',
    closed: 'X',
    max_side: 1,
    look_alikes: &[('0', "the digit zero, not the letter O")],
    other_problems: &[("10", 200)],
};
const WORDS: &dyn Family = &Ladders { max_words: 1, max_letters: 1 };

#[derive(Debug)]
struct Reading {
    /// Each case as its rows or words with spaces between them, and ` | ` between the cases.
    cases: String,
    notes: Vec<String>,
}

fn read(family: &'static dyn Family, bytes: impl AsRef<[u8]>) -> Result<Reading, String> {
    let (cases, notes) = family.parse(bytes.as_ref().to_vec())?;
    let cases: Vec<_> = cases.iter().map(|case| strings(case).join(" ")).collect();
    Ok(Reading { cases: cases.join(" | "), notes })
}

fn strings(case: &crate::value::Case) -> Vec<String> {
    let (list, ends) = case.split_last().unwrap();
    ends.iter().map(|end| end.as_str().to_owned()).chain(super::strings(list)).collect()
}
