//! The search on a puzzle, in text.

use super::compare::{listing, LONGEST_WORD};
use super::search::Search;
use crate::generate::words::letters_apart;
use crate::output::colour::Colour;
use crate::output::text::{clip, commas, counted, fit, huge, quoted, wrap};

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
        let on_ladder = spell(search, &on_ladder, COLUMN_WIDTH);
        Row { level, on_ladder, dead_ends: spell(search, &dead_ends, COLUMN_WIDTH) }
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
            let left_out = search.levels.len() - shown.iter().flatten().count();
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

pub fn summary(search: &Search) -> String {
    let [begin, end] =
        [&search.puzzle.begin, &search.puzzle.end].map(|word| clip(word, LONGEST_WORD));
    format!("{begin} to {end}: {}", search.ladders_found())
}

impl Search<'_> {
    pub fn ladders_found(&self) -> String {
        let count = self.ladder_count();
        if count < 1.0 {
            return "no ladder".to_owned();
        }
        let noun = if count < 2.0 { "ladder" } else { "ladders" };
        format!("{} shortest {noun} of {}", huge(count), counted(self.length(), "word"))
    }
}

/// The first and last of `count` levels, with `None` for any between that do not fit.
pub fn shown_levels(count: usize, most: usize) -> Vec<Option<usize>> {
    if count <= most {
        return (0..count).map(Some).collect();
    }
    let from_the_end = (most - 1) / 2;
    let from_the_start = most - 1 - from_the_end;
    let mut shown: Vec<_> = (0..from_the_start).map(Some).collect();
    shown.push(None);
    shown.extend((count - from_the_end..count).map(Some));
    shown
}

pub fn why_stopped(search: &Search) -> Vec<String> {
    let puzzle = search.puzzle;
    let end = quoted(&puzzle.end);
    let reached: Vec<_> = search.levels.iter().flatten().map(|&word| search.words[word]).collect();
    let nearest = reached.iter().map(|word| (letters_apart(word, &puzzle.end), word)).min();
    let last = commas(search.levels.len());
    let mut lines =
        vec![format!("The search stopped at level {last}, whose words have no new neighbours.")];
    if !puzzle.words.contains(&puzzle.end) {
        lines.push(format!("The end word {end} is not in the list, so no ladder may end on it."));
    } else if let Some((distance, word)) = nearest {
        let count = counted(reached.len(), "word");
        let letters = counted(distance, "letter");
        lines.push(format!("It reached {count}, and none is one letter from {end}."));
        lines.push(format!("The nearest is {}, which differs in {letters}.", quoted(word)));
    }
    lines
}

pub fn spell(search: &Search, words: &[usize], width: usize) -> String {
    fit(words.iter().map(|&word| clip(search.words[word], LONGEST_WORD)), words.len(), width)
}
