//! The shortest ladders as a graph, with one column a level. With no ladder, the words reached.

use std::collections::HashMap;

use super::search::Search;
use super::trace::{shown_levels, summary, why_stopped};
use crate::output::svg::{text_width, Svg, FAINT_INK, INK};
use crate::output::text::{clip, commas, counted};

const MOST_COLUMNS: usize = 15;
const MOST_ROWS: usize = 12;
const MOST_LETTERS: usize = 12;
const ROW_HEIGHT: usize = 34;
/// The fill and the outline of a word.
const ON_LADDER: (&str, &str) = ("#d5f2d0", "#2f7d4f");
const DEAD_END: (&str, &str) = ("#e8e9eb", "#8a919c");

pub fn svg(search: &Search) -> String {
    let levels = search.split_levels();
    let has_ladder = search.length() > 0;
    let drawn = |level: usize| if has_ladder { &levels[level].0 } else { &levels[level].1 };
    let (fill, outline) = if has_ladder { ON_LADDER } else { DEAD_END };

    let columns = shown_levels(levels.len(), MOST_COLUMNS);
    let tallest = columns.iter().flatten().map(|&level| drawn(level).len()).max();
    let rows = tallest.unwrap_or(1).min(MOST_ROWS + 1);
    let box_width = text_width(&clip(&search.puzzle.begin, MOST_LETTERS)) + 16;
    let column_width = (box_width + 44).max(84);
    let mut svg = Svg::new(&summary(search));
    let (left, top) = svg.reserve(columns.len() * column_width, (rows + 2) * ROW_HEIGHT);
    let middle_of_row = |halves: usize| top + (halves + 1) * ROW_HEIGHT / 2;

    let mut centres: HashMap<usize, (usize, usize)> = HashMap::new();
    for (column, &level) in columns.iter().enumerate() {
        let x = left + column * column_width + column_width / 2;
        let Some(level) = level else {
            svg.label((x, middle_of_row(rows + 1)), FAINT_INK, "· · ·");
            continue;
        };
        let words = drawn(level);
        svg.label((x, middle_of_row(0)), FAINT_INK, &commas(level + 1));
        let dead = format!("{} dead", commas(levels[level].1.len()));
        svg.label((x, middle_of_row(2 * rows + 2)), FAINT_INK, &dead);
        for (row, &word) in words.iter().enumerate().take(MOST_ROWS + 1) {
            let y = middle_of_row(2 + 2 * row + rows - words.len().min(rows));
            if row == MOST_ROWS {
                svg.label((x, y), FAINT_INK, &format!("+{} more", commas(words.len() - MOST_ROWS)));
                break;
            }
            let box_left = x - box_width / 2;
            for (from_x, from_y) in
                search.parents[word].iter().filter_map(|parent| centres.get(parent))
            {
                svg.add(&format!(r#"<path d="M{} {from_y}L{box_left} {y}" stroke="{outline}" stroke-width="1.5"/>"#, from_x + box_width / 2));
            }
            svg.add(&format!(r#"<rect x="{box_left}" y="{}" width="{box_width}" height="24" rx="6" fill="{fill}" stroke="{outline}"/>"#, y - 12));
            svg.label((x, y), INK, &clip(search.words[word], MOST_LETTERS));
            centres.insert(word, (x, y));
        }
    }

    svg.caption(None, "Above: the level. Below: its number of dead ends.");
    if columns.len() < levels.len() {
        let count = counted(levels.len() + 1 - columns.len(), "level");
        svg.caption(None, &format!("The dots stand for {count} left out."));
    }
    if !has_ladder {
        why_stopped(search).iter().for_each(|line| svg.caption(None, &line.replace('`', "\"")));
    }
    svg.finish()
}
