//! What the text, the steps and the picture of a search all say of it.

use super::compare::LONGEST_WORD;
use super::search::Search;
use crate::generate::words::letters_apart;
use crate::output::text::{clip, commas, counted, fit, huge, quoted};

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

/// How many levels that leaves out.
pub fn levels_left_out(count: usize, most: usize) -> usize {
    count - shown_levels(count, most).iter().flatten().count()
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

/// As many of the words as fit `width`.
pub fn words_within(search: &Search, words: &[usize], width: usize) -> String {
    fit(words.iter().map(|&word| clip(search.words[word], LONGEST_WORD)), words.len(), width)
}
