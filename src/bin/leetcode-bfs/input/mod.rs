//! Reads cases from text, the way people paste them. It knows a problem only by its [`Syntax`].
//!
//! Every token is data, belongs to a listed form that cannot change data, or lies in a part that is
//! certainly no data. Anything else is refused.
//!
//! 1. [`decode`]: bytes to text with plain punctuation and line ends.
//! 2. [`lex`], with [`margin`]: text to tokens, without markup.
//! 3. [`comments`]: keep either the comments or the rest.
//! 4. [`parser`], with [`labels`] and [`forms`]: tokens to named and nested lists.
//! 5. [`arguments`]: share those out among the parameters, a case at a time.
//! 6. [`values`], with [`grid`] and [`sizes`]: make a value of each argument, by its [`Form`].
//!
//! Tokens are slices of the one text, which is how a message gets its line and column. The tests
//! are in `problems/reading_tests`.

mod arguments;
mod comments;
pub mod decode;
mod fault;
mod forms;
mod grid;
mod labels;
mod lex;
mod margin;
mod node;
mod parser;
mod pattern;
mod sizes;
mod syntax;
mod token;
mod values;

use crate::value::Case;
use fault::{address, fault, Fault, Parsed};
use node::Node;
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
    check: &mut dyn FnMut(&Case) -> Result<(), Refusal>,
) -> Result<(Vec<Case>, Vec<String>), String> {
    let text = decode::plain_text(&bytes)?;
    // A large input needs this memory for its tokens.
    drop(bytes);
    let with_place = |fault: &Fault| {
        let offset = fault.address - address(&text);
        format!("{}: {}", decode::place_after(&text[..offset]), fault.message)
    };
    let mut notes = Vec::new();
    let cases = cases_in(&text, syntax, check, &mut notes).map_err(|fault| with_place(&fault))?;
    if cases.is_empty() {
        return Err(format!(
            "the input is empty, or holds no case. For example, try: {}",
            syntax.sample
        ));
    }
    Ok((cases, notes.iter().map(with_place).collect()))
}

fn cases_in(
    text: &str,
    syntax: &Syntax,
    check: &mut dyn FnMut(&Case) -> Result<(), Refusal>,
    notes: &mut Vec<Fault>,
) -> Parsed<Vec<Case>> {
    let mut tokens = lex::tokens(text, syntax)?;
    comments::keep_one_side(&mut tokens, syntax)?;
    let (nodes, sizes) = parser::nodes(&tokens, syntax, notes)?;
    let mut sizes = &sizes[..];
    let mut cases = Vec::new();
    let mut numbers_in_text = 0;
    for input in nodes.split(|node| matches!(node, Node::End(_))) {
        arguments::for_each_case(input, syntax, notes, &mut |arguments| {
            let case = values::case(arguments, syntax, &mut numbers_in_text)?;
            if let Err(Refusal { path, cause }) = check(&case) {
                let (&index, path) = path.split_first().unwrap_or((&0, &[]));
                let form = syntax.parameters[index].form;
                return fault(values::place(arguments[index], form, path, syntax), cause);
            }
            let end = arguments.iter().map(|nodes| address(nodes[0].start().text)).max();
            let before = sizes.partition_point(|(name, _)| Some(address(name.text)) <= end);
            let (own, later) = sizes.split_at(before);
            sizes::check(own, &case, syntax)?;
            sizes = later;
            cases.push(case);
            Ok(())
        })?;
    }
    if let Some(last) = cases.last() {
        sizes::check(sizes, last, syntax)?;
    }

    Ok(cases)
}
