//! The search on a board, in text.

use super::search::{Map, Mark};
use super::{Boards, Goal};
use crate::output::terminal::Colour;
use crate::output::text::{commas, counted};

const MOST_ROWS: usize = 40;
const LINE_WIDTH: usize = 78;
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const ISLAND_COLOURS: [Colour; 6] =
    [Colour::Green, Colour::Yellow, Colour::Cyan, Colour::Magenta, Colour::Blue, Colour::Red];

pub fn text(rules: &Boards, map: &Map) -> String {
    let rows = map.rows.min(MOST_ROWS);
    let widest = |cols: usize| {
        map.marks[..rows]
            .iter()
            .flat_map(|row| &row[..cols])
            .map(|&mark| symbol(rules, mark).len())
            .max()
            .unwrap_or(1)
    };
    let cols = map.cols.min(LINE_WIDTH / (1 + widest(map.cols.min(LINE_WIDTH / 2))));
    let width = widest(cols);

    let mut text = format!("{}\n\n", summary(rules, map));
    for row in &map.marks[..rows] {
        let cell =
            |&mark: &Mark| colour(rules, mark).paint(&format!(" {:>width$}", symbol(rules, mark)));
        text += &format!(" {}\n", row[..cols].iter().map(cell).collect::<String>());
    }
    text += "\n";
    text += match rules.goal {
        Goal::Capture => concat!(
            "  0 1 2  safe: the wave that reached this O. Count down to 0 for its way out.\n",
            "  *      captured: an O that no wave reached\n",
            "  .      wall: an X\n",
        ),
        Goal::CountIslands => "  A B C  land: a letter for each island, in the order that the scan meets them\n  .      water\n",
    };
    if rules.goal == Goal::CountIslands && map.numbers > LETTERS.len() {
        text += &format!("The letters start again after {} islands.\n", LETTERS.len());
    }
    if (rows, cols) != (map.rows, map.cols) {
        text += &format!("{}\n", cropped(map, rows, cols));
        if rules.goal == Goal::Capture {
            let captured = counted(map.count(|mark| mark == Mark::Unreached), "cell");
            return text
                + &format!("\nAnswer: {captured} captured; `run` prints the whole board.\n");
        }
    }
    text + &format!("\nAnswer: {}\n", map.answer(rules))
}

pub fn summary(rules: &Boards, map: &Map) -> String {
    let size = format!("{}×{}", map.rows, map.cols);
    let reached = map.count(|mark| matches!(mark, Mark::Reached(_)));
    match rules.goal {
        Goal::Capture => {
            let captured = commas(map.count(|mark| mark == Mark::Unreached));
            format!(
                "{size} board: {} safe after {}, {captured} captured",
                commas(reached),
                counted(map.numbers, "wave")
            )
        }
        Goal::CountIslands => format!(
            "{size} grid: {} of land in {}",
            counted(reached, "cell"),
            counted(map.numbers, "island")
        ),
    }
}

pub fn cropped(map: &Map, rows: usize, cols: usize) -> String {
    format!("Cropped to the top left {rows}×{cols} of {}×{}.", map.rows, map.cols)
}

pub fn symbol(rules: &Boards, mark: Mark) -> String {
    match (mark, rules.goal) {
        (Mark::Closed, _) => ".".to_owned(),
        (Mark::Unreached, _) => "*".to_owned(),
        (Mark::Reached(wave), Goal::Capture) => wave.to_string(),
        (Mark::Reached(island), Goal::CountIslands) => {
            char::from(LETTERS[island as usize % LETTERS.len()]).to_string()
        }
    }
}

fn colour(rules: &Boards, mark: Mark) -> Colour {
    match (mark, rules.goal) {
        (Mark::Closed, _) => Colour::Grey,
        (Mark::Unreached, _) => Colour::Red,
        (Mark::Reached(_), Goal::Capture) => Colour::Cyan,
        (Mark::Reached(island), Goal::CountIslands) => {
            ISLAND_COLOURS[island as usize % ISLAND_COLOURS.len()]
        }
    }
}
