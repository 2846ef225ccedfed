//! The large tests and the probes that suit any limits on a list of words.

use std::collections::HashSet;

use super::extremes::{self, mirrored, wide_levels};
use super::ladders::Ladders;
use super::lists;
use super::puzzle::Puzzle;
use super::spelling::{letters_apart, ALPHABET};
use crate::domains::shape::{Probe, Shape};
use crate::output::text::commas;
use crate::rng::Rng;

/// The tiny and the random lists cover anything shorter.
const FEWEST_WORDS: usize = 16;
/// In a diamond, two routes part and meet again. Each doubles the paths, so this many make more
/// than any search can follow.
pub const DIAMONDS: usize = 40;

pub fn common(most: usize, length: usize, rng: &mut Rng) -> Vec<Shape> {
    let through_all = format!("a single ladder through all {} words", commas(most));
    let chain = move |steps, rng: &mut Rng| lists::chain(length, steps, rng);
    // With few enough letters, the words are linked.
    const WORDS_PER_LETTER: usize = 35;
    let short = lists::sample(&ALPHABET[..(most / WORDS_PER_LETTER).min(26)], 3, most, rng);
    let mut near = short.clone();
    let two_away = near.words.iter().find(|word| letters_apart(word, &near.begin) == 2);
    near.end = two_away.expect("the list is dense").clone();
    let strangers = extremes::strangers(length, most, rng);
    let mut shapes = vec![
        Shape::new("longest ladder", &through_all, FEWEST_WORDS..=most, chain),
        thinned("short words", "a random part of all three-letter words", short),
        thinned("near end", "three-letter words, with ends that share a letter", near),
        thinned("strangers", "unrelated words, and then a short ladder", strangers),
    ];

    // The ends, their neighbours and the path between leave this much for the wide levels.
    let room = most - (ALPHABET.len() - 1) * length - 2;
    let one_sided = wide_levels(length, room - 1, 1);
    let two_sided = wide_levels(length, room / 2, room / 2);
    for (place, width, which, puzzle) in [
        ("at the begin", room - 1, "last", one_sided.clone()),
        ("at the begin, mirrored", room - 1, "first", mirrored(&one_sided)),
        ("at the end", room - 1, "last", one_sided.reversed()),
        ("at both ends", room / 2, "last", two_sided.clone()),
        ("at both ends, mirrored", room / 2, "first", mirrored(&two_sided)),
    ] {
        let level = format!("a level of {} words", commas(width));
        let what = format!("{level} {place}; only the {which} of them leads any further");
        shapes.push(thinned(&format!("wide level {place}"), &what, puzzle));
    }
    shapes
}

/// A shape of a puzzle that has one size. A smaller one keeps the end word and one shortest ladder,
/// and about so many of the words in all.
pub fn thinned(name: &str, description: &str, puzzle: Puzzle) -> Shape {
    let Puzzle { begin, end, words } = &puzzle;
    let ladders = Ladders::new(begin, end, words.iter().map(String::as_str).collect());
    let ladder = ladders.search.route().into_iter().map(|word| ladders.words[word].to_owned());
    let kept: HashSet<String> = ladder.chain([end.clone()]).collect();
    let all = words.len();
    Shape::new(name, description, FEWEST_WORDS.max(kept.len()).min(all)..=all, move |size, rng| {
        let words =
            puzzle.words.iter().filter(|&word| rng.below(all) < size || kept.contains(word));
        Puzzle::new(&puzzle.begin, &puzzle.end, words.cloned().collect())
    })
}

pub fn chain_probe(most: usize, length: usize) -> Probe {
    let chain = move |steps, rng: &mut Rng| lists::chain(length, steps, rng);
    Probe::new("on one long chain", 4..=most, chain)
}

/// `puzzle` is given a number of diamonds.
pub fn diamond_probe(place: &'static str, puzzle: fn(usize, &mut Rng) -> Puzzle) -> Probe {
    Probe { reaches_full_size: false, ..Probe::new(place, 2..=DIAMONDS, puzzle) }
}
