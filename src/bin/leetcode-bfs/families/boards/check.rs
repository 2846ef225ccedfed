//! Refuses a board with a cell that its problem does not have.

use super::Boards;
use crate::input::Refusal;
use crate::output::text::character;
use crate::value::Value;

pub fn board(rules: &Boards, board: &Value) -> Result<(), Refusal> {
    for (row, cells) in board.items().iter().enumerate() {
        for (column, cell) in cells.as_str().chars().enumerate() {
            if cell != rules.open && cell != rules.closed {
                let cause = format!("row {row}, column {column} is {}", foreign(rules, cell));
                return Err(Refusal { path: vec![0, row, column], cause });
            }
        }
    }
    Ok(())
}

fn foreign(rules: &Boards, cell: char) -> String {
    let mut what = match rules.look_alikes.iter().find(|(look_alike, _)| *look_alike == cell) {
        Some((_, words)) => words.to_string(),
        None => character(cell),
    };
    what += &format!(", but cells are {} or {}", rules.open, rules.closed);
    if let Some((_, number)) = rules.other_problems.iter().find(|(cells, _)| cells.contains(cell)) {
        what += &format!("; this looks like problem {number}");
    }
    what
}
