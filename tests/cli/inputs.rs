//! Inputs too big to write out.

// The table tests share these files, and use more of them.
#[path = "../common/rng.rs"]
pub mod rng;
#[allow(dead_code)]
#[path = "../common/shapes.rs"]
pub mod shapes;
#[allow(dead_code)]
#[path = "../common/words.rs"]
pub mod words;

/// A chain of diamonds over five-letter words: `2^count` ladders of `2·count + 1` words, as bare
/// text.
pub fn diamonds(count: usize) -> String {
    bare(&words::diamond_chain(5, count, &mut rng::Rng::new(6)))
}

pub fn bare(puzzle: &words::Puzzle) -> String {
    format!("{} {} {}", puzzle.begin, puzzle.end, puzzle.words.join(" "))
}
