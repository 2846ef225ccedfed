//! Inputs too big to write out.

/// A chain of diamonds over five-letter words: `2^count` ladders of `2·count + 1` words, as bare
/// text.
pub fn diamonds(count: usize) -> String {
    bare(&generate::words::diamond_chain(5, count, &mut generate::Rng::new(6)))
}

pub fn bare(puzzle: &case::Puzzle) -> String {
    format!("{} {} {}", puzzle.begin, puzzle.end, puzzle.words.join(" "))
}

#[allow(dead_code)]
#[path = "../../src/bin/leetcode-bfs/case.rs"]
mod case;
#[allow(dead_code)]
#[path = "../../src/bin/leetcode-bfs/generate/mod.rs"]
pub mod generate;
