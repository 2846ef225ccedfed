//! Makes a value of an argument's nodes, and finds a part of that value in the text again.

use super::arguments::Argument;
use super::fault::{fault, Parsed};
use super::grid;
use super::node::{items_of, Node};
use super::syntax::{is_null, Form, Syntax};
use crate::output::text::{character, commas, counted, quoted};
use crate::value::{Case, Value};

// These limits are what fits in 2 GiB.
const MAX_LIST_LENGTH: usize = 17_000_000;
const MAX_NUMBERS_IN_CASE: usize = 1_000_000;
const MAX_NUMBERS_IN_TEXT: usize = 10_000_000;

/// It makes the cases of one text, and counts their numbers.
pub struct Values<'a> {
    syntax: &'a Syntax,
    numbers_in_case: usize,
    numbers_in_text: usize,
}

impl<'a> Values<'a> {
    pub fn new(syntax: &'a Syntax) -> Self {
        Self { syntax, numbers_in_case: 0, numbers_in_text: 0 }
    }

    pub fn case(&mut self, arguments: &[Argument]) -> Parsed<Case> {
        self.numbers_in_case = 0;
        let mut case = Vec::with_capacity(arguments.len());
        for (nodes, parameter) in arguments.iter().zip(&self.syntax.parameters) {
            case.push(match parameter.form {
                form if form.is_grid() => self.grid(nodes, form)?,
                form => self.value(nodes, form, form.depth())?,
            });
        }
        Ok(case)
    }

    /// `depth` lists must lie round the items of `nodes`.
    fn value(&mut self, nodes: &[Node], form: Form, depth: usize) -> Parsed<Value> {
        if depth == 0 {
            return self.item(&nodes[0], form);
        }
        let items = listed(nodes, depth);
        let mut values = list_with_room(items.len(), nodes)?;
        for item in items {
            if depth > 1 && !item.is_list() {
                let text = item.start().text;
                return fault(text, format!("{} stands where a list should be", quoted(text)));
            }
            values.push(self.value(std::slice::from_ref(item), form, depth - 1)?);
        }
        Ok(Value::list(values))
    }

    fn item(&mut self, node: &Node, form: Form) -> Parsed<Value> {
        let Some(word) = node.as_word() else {
            let cause = "this item holds a space or a list, and is not one word or number";
            return fault(node.start().text, cause);
        };
        let text = word.text;
        match form {
            Form::Word | Form::Words => return Ok(Value::Text(text.to_ascii_lowercase().into())),
            Form::Code | Form::Codes => return Ok(Value::text(text)),
            _ => self.count_number(text)?,
        }
        match text.parse() {
            Ok(number) => Ok(Value::Number(number)),
            Err(_) if form == Form::Tree && is_null(text) => Ok(Value::Null),
            Err(_) => {
                let or_null = if form == Form::Tree { ", or `null`" } else { "" };
                let number = "a whole number that fits an `i32`";
                fault(text, format!("{} must be {number}{or_null}", quoted(text)))
            }
        }
    }

    fn grid(&mut self, nodes: &[Node], form: Form) -> Parsed<Value> {
        let rows = grid::rows(nodes, self.syntax)?;
        let mut values = list_with_room(rows.clone().count(), nodes)?;
        let mut first_width = None;
        for (index, row) in rows.enumerate() {
            let width = grid::count_cells(row)?;
            let value = match form {
                Form::DigitGrid => self.digits(row, index)?,
                _ => Value::chars(grid::cells(row).map(|(c, _)| c.to_ascii_uppercase()).collect()),
            };
            let first_width = *first_width.get_or_insert(width);
            if width != first_width {
                let cause = format!("row {index} has {}", counted(width, "cell"));
                return fault(
                    row[0].start().text,
                    format!("{cause} where row 0 has {first_width}"),
                );
            }
            values.push(value);
        }
        Ok(Value::list(values))
    }

    fn digits(&mut self, row: &[Node], index: usize) -> Parsed<Value> {
        let mut digits = Vec::new();
        for (column, (cell, text)) in grid::cells(row).enumerate() {
            self.count_number(text)?;
            let Some(digit) = cell.to_digit(10) else {
                let cause = format!("row {index}, column {column} is {}", character(cell));
                return fault(text, cause + ", but a cell must be one digit");
            };
            digits.push(Value::Number(digit as i32));
        }
        digits.shrink_to_fit();
        Ok(Value::list(digits))
    }

    fn count_number(&mut self, at: &str) -> Parsed<()> {
        self.numbers_in_case += 1;
        self.numbers_in_text += 1;
        if self.numbers_in_case > MAX_NUMBERS_IN_CASE {
            return fault(at, format!("the case has over {} numbers", commas(MAX_NUMBERS_IN_CASE)));
        }
        if self.numbers_in_text > MAX_NUMBERS_IN_TEXT {
            return fault(at, format!("the text has over {} numbers", commas(MAX_NUMBERS_IN_TEXT)));
        }
        Ok(())
    }
}

fn list_with_room(length: usize, nodes: &[Node]) -> Parsed<Vec<Value>> {
    if length > MAX_LIST_LENGTH {
        let cause = format!("this list has over {} rows or words", commas(MAX_LIST_LENGTH));
        return fault(nodes[0].start().text, cause);
    }
    Ok(Vec::with_capacity(length))
}

/// The items of a list. A flat one may stand in two calls, as in `new ArrayList<>(List.of(…))`.
fn listed<'a>(nodes: &'a [Node<'a>], depth: usize) -> &'a [Node<'a>] {
    match nodes {
        [Node::List(call)] if call.is_call && depth == 1 => items_of(&call.items),
        _ => items_of(nodes),
    }
}

/// The text at which the part of an argument starts that `path` leads to, as far as it leads.
pub fn place<'a>(nodes: Argument<'a>, form: Form, path: &[usize], syntax: &Syntax) -> &'a str {
    let mut part = nodes;
    for (step, &index) in path.iter().enumerate() {
        let depth = form.depth().saturating_sub(step);
        let inner = match (form.is_grid(), depth) {
            (true, 2) => grid::rows(part, syntax).ok().and_then(|mut rows| rows.nth(index)),
            // A word has letters as a row has cells.
            (true, _) | (false, 0) => match grid::cells(part).nth(index) {
                Some((_, text)) => return text,
                None => None,
            },
            (false, _) => listed(part, depth).get(index..=index),
        };
        let Some(inner) = inner else { break };
        part = inner;
    }
    part[0].start().text
}
