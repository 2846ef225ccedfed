//! The search on a puzzle, in text.

use super::compare::listing;
use super::search::Search;
use crate::generate::words::letters_apart;
use crate::output::colour::Colour;
use crate::output::text::{clip, commas, counted, fit, huge, quoted, wrap};

const MOST_LEVELS: usize = 30;
const COLUMN_WIDTH: usize = 34;

pub fn text(search: &Search) -> String {
    let (count, split) = (search.levels.len(), search.splitter());
    let shown = shown_levels(count, MOST_LEVELS);
    let row = |level| {
        let (on_ladder, dead) = split(level);
        (level, spell(search, &on_ladder, COLUMN_WIDTH), spell(search, &dead, COLUMN_WIDTH))
    };
    let rows: Vec<_> = shown.iter().map(|level| level.map(row)).collect();
    let heading = if search.length() > 0 { "on a shortest ladder  " } else { "" };
    let filled = rows.iter().flatten().filter(|(_, on_ladder, _)| !on_ladder.is_empty());
    let width = filled.map(|row| row.1.chars().count() + 2).fold(heading.len(), usize::max);

    let mut text = format!("{}\n  level  {heading:width$}dead ends\n", wrap(&summary(search)));
    for row in rows {
        text += &match row {
            Some((i, on_ladder, dead)) if dead.is_empty() => {
                format!("  {:>5}  {}\n", i + 1, Colour::Green.paint(&on_ladder))
            }
            Some((i, on_ladder, dead)) => format!(
                "  {:>5}  {}{}\n",
                i + 1,
                Colour::Green.paint(&format!("{on_ladder:width$}")),
                Colour::Grey.paint(&dead)
            ),
            None => {
                format!("      …  {} left out\n", counted(count + 1 - shown.len(), "level"))
            }
        };
    }
    text += "\n";
    text + &match search.length() {
        0 => wrap(&why_stopped(search).join("\n")),
        _ => listing(search.ladders()),
    }
}

pub fn summary(search: &Search) -> String {
    let [begin, end] = [&search.puzzle.begin, &search.puzzle.end].map(|word| clip(word, 20));
    format!("{begin} to {end}: {}", search.ladders_found())
}

impl Search<'_> {
    pub fn ladders_found(&self) -> String {
        match (self.ladder_count(), counted(self.length(), "word")) {
            (count, _) if count < 1.0 => "no ladder".to_owned(),
            (count, length) if count < 2.0 => format!("1 shortest ladder of {length}"),
            (count, length) => format!("{} shortest ladders of {length}", huge(count)),
        }
    }
}

/// The first and last of `count` levels, with `None` for any between that do not fit.
pub fn shown_levels(count: usize, most: usize) -> Vec<Option<usize>> {
    if count <= most {
        return (0..count).map(Some).collect();
    }
    let last = (most - 1) / 2;
    (0..most - 1 - last).map(Some).chain([None]).chain((count - last..count).map(Some)).collect()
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
        let (count, letters) = (counted(reached.len(), "word"), counted(distance, "letter"));
        lines.push(format!("It reached {count}, and none is one letter from {end}."));
        lines.push(format!("The nearest is {}, which differs in {letters}.", quoted(word)));
    }
    lines
}

pub fn spell(search: &Search, words: &[usize], width: usize) -> String {
    fit(words.iter().map(|&word| clip(search.words[word], 20)), words.len(), width)
}
