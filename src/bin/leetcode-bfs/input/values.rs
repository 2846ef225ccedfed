//! Makes a value of an argument's nodes, and finds a part of that value in the text again.

use super::arguments::Argument;
use super::fault::{fault, Fault, Parsed};
use super::grid;
use super::node::{items_of, Node};
use super::syntax::{is_null, Form, Syntax};
use crate::output::text::{commas, counted, quoted};
use crate::value::{Case, Value};

// These limits are what fits in 2 GiB.
const MAX_LIST_LENGTH: usize = 17_000_000;
const MAX_NUMBERS_IN_CASE: usize = 1_000_000;
const MAX_NUMBERS_IN_TEXT: usize = 10_000_000;

/// `numbers_in_text` counts the numbers of all cases so far.
pub fn case(arguments: &[Argument], syntax: &Syntax, numbers_in_text: &mut usize) -> Parsed<Case> {
    let forms = syntax.parameters.iter().map(|parameter| parameter.form);
    let with_forms = arguments.iter().zip(forms);
    let numbers: usize = with_forms.clone().map(|(nodes, form)| count_numbers(nodes, form)).sum();
    *numbers_in_text += numbers;
    let start = arguments[0][0].start().text;
    if numbers > MAX_NUMBERS_IN_CASE {
        return fault(start, format!("this case has over {} numbers", commas(MAX_NUMBERS_IN_CASE)));
    }
    if *numbers_in_text > MAX_NUMBERS_IN_TEXT {
        return fault(start, format!("the text has over {} numbers", commas(MAX_NUMBERS_IN_TEXT)));
    }
    let mut case = Vec::with_capacity(arguments.len());
    for (nodes, form) in with_forms {
        case.push(match form.is_grid() {
            true => grid(nodes, form, syntax).map_err(|it| explained(it, nodes, syntax))?,
            false => value(nodes, form, form.depth())?,
        });
    }
    Ok(case)
}

fn count_numbers(nodes: &[Node], form: Form) -> usize {
    let count = |node: &Node| match (node, form) {
        (Node::List(_), _) => count_numbers(node.items(), form),
        (word, Form::DigitGrid) => word.start().text.len(),
        (_, Form::Number | Form::NumberLists | Form::Tree) => 1,
        _ => 0,
    };
    nodes.iter().map(count).sum()
}

/// `depth` lists must lie around the items of `nodes`.
fn value(nodes: &[Node], form: Form, depth: usize) -> Parsed<Value> {
    if depth == 0 {
        return item(&nodes[0], form);
    }
    let items = items_of(nodes);
    let mut values = list_with_room(items.len(), nodes)?;
    for item in items {
        if depth > 1 && !item.is_list() {
            let text = item.start().text;
            return fault(text, format!("{} stands where a list should be", quoted(text)));
        }
        values.push(value(std::slice::from_ref(item), form, depth - 1)?);
    }
    while values.last() == Some(&Value::Null) {
        values.pop();
    }
    Ok(Value::list(values))
}

fn item(node: &Node, form: Form) -> Parsed<Value> {
    let text = node.start().text;
    if node.is_list() {
        return fault(text, "this item holds a space or a list, and is not one word or number");
    }
    match (form, text.parse()) {
        (Form::Word | Form::Words, _) => Ok(Value::Text(text.to_ascii_lowercase().into())),
        (Form::Code | Form::Codes, _) => Ok(Value::text(text)),
        (_, Ok(number)) => Ok(Value::Number(number)),
        (Form::Tree, _) if is_null(text) => Ok(Value::Null),
        _ => fault(text, format!("{} must be a whole number that fits an `i32`", quoted(text))),
    }
}

/// A word such as `N/A` or a title explains a broken grid better than its shape does.
fn explained(shape: Fault, nodes: &[Node], syntax: &Syntax) -> Fault {
    let mut words = nodes.iter().filter(|node| !node.is_list()).map(|word| word.start().text);
    let odd = words.find(|word| !syntax.is_number_or_cells(word));
    odd.map_or(shape, |odd| Fault::new(odd, format!("{} is no row or cell", quoted(odd))))
}

fn grid(nodes: &[Node], form: Form, syntax: &Syntax) -> Parsed<Value> {
    let rows = grid::rows(nodes, syntax)?;
    let mut values = list_with_room(rows.clone().count(), nodes)?;
    let mut first_width = None;
    for (index, row) in rows.enumerate() {
        let width = grid::count_cells(row)?;
        let first_width = *first_width.get_or_insert(width);
        if width != first_width {
            let cause = format!("row {index} has {}", counted(width, "cell"));
            return fault(row[0].start().text, format!("{cause} where row 0 has {first_width}"));
        }
        let cells: String = grid::cells(row).map(|(cell, _)| cell.to_ascii_uppercase()).collect();
        // A row with any other character stays as it is, for the check to refuse.
        let has_numbers = form == Form::DigitGrid && cells.bytes().all(|it| it.is_ascii_digit());
        let numbers = cells.bytes().map(|digit| Value::Number((digit - b'0').into()));
        values.push(if has_numbers { numbers.collect() } else { Value::chars(cells) });
    }
    Ok(Value::list(values))
}

fn list_with_room(length: usize, nodes: &[Node]) -> Parsed<Vec<Value>> {
    if length > MAX_LIST_LENGTH {
        let cause = format!("this list has over {} rows or words", commas(MAX_LIST_LENGTH));
        return fault(nodes[0].start().text, cause);
    }
    Ok(Vec::with_capacity(length))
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
            (false, _) => items_of(part).get(index..=index),
        };
        let Some(inner) = inner else { break };
        part = inner;
    }
    part[0].start().text
}
