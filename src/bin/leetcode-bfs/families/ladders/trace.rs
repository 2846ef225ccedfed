//! The search on a puzzle, in text.

use super::compare::listing;
use super::search::Search;
use super::wording::{levels_left_out, shown_levels, summary, why_stopped, words_within};
use crate::output::colour::Colour;
use crate::output::text::{counted, wrap};

const MOST_LEVELS: usize = 30;
const COLUMN_WIDTH: usize = 34;

/// A level's words, each kind as one cell of the table.
struct Row {
    level: usize,
    on_ladder: String,
    dead_ends: String,
}

pub fn text(search: &Search) -> String {
    let split = search.splitter();
    let row = |level| {
        let (on_ladder, dead_ends) = split(level);
        let on_ladder = words_within(search, &on_ladder, COLUMN_WIDTH);
        Row { level, on_ladder, dead_ends: words_within(search, &dead_ends, COLUMN_WIDTH) }
    };
    let shown = shown_levels(search.levels.len(), MOST_LEVELS);
    let rows: Vec<_> = shown.iter().map(|level| level.map(row)).collect();

    // Without a ladder, its column is empty and takes no room.
    let mut heading = "";
    let mut width = 0;
    if search.length() > 0 {
        heading = "on a shortest ladder";
        let widths = rows.iter().flatten().map(|row| row.on_ladder.chars().count());
        width = widths.fold(heading.len(), usize::max) + "  ".len();
    }

    let mut text = format!("{}\n  level  {heading:width$}dead ends\n", wrap(&summary(search)));
    for row in rows {
        let Some(Row { level, on_ladder, dead_ends }) = row else {
            let left_out = levels_left_out(search.levels.len(), MOST_LEVELS);
            text += &format!("      …  {} left out\n", counted(left_out, "level"));
            continue;
        };
        text += &format!("  {:>5}  ", level + 1);
        if dead_ends.is_empty() {
            text += &Colour::Green.paint(&on_ladder);
        } else {
            text += &Colour::Green.paint(&format!("{on_ladder:width$}"));
            text += &Colour::Grey.paint(&dead_ends);
        }
        text += "\n";
    }
    text += "\n";
    if search.length() == 0 {
        return text + &wrap(&why_stopped(search).join("\n"));
    }
    text + &listing(search.ladders())
}
