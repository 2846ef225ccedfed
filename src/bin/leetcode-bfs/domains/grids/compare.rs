//! A grid beside its right answer and an attempt's.

use super::grid::Grid;
use super::rules::Grids;
use crate::domains::compare;
use crate::output::colour::Colour;
use crate::output::numbering::{Line, Numbering};
use crate::output::text::{clip, commas, counted, window};
use crate::value::{Case, Value};

/// The answers under the grid are then on the first screen.
const MOST_ROWS: usize = 11;
/// The panels share this many characters.
const ROOM: usize = 66;

struct Panel {
    title: &'static str,
    rows: Vec<Vec<String>>,
    /// Its widest cell, with the space or bracket that stands before each.
    cell_width: usize,
    /// The rows and columns of its wrong cells, in order.
    wrong: Vec<(usize, usize)>,
}

pub fn side_by_side(
    rules: &Grids,
    names: &[&str],
    case: &Case,
    right: &Value,
    given: Option<&Value>,
) -> String {
    let (rows, cols) = Grid::sides(case);
    let mut panels = vec![Panel::new("Input", &case[0])];
    let mut remarks = String::new();
    if right.is_list() {
        panels.push(Panel::new("Expected", right));
        if let Some(given) = given {
            let mut panel = Panel::new("Actual", given);
            panel.wrong = differences(&panels[1], &panel);
            remarks = faults(rules, rows, cols, &panel);
            panels.push(panel);
        }
    } else {
        remarks = compare::answers(right, given);
    }

    let first_wrong = panels.iter().find_map(|panel| panel.wrong.first());
    let grid = Grid::of(case);
    let first_open = grid.find(rules.open).next().unwrap_or(0);
    let focus = first_wrong.map_or(first_open, |(r, c)| r * cols + c);
    let in_sight = rules.start_and_goal.map_or([focus; 2], |ends| ends(&grid));
    let column_width: usize = panels.iter().map(|panel| panel.cell_width).sum();
    let shown_rows = crop(rows, MOST_ROWS, in_sight.map(|cell| cell / cols.max(1)));
    let shown_cols = crop(cols, ROOM / column_width, in_sight.map(|cell| cell % cols.max(1)));
    let mut text = draw(&panels, &shown_rows, &shown_cols);
    text += &compare::arguments(&names[1..], &case[1..]);
    text += "\n";
    if shown_rows.len() < rows || shown_cols.len() < cols {
        text += &format!("Cropped from {rows}×{cols}.\n");
    }
    text + &remarks
}

/// At most `most` of `count` lines, with these two in sight.
fn crop(count: usize, most: usize, [first, last]: [usize; 2]) -> Vec<Line> {
    let whole = window(count, most, first);
    if whole.contains(&last) {
        return whole.map(Line::Shown).collect();
    }
    let [start, end] =
        [first, last].map(|line| window(count, (most - 1) / 2, line).map(Line::Shown));
    start.chain([Line::Gap]).chain(end).collect()
}

fn differences(right: &Panel, given: &Panel) -> Vec<(usize, usize)> {
    let mut wrong = Vec::new();
    for (r, (right, given)) in right.rows.iter().zip(&given.rows).enumerate() {
        for (c, (right, given)) in right.iter().zip(given).enumerate() {
            if right != given {
                wrong.push((r, c));
            }
        }
    }
    wrong
}

/// A sentence for each thing that is wrong with the grid that came back.
fn faults(rules: &Grids, rows: usize, cols: usize, given: &Panel) -> String {
    let mut text = String::new();
    if !given.wrong.is_empty() {
        let count = commas(given.wrong.len());
        text += &format!("[ ] marks wrong cells. The whole grid has {count}.\n");
    }
    let mut characters = given.rows.iter().flatten().flat_map(|cell| cell.chars());
    if let Some((typed, words)) = characters.find_map(|c| Some((c, rules.look_alike(c)?))) {
        text += &format!("`{typed}` is {words}.\n");
    }
    if given.rows.len() != rows {
        let count = counted(given.rows.len(), "row");
        text += &format!("The grid came back with {count}, not {rows}.\n");
    } else if let Some(r) = given.rows.iter().position(|row| row.len() != cols) {
        let count = counted(given.rows[r].len(), "cell");
        text += &format!("Row {r} came back with {count}, not {cols}.\n");
    }
    text
}

fn draw(panels: &[Panel], rows: &[Line], cols: &[Line]) -> String {
    let numbering = Numbering::new(rows, cols);
    let mut heading = vec![numbering.margin(); 1 + numbering.above(1).len()];
    let mut body: Vec<String> = rows.iter().map(|&r| numbering.beside(r)).collect();
    for panel in panels {
        // A row has one more character than its cells, for a closing bracket.
        let row_width = panel.cell_width * cols.len() + 1;
        let panel_width = row_width.max(" Expected".len()) + 2;
        heading[0] += &format!("{:panel_width$}", format!(" {}", panel.title));
        for (line, numbers) in heading[1..].iter_mut().zip(numbering.above(panel.cell_width)) {
            *line += &format!("{numbers:panel_width$}");
        }
        for (line, &r) in body.iter_mut().zip(rows) {
            // Colour codes take no room, so `format!` cannot do this padding.
            *line += &(panel.row(r, cols) + &" ".repeat(panel_width - row_width));
        }
    }
    heading.iter().chain(&body).map(|line| format!(" {}\n", line.trim_end())).collect()
}

impl Panel {
    fn new(title: &'static str, grid: &Value) -> Self {
        let cell = |cell: &Value| match cell {
            Value::Text(text) => clip(text, 1),
            number => number.to_string(),
        };
        let row = |row: &Value| row.items().iter().map(cell).collect();
        let rows: Vec<Vec<String>> = grid.items().iter().map(row).collect();
        let widest = rows.iter().flatten().map(|cell| cell.chars().count()).fold(1, usize::max);
        Self { title, rows, cell_width: 1 + widest, wrong: Vec::new() }
    }

    /// Cells with a space on either side, where brackets go around each stretch of wrong ones.
    fn row(&self, row: Line, cols: &[Line]) -> String {
        let width = self.cell_width - 1;
        let mut text = String::new();
        let mut was_wrong = false;
        for &col in cols {
            let (cell, is_wrong) = match (row, col) {
                (Line::Shown(r), Line::Shown(c)) => {
                    let cell = self.rows.get(r).and_then(|row| row.get(c));
                    (cell.map_or("", String::as_str), self.wrong.binary_search(&(r, c)).is_ok())
                }
                _ => ("…", false),
            };
            text += match (was_wrong, is_wrong) {
                (false, true) => "[",
                (true, false) => "]",
                _ => " ",
            };
            let cell = format!("{cell:>width$}");
            text += &if is_wrong { Colour::Red.paint(&cell) } else { cell };
            was_wrong = is_wrong;
        }
        text + if was_wrong { "]" } else { " " }
    }
}
