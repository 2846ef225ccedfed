//! The search on a board as it runs. In each step one wave leaves the queue, and the next joins.

use super::drawing::Drawing;
use super::numbering::Numbering;
use super::searched_board::{Mark, SearchedBoard};
use crate::output::colour::Colour;
use crate::output::text::{commas, counted, fit, window, WIDTH};

pub const MOST_STEPS: usize = 40;
/// For all the steps together.
const MOST_LINES: usize = 400;
const MOST_ROWS: usize = 12;
/// With the rows' numbers, they fit 80 columns.
const MOST_COLS: usize = 35;
/// A step's heading, its two lists, a remark and a blank line.
const LINES_ROUND_A_BOARD: usize = 5;
const QUEUE_LABEL: &str = "queue: ";

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Closed,
    Unmarked,
    Added,
    Queued,
    Done,
}

impl State {
    pub fn of(searched: &SearchedBoard, step: usize, r: usize, c: usize) -> Self {
        match searched.mark(r, c) {
            Mark::Closed => Self::Closed,
            Mark::Reached { wave, .. } if wave < step => Self::Done,
            Mark::Reached { wave, .. } if wave == step => Self::Queued,
            Mark::Reached { wave, .. } if wave == step + 1 && !searched.starts_a_flood(wave) => {
                Self::Added
            }
            _ => Self::Unmarked,
        }
    }

    pub fn symbol(self, drawing: &Drawing) -> (char, Colour) {
        match self {
            Self::Closed => ('.', Colour::Grey),
            Self::Unmarked => (drawing.open, Colour::Blue),
            Self::Added => ('+', Colour::Green),
            Self::Queued => ('@', Colour::Yellow),
            Self::Done => ('#', Colour::Cyan),
        }
    }
}

fn place((r, c): (usize, usize)) -> String {
    format!("({r},{c})")
}

/// What the queue holds, and what the step adds, each within `width`.
pub fn queue_lines(searched: &SearchedBoard, step: usize, width: usize) -> [String; 2] {
    let list = |wave| {
        fit(searched.wave(wave).map(place), searched.wave(wave).len(), width - QUEUE_LABEL.len())
    };
    let added = if searched.starts_a_flood(step + 1) {
        "nothing, so this search ends".to_owned()
    } else {
        list(step + 1)
    };
    [format!("{QUEUE_LABEL}{}", list(step)), format!("adds:  {added}")]
}

/// A sentence on the steps after the first `shown`, if there are any.
pub fn left_out(searched: &SearchedBoard, shown: usize) -> Option<String> {
    match searched.waves() - shown {
        0 => None,
        later => Some(format!("Left out: {}.", counted(later, "later step"))),
    }
}

pub fn text(drawing: &Drawing) -> String {
    let searched = drawing.searched;
    let open = drawing.open;
    if searched.waves() == 0 {
        return "No cell joins the queue, so there are no steps.\n\n".to_owned();
    }
    let mut text = format!(
        "Cells are (row,column), from 0. Each is marked as it joins the queue.\n  \
        @ in the queue   + joins it now   # has left it   {open} not marked\n\n"
    );
    let numbers = Numbering::new(&(0..searched.rows), &(0..searched.cols)).height();
    let lines_per_step = searched.rows.min(MOST_ROWS) + numbers + LINES_ROUND_A_BOARD;
    let shown = searched.waves().min(MOST_STEPS).min(MOST_LINES / lines_per_step);
    for step in 0..shown {
        let start = if searched.starts_a_flood(step) { ": a search starts" } else { "" };
        text += &format!("Step {} of {}{start}\n", step + 1, commas(searched.waves()));
        for line in queue_lines(searched, step, WIDTH - "  ".len()) {
            text += &format!("  {line}\n");
        }
        text += &board_at(drawing, step);
        text += "\n";
    }
    if let Some(sentence) = left_out(searched, shown) {
        text += &format!("{sentence}\n\n");
    }
    text
}

/// The part of the board round the front of the queue.
fn board_at(drawing: &Drawing, step: usize) -> String {
    let searched = drawing.searched;
    let (front_r, front_c) = searched.wave(step).next().expect("no wave is empty");
    let rows = window(searched.rows, MOST_ROWS, front_r);
    let cols = window(searched.cols, MOST_COLS, front_c);
    let numbering = Numbering::new(&rows, &cols);

    let mut text = String::new();
    for line in numbering.above(2) {
        text += &format!("   {}{line}\n", numbering.margin());
    }
    for r in rows.clone() {
        text += &format!("   {}", numbering.beside(r));
        for c in cols.clone() {
            let (symbol, colour) = State::of(searched, step, r, c).symbol(drawing);
            text += &colour.paint(&format!(" {symbol}"));
        }
        text += "\n";
    }
    if rows.len() < searched.rows || cols.len() < searched.cols {
        let first = place((rows.start, cols.start));
        let last = place((rows.end - 1, cols.end - 1));
        text += &format!("  Cropped to {first} through {last}.\n");
    }
    text
}
