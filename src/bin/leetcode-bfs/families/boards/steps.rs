//! The search on a board as it runs. In each step one wave leaves the queue, and the next joins.

use super::drawing::Drawing;
use super::search::{Map, Mark};
use crate::output::terminal::Colour;
use crate::output::text::{commas, counted, fit, window};

pub const MOST_STEPS: usize = 40;
const MOST_LINES: usize = 400;
const MOST_ROWS: usize = 12;
const MOST_COLS: usize = 38;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Closed,
    Unmarked,
    Added,
    Queued,
    Done,
}

impl State {
    pub fn of(map: &Map, step: usize, r: usize, c: usize) -> Self {
        match map.mark(r, c) {
            Mark::Closed => Self::Closed,
            Mark::Reached { wave, .. } if wave < step => Self::Done,
            Mark::Reached { wave, .. } if wave == step => Self::Queued,
            Mark::Reached { wave, .. } if wave == step + 1 && !map.starts_a_flood(wave) => {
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
pub fn queue_lines(map: &Map, step: usize, width: usize) -> [String; 2] {
    let list = |wave| fit(map.wave(wave).map(place), map.wave(wave).len(), width - 7);
    let added = if map.starts_a_flood(step + 1) {
        "nothing, so this search ends".to_owned()
    } else {
        list(step + 1)
    };
    [format!("queue: {}", list(step)), format!("adds:  {added}")]
}

/// A sentence on the steps after the first `shown`, if there are any.
pub fn left_out(map: &Map, shown: usize) -> Option<String> {
    (shown < map.waves())
        .then(|| format!("Left out: {}.", counted(map.waves() - shown, "later step")))
}

pub fn text(drawing: &Drawing) -> String {
    let (map, open) = (drawing.map, drawing.open);
    if map.waves() == 0 {
        return "No cell joins the queue, so there are no steps.\n\n".to_owned();
    }
    let mut text = format!(
        "Cells are (row,column), from 0. Each is marked as it joins the queue.\n  \
        @ in the queue   + joins it now   # has left it   {open} not marked\n\n"
    );
    let shown = map.waves().min(MOST_STEPS).min(MOST_LINES / (map.rows.min(MOST_ROWS) + 5));
    for step in 0..shown {
        let start = if map.starts_a_flood(step) { ": a search starts" } else { "" };
        let [queue, added] = queue_lines(map, step, 78);
        text +=
            &format!("Step {} of {}{start}\n  {queue}\n  {added}\n", step + 1, commas(map.waves()));

        let (front_r, front_c) = map.wave(step).next().expect("no wave is empty");
        let rows = window(map.rows, MOST_ROWS, front_r);
        let cols = window(map.cols, MOST_COLS, front_c);
        for r in rows.clone() {
            text += "   ";
            for c in cols.clone() {
                let (symbol, colour) = State::of(map, step, r, c).symbol(drawing);
                text += &colour.paint(&format!(" {symbol}"));
            }
            text += "\n";
        }
        if (rows.len(), cols.len()) != (map.rows, map.cols) {
            let (first, last) = ((rows.start, cols.start), (rows.end - 1, cols.end - 1));
            text += &format!("  Cropped to {} through {}.\n", place(first), place(last));
        }
        text += "\n";
    }
    text + &left_out(map, shown).map(|sentence| sentence + "\n\n").unwrap_or_default()
}
