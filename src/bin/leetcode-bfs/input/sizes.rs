//! A size beside the data, such as `m = 2`, is no argument, and must agree with the data.

use super::fault::{fault, Parsed};
use super::forms::COLUMN_SIZES;
use super::node::Node;
use super::pattern::is_in;
use super::syntax::Syntax;
use super::token::Token;
use crate::output::text::{counted, quoted};
use crate::value::{Case, Value};

/// Its name and its number. It is the size of the first case that ends after it, or of the last.
pub type Size<'a> = (&'a Token<'a>, usize);

pub fn check(sizes: &[Size], case: &Case, syntax: &Syntax) -> Parsed<()> {
    let Some(list) = case.iter().find(|argument| argument.is_list()) else { return Ok(()) };
    let columns = match list {
        Value::List(rows) if syntax.has_grid() => rows.first().map_or(0, Value::len),
        _ => list.len(),
    };
    // LeetCode's grids are `m` by `n`, and those of contests are `n` by `m`.
    let is_n_by_m = sizes.first().is_some_and(|&(name, number)| name.is("n") && number != columns);
    for &(name, number) in sizes {
        let is_swapped = is_n_by_m && matches!(name.text, "m" | "n");
        let (actual, unit) = match is_in(COLUMN_SIZES, name.text) != is_swapped {
            _ if !syntax.has_grid() => (list.len(), "item"),
            true => (columns, "column"),
            false => (list.len(), "row"),
        };
        if number != actual {
            let (size, data) = (quoted(name.text), counted(actual, unit));
            return fault(name.text, format!("{size} says {number}, but the data has {data}"));
        }
    }
    Ok(())
}

/// A type such as `int[2][3]` fills a shorter list with zeros, so its lengths must be the list's.
pub fn check_lengths(declared: &[Token], value: &Node) -> Parsed<()> {
    let Some(open) = declared.iter().position(|it| it.is("[")) else { return Ok(()) };
    let [length, inner @ ..] = &declared[open + 1..] else { return Ok(()) };
    if value.is_list() && length.number().is_some_and(|length| length != value.items().len()) {
        return fault(length.text, format!("the length {} is not that of the data", length.text));
    }
    value.items().iter().try_for_each(|item| check_lengths(inner, item))
}
