//! A board beside its right answer and an attempt's.

use std::ops::Range;

use crate::answer::Answer;
use crate::case::Board;
use crate::output::terminal::Colour;
use crate::output::text::{clip, counted, window};

const MOST_ROWS: usize = 15;
/// The columns that all the panels share, which fills 80 characters.
const MOST_COLS: usize = 33;

pub fn side_by_side(board: &Board, expected: &Answer, actual: Option<&Answer>) -> String {
    let (rows, cols) = board.size();
    let mut panels = vec![("Input", &board.0)];
    let mut remarks = String::new();
    let mut wrong = Vec::new();
    match (expected, actual) {
        (Answer::Board(expected), Some(Answer::Board(actual))) => {
            panels.extend([("Expected", expected), ("Actual", actual)]);
            for (r, (expected, actual)) in expected.iter().zip(actual).enumerate() {
                let pairs = expected.chars().zip(actual.chars()).enumerate();
                wrong.extend(pairs.filter(|(_, (a, b))| a != b).map(|(c, _)| (r, c)));
            }
            if !wrong.is_empty() {
                remarks += &format!("[ ] marks {}.\n", counted(wrong.len(), "wrong cell"));
            }
            if actual.iter().any(|row| row.contains('0')) {
                remarks += "`0` is the digit zero, not the letter O.\n";
            }
            if actual.len() != rows {
                let count = counted(actual.len(), "row");
                remarks += &format!("The board came back with {count}, not {rows}.\n");
            } else if let Some(r) = actual.iter().position(|row| row.chars().count() != cols) {
                let count = counted(actual[r].chars().count(), "cell");
                remarks += &format!("Row {} came back with {count}, not {cols}.\n", r + 1);
            }
        }
        (Answer::Board(expected), _) => panels.push(("Expected", expected)),
        _ => {
            remarks += &format!("Expected: {expected}\n");
            remarks.extend(actual.map(|actual| format!("Actual:   {actual}\n")));
        }
    }

    let focus = wrong.first().copied().unwrap_or_default();
    let shown_rows = window(rows, MOST_ROWS, focus.0);
    let shown_cols = window(cols, MOST_COLS / panels.len(), focus.1);
    if (shown_rows.len(), shown_cols.len()) != (rows, cols) {
        let [down, across] =
            [&shown_rows, &shown_cols].map(|span| format!("{} to {}", span.start + 1, span.end));
        remarks =
            format!("Cropped to rows {down} and columns {across} of {rows}×{cols}.\n{remarks}");
    }

    let width = (2 * shown_cols.len() + 1).max("Expected".len() + 1);
    let mut lines =
        vec![panels.iter().map(|(title, _)| format!(" {title:<width$} ")).collect::<String>()];
    for r in shown_rows {
        let panel = |&(title, board): &(&str, &Vec<String>)| {
            let is_wrong = |c: usize| title == "Actual" && wrong.binary_search(&(r, c)).is_ok();
            row(board.get(r).map_or("", String::as_str), shown_cols.clone(), is_wrong)
                + &" ".repeat(width + 1 - 2 * shown_cols.len())
        };
        lines.push(panels.iter().map(panel).collect());
    }
    lines.iter().map(|line| format!(" {}\n", line.trim_end())).collect::<String>() + "\n" + &remarks
}

/// Cells with a space on either side, where brackets go round each stretch of wrong ones.
fn row(cells: &str, shown: Range<usize>, is_wrong: impl Fn(usize) -> bool) -> String {
    let mut cells = cells.chars().skip(shown.start);
    let mut text = String::new();
    let mut in_brackets = false;
    for c in shown {
        let cell = clip(&cells.next().unwrap_or(' ').to_string(), 1);
        text += match (std::mem::replace(&mut in_brackets, is_wrong(c)), in_brackets) {
            (false, true) => "[",
            (true, false) => "]",
            _ => " ",
        };
        text += &if in_brackets { Colour::Red.paint(&cell) } else { cell };
    }
    text + if in_brackets { "]" } else { " " }
}
