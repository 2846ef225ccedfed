//! Ways to make a failing puzzle smaller.

use std::collections::HashSet;
use std::ops::Range;

use super::search::Search;
use crate::case::Puzzle;
use crate::families::cuts::{is_at_an_end, spans, Cut};

pub fn of(puzzle: &Puzzle) -> Vec<Cut<'_>> {
    let Puzzle { begin, end, words } = puzzle;
    let mut cuts: Vec<Cut> = Vec::new();

    // No single word can leave a lone ladder without breaking it, but its ends can move inwards.
    if let Some(ladder) = Search::new(puzzle).ladders().next() {
        let steps = ladder.len() - 1;
        let moves_one_end = |span: &Range<usize>| span.len() < steps && is_at_an_end(span, steps);
        for span in spans(steps).into_iter().filter(moves_one_end) {
            let (begin, end, passed) = match span.start {
                0 => (ladder[span.end], end.as_str(), &ladder[..=span.end]),
                start => (begin.as_str(), ladder[start], &ladder[start + 1..]),
            };
            let passed: HashSet<&str> = passed.iter().copied().collect();
            cuts.push(Box::new(move || {
                let words =
                    words.iter().filter(|word| !passed.contains(word.as_str())).cloned().collect();
                Puzzle { begin: begin.to_owned(), end: end.to_owned(), words }.into()
            }));
        }
    }

    for span in spans(words.len()) {
        cuts.push(Box::new(move || {
            let words = [&words[..span.start], &words[span.end..]].concat();
            Puzzle { begin: begin.clone(), end: end.clone(), words }.into()
        }));
    }

    for position in 0..begin.len() {
        cuts.push(Box::new(move || {
            let shorter = |word: &String| [&word[..position], &word[position + 1..]].concat();
            let mut seen = HashSet::new();
            let words =
                words.iter().map(shorter).filter(|word| seen.insert(word.clone())).collect();
            Puzzle { begin: shorter(begin), end: shorter(end), words }.into()
        }));
    }
    cuts
}
