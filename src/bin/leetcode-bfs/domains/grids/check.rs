//! The grids that are refused.

use super::grid::Grid;
use super::rules::Grids;
use crate::domains::domain::refuse;
use crate::input::Refusal;
use crate::output::text::{character, quoted};
use crate::value::{Case, Value};

pub fn of(rules: &Grids, case: &Case) -> Result<(), Refusal> {
    for (r, row) in case[0].items().iter().enumerate() {
        if let Some((c, what)) = first_foreign(rules, row) {
            return refuse(&[0, r, c], format!("row {r}, column {c} is {what}"));
        }
    }
    (rules.check)(&Grid::of(case))
}

pub fn not_empty(grid: &Grid) -> Result<(), Refusal> {
    if grid.cells.is_empty() {
        return refuse(&[0], "the grid has no cells");
    }
    Ok(())
}

/// The column of the first cell that has none of the values, and words that complete "it is …".
fn first_foreign(rules: &Grids, row: &Value) -> Option<(usize, String)> {
    let values = rules.values().as_bytes();
    let mut table = [false; 256];
    values.iter().for_each(|&value| table[usize::from(value)] = true);
    let is_value = |byte: u8| table[usize::from(byte)];
    if let Value::List(numbers) = row {
        let is_allowed = |number| (0..=9).contains(&number) && is_value(b'0' + number as u8);
        let c = numbers.iter().position(|cell| !cell.as_number().is_some_and(is_allowed))?;
        return Some((c, quoted(&numbers[c].to_string()) + &what_cells_are(rules)));
    }
    // All the cells before it are ASCII, so its byte is its column.
    let c = row.as_str().bytes().position(|cell| !is_value(cell))?;
    let cell = row.as_str()[c..].chars().next()?;
    let mut what = rules.look_alike(cell).map_or_else(|| character(cell), String::from);
    what += &what_cells_are(rules);
    if let Some((_, number)) = rules.other_problems.iter().find(|(cells, _)| cells.contains(cell)) {
        what += &format!("; this looks like problem {number}");
    }
    Some((c, what))
}

fn what_cells_are(rules: &Grids) -> String {
    let values: Vec<_> = rules.values().chars().map(String::from).collect();
    format!(", but cells are {}", values.join(" or "))
}
