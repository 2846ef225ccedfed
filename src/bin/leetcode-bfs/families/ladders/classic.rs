//! The rule of 2014, under which the end word need not be listed.

use super::Search;
use crate::case::Puzzle;
use crate::output::text::{counted, quoted};

/// Rewrites a puzzle so that today's rule gives the classic rule's answer.
pub fn adapt(puzzle: &mut Puzzle) {
    if !puzzle.words.contains(&puzzle.end) {
        puzzle.words.push(puzzle.end.clone());
    }
}

/// A remark on a puzzle that has a ladder under the classic rule alone.
pub fn remark(puzzle: &Puzzle) -> Option<String> {
    if puzzle.words.contains(&puzzle.end) {
        return None;
    }
    let length = Search::with_end_listed(puzzle).length();
    if length == 0 {
        return None;
    }
    Some(format!(
        "the end word {} is not listed, so there is no ladder today. The 2014 rule finds one of \
        {}: add --classic",
        quoted(&puzzle.end),
        counted(length, "word")
    ))
}
