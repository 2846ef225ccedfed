//! A board beside its right answer and an attempt's.

use std::ops::Range;

use super::numbering::Numbering;
use super::Boards;
use crate::case::Board;
use crate::output::colour::Colour;
use crate::output::text::{clip, counted, window};
use crate::value::Value as Answer;

/// So that the answers under the board are on the first screen.
const MOST_ROWS: usize = 11;
/// The columns that all the panels share, which fills 80 characters.
const MOST_COLS: usize = 33;
/// A space or a bracket, and one character.
const CELL_WIDTH: usize = 2;

struct Panel<'p> {
    title: &'static str,
    rows: &'p [String],
    /// The rows and columns of its wrong cells, in order.
    wrong: Vec<(usize, usize)>,
}

pub fn side_by_side(
    rules: &Boards,
    board: &Board,
    expected: &Answer,
    actual: Option<&Answer>,
) -> String {
    let expected_rows = crate::families::strings(expected);
    let actual_rows = actual.map(crate::families::strings);
    let mut panels = vec![Panel { title: "Input", rows: &board.0, wrong: Vec::new() }];
    let mut remarks = String::new();
    if let Answer::List(_) = expected {
        let expected = &expected_rows;
        panels.push(Panel { title: "Expected", rows: expected, wrong: Vec::new() });
        if let Some(actual) = &actual_rows {
            let panel =
                Panel { title: "Actual", rows: actual, wrong: differences(expected, actual) };
            remarks = faults(rules, board, &panel);
            panels.push(panel);
        }
    } else {
        remarks += &format!("Expected: {expected}\n");
        if let Some(actual) = actual {
            remarks += &format!("Actual:   {actual}\n");
        }
    }

    let (rows, cols) = board.size();
    let first_wrong = panels.iter().find_map(|panel| panel.wrong.first().copied());
    let (focus_r, focus_c) = first_wrong.unwrap_or_default();
    let shown_rows = window(rows, MOST_ROWS, focus_r);
    let shown_cols = window(cols, MOST_COLS / panels.len(), focus_c);
    let mut text = draw(&panels, &shown_rows, &shown_cols) + "\n";
    if shown_rows.len() < rows || shown_cols.len() < cols {
        text +=
            &format!("Cropped to {}×{} of {rows}×{cols}.\n", shown_rows.len(), shown_cols.len());
    }
    text + &remarks
}

fn differences(expected: &[String], actual: &[String]) -> Vec<(usize, usize)> {
    let mut wrong = Vec::new();
    for (r, (expected, actual)) in expected.iter().zip(actual).enumerate() {
        for (c, (expected, actual)) in expected.chars().zip(actual.chars()).enumerate() {
            if expected != actual {
                wrong.push((r, c));
            }
        }
    }
    wrong
}

/// A sentence for each thing that is wrong with the board that came back.
fn faults(rules: &Boards, input: &Board, actual: &Panel) -> String {
    let (rows, cols) = input.size();
    let mut text = String::new();
    if !actual.wrong.is_empty() {
        text += &format!("[ ] marks {}.\n", counted(actual.wrong.len(), "wrong cell"));
    }
    for &(look_alike, words) in rules.look_alikes {
        if actual.rows.iter().any(|row| row.contains(look_alike)) {
            text += &format!("`{look_alike}` is {words}.\n");
        }
    }
    if actual.rows.len() != rows {
        let count = counted(actual.rows.len(), "row");
        text += &format!("The board came back with {count}, not {rows}.\n");
    } else if let Some(r) = actual.rows.iter().position(|row| row.chars().count() != cols) {
        let count = counted(actual.rows[r].chars().count(), "cell");
        text += &format!("The row at index {r} came back with {count}, not {cols}.\n");
    }
    text
}

fn draw(panels: &[Panel], rows: &Range<usize>, cols: &Range<usize>) -> String {
    let numbering = Numbering::new(rows, cols);
    let margin = numbering.margin();
    // A row has one more character than its cells, for a closing bracket.
    let row_width = CELL_WIDTH * cols.len() + 1;
    let panel_width = row_width.max(" Expected".len()) + 2;

    let mut titles = margin.clone();
    for panel in panels {
        titles += &format!("{:panel_width$}", format!(" {}", panel.title));
    }
    let mut lines = vec![titles];
    for numbers in numbering.above(CELL_WIDTH) {
        lines.push(margin.clone() + &format!("{numbers:panel_width$}").repeat(panels.len()));
    }
    for r in rows.clone() {
        let mut line = numbering.beside(r);
        for panel in panels {
            // Colour codes take no room, so `format!` cannot do this padding.
            line += &(panel.row(r, cols) + &" ".repeat(panel_width - row_width));
        }
        lines.push(line);
    }
    lines.iter().map(|line| format!(" {}\n", line.trim_end())).collect()
}

impl Panel<'_> {
    /// Cells with a space on either side, where brackets go round each stretch of wrong ones.
    fn row(&self, r: usize, cols: &Range<usize>) -> String {
        let mut cells = self.rows.get(r).map_or("", String::as_str).chars().skip(cols.start);
        let mut text = String::new();
        let mut was_wrong = false;
        for c in cols.clone() {
            let is_wrong = self.wrong.binary_search(&(r, c)).is_ok();
            text += match (was_wrong, is_wrong) {
                (false, true) => "[",
                (true, false) => "]",
                _ => " ",
            };
            let cell = clip(&cells.next().unwrap_or(' ').to_string(), 1);
            text += &if is_wrong { Colour::Red.paint(&cell) } else { cell };
            was_wrong = is_wrong;
        }
        text + if was_wrong { "]" } else { " " }
    }
}
