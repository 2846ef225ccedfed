//! Ways to make a failing list of words smaller.

use std::collections::HashSet;
use std::ops::Range;

use super::ladders::Ladders;
use super::puzzle::{parts, Puzzle};
use crate::domains::cuts::{each, is_at_an_end, removing_items, spans, Cut};
use crate::value::Case;

pub fn of(case: &Case) -> Vec<Cut<'_>> {
    let mut cuts = moving_an_end(case);
    cuts.extend(removing_items(case, 2));
    let (begin, end, words) = parts(case);
    cuts.extend(each(0..begin.len(), move |position| {
        let shorter = |word: &str| [&word[..position], &word[position + 1..]].concat();
        let mut words: Vec<_> = words.iter().map(|word| shorter(word)).collect();
        let mut seen = HashSet::new();
        words.retain(|word| seen.insert(word.clone()));
        Puzzle::new(&shorter(begin), &shorter(end), words).into()
    }));
    cuts
}

/// No single word can leave a lone ladder without breaking it, but its ends can move inwards.
fn moving_an_end(case: &Case) -> Vec<Cut<'_>> {
    let Some(ladder) = Ladders::of(case).all().next() else { return Vec::new() };
    let steps = ladder.len() - 1;
    let moves_one_end = |span: &Range<usize>| span.len() < steps && is_at_an_end(span, steps);
    each(spans(steps).into_iter().filter(moves_one_end), move |span| {
        let (begin, end, passed) = match span.start {
            0 => (ladder[span.end], ladder[steps], &ladder[..=span.end]),
            start => (ladder[0], ladder[start], &ladder[start + 1..]),
        };
        let passed: HashSet<_> = passed.iter().collect();
        let words = case[2].strings().into_iter().filter(|word| !passed.contains(word));
        Puzzle::new(begin, end, words.map(String::from).collect()).into()
    })
}
