//! The search on a puzzle as it runs. In each step one level leaves the queue, and the next joins.

use super::search::Search;
use super::wording::{levels_left_out, shown_levels, words_within};
use super::Narration;
use crate::output::text::{commas, counted, wrap, WIDTH};

const MOST_STEPS: usize = 30;
const INDENT: usize = "  ".len();
/// The other labels are padded to match.
const LABEL: usize = "marked: ".len();

/// What the queue holds, and what the step adds, each within `width`.
pub fn queue_lines(search: &Search, level: usize, width: usize) -> [String; 2] {
    let added = match search.levels.get(level + 1) {
        Some(next) => words_within(search, next, width - LABEL),
        None if search.length() > 0 => "nothing: the end word is in the queue".to_owned(),
        None => "nothing, so there is no ladder".to_owned(),
    };
    [
        format!("queue:  {}", words_within(search, &search.levels[level], width - LABEL)),
        format!("adds:   {added}"),
    ]
}

pub fn text(search: &Search, narration: &Narration) -> String {
    let count = search.levels.len();
    let mut text =
        wrap(&format!("{} Step n holds the nth words of ladders.", narration.rule)) + "\n";
    for level in shown_levels(count, MOST_STEPS) {
        let Some(level) = level else {
            let left_out = levels_left_out(count, MOST_STEPS);
            text += &format!("… {} left out\n\n", counted(left_out, "step"));
            continue;
        };
        let marked =
            words_within(search, &search.levels[..=level].concat(), WIDTH - INDENT - LABEL);
        let [queue, added] = queue_lines(search, level, WIDTH - INDENT);
        text += &format!("Step {} of {}\n", commas(level + 1), commas(count));
        text += &format!("  marked: {marked}\n  {queue}\n  {added}\n");
        text += &((narration.after_step)(search, level) + "\n");
    }
    text
}
