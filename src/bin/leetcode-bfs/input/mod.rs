//! Reads cases from text, the way people paste them. It knows a problem only by its [`Syntax`].
//!
//! 1. [`decode`]: bytes to text with plain punctuation and line ends.
//! 2. [`lex`]: text to words and brackets. Quotes, separators and markup become flags, or vanish.
//! 3. [`labels`], [`sections`] and [`comments`]: keep the inputs, and drop outputs, prints and remarks.
//! 4. [`parser`]: tokens to named and nested lists, without the [`code`] and other [`lines`]
//!    around them.
//! 5. [`arguments`]: share those out among the parameters, a case at a time.
//! 6. [`values`], with [`grid`]: make a value of each argument, by its [`Form`].
//!
//! No step guesses in silence: what is unclear is a [`Fault`], or is read with one of the
//! [`Notes`]. Tokens are slices of the one text, which is how a message gets its line and column.
//! The tests are in `problems/reading_tests`.

mod arguments;
mod code;
mod comments;
pub mod decode;
mod fault;
mod grid;
mod labels;
mod lex;
mod lines;
mod node;
mod notes;
mod parser;
mod phrases;
mod sections;
mod syntax;
mod token;
mod values;

use crate::value::{Case, Value};
use fault::{fault, Fault, Parsed};
use notes::Notes;
pub use syntax::{Form, Parameter, Syntax};

/// Why a case of the right form cannot be solved.
pub struct Refusal {
    /// The argument's index, then indexes into its lists, then perhaps that of a word's letter.
    pub path: Vec<usize>,
    pub cause: String,
}

/// At least one case and the notes on how the text was read, or the place and cause of a fault.
/// The reader checks only the form of a case, and `check` says what its values may be.
pub fn read(
    bytes: Vec<u8>,
    syntax: &Syntax,
    check: &dyn Fn(&Case) -> Result<(), Refusal>,
) -> Result<(Vec<Case>, Vec<String>), String> {
    let text = decode::plain_text(&bytes)?;
    // A large input needs this memory for its tokens.
    drop(bytes);
    let with_place = |fault: &Fault| {
        let offset = fault.address - text.as_ptr() as usize;
        format!("{}: {}", decode::place_after(&text[..offset]), fault.message)
    };
    let mut notes = Notes::default();
    let cases = cases_in(&text, syntax, check, &mut notes).map_err(|fault| with_place(&fault))?;
    if cases.is_empty() {
        return Err(format!("the input is empty. For example, try: {}", syntax.sample));
    }
    Ok((cases, notes.in_order().map(with_place).collect()))
}

fn cases_in(
    text: &str,
    syntax: &Syntax,
    check: &dyn Fn(&Case) -> Result<(), Refusal>,
    notes: &mut Notes,
) -> Parsed<Vec<Case>> {
    let mut cases = Vec::new();
    let mut numbers_in_text = 0;
    let tokens = lex::tokens(text, syntax, notes)?;
    let sections = labels::sections(&tokens, syntax)?;
    for input in sections::inputs(&sections, syntax, notes)? {
        let input = comments::without_remarks(input, syntax)?;
        let nodes = parser::nodes(&input, syntax, notes)?;
        arguments::for_each_case(&nodes, syntax, notes, &mut |arguments| {
            let mut case = values::case(arguments, syntax, &mut numbers_in_text)?;
            if let Err(Refusal { path, cause }) = check(&case) {
                let (&index, path) = path.split_first().unwrap_or((&0, &[]));
                let form = syntax.parameters[index].form;
                return fault(values::place(arguments[index], form, path, syntax), cause);
            }
            case.iter_mut().for_each(drop_trailing_nulls);
            cases.push(case);
            Ok(())
        })?;
    }
    Ok(cases)
}

fn drop_trailing_nulls(argument: &mut Value) {
    let Value::List(items) = argument else { return };
    while items.last() == Some(&Value::Null) {
        items.pop();
    }
}
