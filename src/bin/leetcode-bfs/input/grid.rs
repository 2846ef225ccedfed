//! Finds the rows of a grid, however they are written, and the cells of a row.

use super::fault::{fault, Parsed};
use super::node::{items_of, Node};
use super::syntax::Syntax;
use super::token::Gap;
use crate::output::text::quoted;

type Row<'a> = &'a [Node<'a>];

/// Contest judges write a grid under a line with its size, which is left out here.
pub fn rows<'a>(
    nodes: &'a [Node<'a>],
    syntax: &Syntax,
) -> Parsed<impl Iterator<Item = Row<'a>> + Clone> {
    let Some(size) = stated_size(nodes) else { return all_rows(nodes) };
    let (first_line, below) = nodes.split_at(size.len());
    let place = first_line[0].start().text;
    let rows = all_rows(below)?;
    let rows_below = rows.clone().count();
    let cells_below = rows.clone().next().map_or(Ok(0), count_cells)?;

    let fits_as_size = [rows_below, cells_below].starts_with(&size);
    let has_only_cells = cells(first_line).all(|(cell, _)| syntax.is_cell(cell));
    let is_as_wide = count_cells(first_line).is_ok_and(|cells| cells == cells_below);
    let fits_as_row = is_as_wide && !below[0].is_list();
    match fits_as_size {
        true if fits_as_row && has_only_cells => {
            fault(place, "this line could be a row or the size; put the rows in brackets")
        }
        true => Ok(rows),
        false if fits_as_row || (size.len() == 1 && has_only_cells) => all_rows(nodes),
        false => fault(
            place,
            format!("this is no row, and the size of the rows below is {rows_below}×{cells_below}"),
        ),
    }
}

/// The rows and perhaps the columns, if the first of several lines is one number or two.
pub fn stated_size(nodes: &[Node]) -> Option<Vec<usize>> {
    let length = 1 + gaps(nodes).take(2).take_while(|&gap| gap < Gap::Break).count();
    nodes.get(length).filter(|next| length <= 2 && next.start().starts_line())?;
    // Leading zeros show that these are rows.
    let number =
        |node: &Node| node.start().number().filter(|_| !node.start().text.starts_with('0'));
    nodes[..length].iter().map(number).collect()
}

/// Whether it is a list of single cells, such as `[1, 0]`.
pub fn is_plain_row(node: &Node) -> bool {
    !node.items().is_empty() && are_single_cells(node.items())
}

fn all_rows<'a>(nodes: &'a [Node<'a>]) -> Parsed<impl Iterator<Item = Row<'a>> + Clone> {
    if let Some(row) = nodes[1..].iter().find(|node| node.start().gap == Gap::BlankLine) {
        let cause = "a blank line or a comment comes before this row, so this could be one grid \
            or two; remove it, or put each grid in brackets";
        return fault(row.start().text, cause);
    }
    let items = items_of(nodes);
    let row_gap = row_gap(items, nodes[0].is_list())?;
    let mut rest = items;
    Ok(std::iter::from_fn(move || {
        rest.first()?;
        let length = 1 + gaps(rest).take_while(|&gap| gap < row_gap).count();
        let (row, below) = rest.split_at(length);
        rest = below;
        Some(row)
    }))
}

/// The weakest gap at which a new row starts.
fn row_gap(items: &[Node], has_brackets: bool) -> Parsed<Gap> {
    if items.iter().any(Node::is_list) {
        let Some(row) = items.iter().find(|row| !row.is_list()) else { return Ok(Gap::None) };
        return fault(row.start().text, "this row is not in brackets, as the other rows are");
    }
    // Each word is a row in `["110", "001"]` and in `110 001`.
    let is_one_run = has_brackets || gaps(items).all(|gap| gap < Gap::Break);
    if items.len() < 2 || (is_one_run && !are_single_cells(items)) {
        return Ok(Gap::None);
    }
    // A `;` ends a row in `1 0; 0 1`, but only a cell in a spreadsheet's `1;0`.
    let has_weaker_gaps = gaps(items).any(|gap| gap < Gap::Semicolon);
    let row_gap = if has_weaker_gaps { Gap::Semicolon } else { Gap::Break };
    let rows = 1 + gaps(items).filter(|&gap| gap >= row_gap).count();
    if has_brackets && (rows == 1 || rows == items.len()) {
        let cause = "a flat list of cells could be one row or one column; \
            put each row in brackets of its own";
        return fault(items[0].start().text, cause);
    }
    let has_rows_in_a_line = gaps(items).any(|gap| (row_gap..Gap::Line).contains(&gap));
    let later_line = items[1..].iter().find(|word| word.start().gap == Gap::Line);
    if let Some(word) = later_line.filter(|_| has_rows_in_a_line && !has_brackets) {
        let cause = "this line could be another grid or more rows; \
            put each grid in brackets, or each row on a line of its own";
        return fault(word.start().text, cause);
    }
    Ok(row_gap)
}

fn gaps<'a>(nodes: &'a [Node]) -> impl Iterator<Item = Gap> + 'a {
    nodes[1..].iter().map(|node| node.start().gap)
}

fn are_single_cells(nodes: &[Node]) -> bool {
    nodes.iter().all(|node| !node.is_list() && node.start().text.chars().nth(1).is_none())
}

/// A row must be written as one word of all its cells, or as a word for each.
pub fn count_cells(row: &[Node]) -> Parsed<usize> {
    let items = items_of(row);
    let is_long = |word: &Node| items.len() > 1 && word.start().text.chars().nth(1).is_some();
    if let Some(text) =
        items.iter().find(|it| it.is_list() || is_long(it)).map(|it| it.start().text)
    {
        return fault(
            text,
            format!("a row has {} for a cell, which must be one character", quoted(text)),
        );
    }
    Ok(cells(row).count())
}

/// Each cell of a row, with the text that starts at it.
pub fn cells<'a>(row: &'a [Node<'a>]) -> impl Iterator<Item = (char, &'a str)> {
    let words = items_of(row).iter().map(Node::start);
    words.flat_map(|word| word.text.char_indices().map(|(at, cell)| (cell, &word.text[at..])))
}
