//! The tiny and the random lists that every problem on words is judged on.

use super::extremes::{self, mirrored};
use super::lists::{self, cube};
use super::puzzle::Puzzle;
use super::spelling::respell;
use crate::domains::domain::{spread, AddGroup};
use crate::rng::Rng;
use crate::value::Case;

/// Lists of up to this many words find most mistakes, so each such size gets many tests.
const LONGEST_SHORT_LIST: usize = 32;
const WORDS_PER_SHORT_SIZE: usize = 900;
/// Each doubling of the length gets about this many words, in a number of lists within these bounds.
const WORDS_PER_DOUBLING: usize = 6000;
const FEWEST_PER_DOUBLING: usize = 3;
const MOST_PER_DOUBLING: usize = 60;

pub fn of(max_words: usize, max_letters: usize, rng: &mut Rng, add: AddGroup) {
    let mut add = |name, what, puzzles: Vec<Puzzle>| {
        add(name, what, puzzles.into_iter().map(Case::from).collect());
    };
    add("tiny lists", "a tiny list over two or three letters", tiny_lists());
    let decoy = "a list with a word that short keys confuse with another";
    add("look-alikes", decoy, colliding(max_letters));
    add("full stars", "a word with every neighbour that it can have", stars(max_letters));

    let mut short = Vec::new();
    for count in 3..=LONGEST_SHORT_LIST {
        for _ in 0..WORDS_PER_SHORT_SIZE / count.max(8) {
            short.push(lists::random(rng.between(1, max_letters), count, rng));
        }
    }
    let count =
        |top: usize| (WORDS_PER_DOUBLING / top).clamp(FEWEST_PER_DOUBLING, MOST_PER_DOUBLING);
    let sizes = spread(max_words, count, rng);
    let longer = sizes.into_iter().map(|count| random_of_size(max_letters, count, rng));
    add("random short lists", "a short random list", short);
    add("random lists", "a random list, of any size and density", longer.collect());
}

/// A list grows only as far as its letters allow, so one that stays far too short is made again.
fn random_of_size(max_letters: usize, count: usize, rng: &mut Rng) -> Puzzle {
    loop {
        let puzzle = lists::random(rng.between(1, max_letters), count, rng);
        if 4 * puzzle.words.len() >= 3 * count {
            return puzzle;
        }
    }
}

fn tiny_lists() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for all in [cube("abz", 1), cube("ab", 2), cube("ab", 3), cube("amz", 2)] {
        // Each bit says whether one of the words is listed.
        // Among nine words, the begin word is listed or not by turns.
        for listed in (1..1_u32 << all.len()).filter(|it| all.len() < 9 || it.count_ones() % 2 == 0)
        {
            let is_listed = |i: &usize| (listed >> i) & 1 == 1;
            let words: Vec<_> = (0..all.len()).filter(is_listed).map(|i| all[i].clone()).collect();
            // Letters can be renamed, so one begin word stands for all.
            for end in &all[1..] {
                // An end that is not listed needs no search, so a few such lists stand for all.
                if words.contains(end) || listed % 16 == 5 {
                    puzzles.push(Puzzle::new(&all[0], end, words.clone()));
                }
            }
        }
    }
    puzzles
}

fn stars(max_letters: usize) -> Vec<Puzzle> {
    let mut stars = Vec::new();
    for length in [1, 2, 3, max_letters] {
        let arms: &[_] = if length < 3 { &[(0, 0)] } else { &[(0, 0), (0, 2), (3, 0), (3, 2)] };
        for star in arms.iter().map(|&(lead, tail)| extremes::star(length, lead, tail)) {
            stars.extend([
                mirrored(&star).reversed(),
                mirrored(&star),
                star.clone().reversed(),
                star,
            ]);
        }
    }
    stars
}

/// Two ends that lack the word between them, and a decoy that has its key when words are read as
/// numbers in a popular base, from either side, and kept to 32 bits or under a popular prime.
fn colliding(length: usize) -> Vec<Puzzle> {
    // In a big base, few keys spell a word.
    const MOST_KEYS_TRIED: u64 = 100_000;
    let mut puzzles = Vec::new();
    for base in [26, 27, 29, 31, 32, 33, 37, 131] {
        let digits = |key: u64| {
            std::iter::successors(Some(key), move |it| Some(it / base)).map(move |it| it % base)
        };
        let spell = |key| {
            digits(key).take(length).map(|it| char::from(b'a' + it as u8)).collect::<String>()
        };
        let is_a_word = |&key: &u64| digits(key).take(length).all(|digit| digit < 26);
        for modulus in [1 << 32, 998_244_353, 1_000_000_007] {
            let keys = (1..MOST_KEYS_TRIED).map(|multiple| 1 + multiple * modulus);
            let mut twins = keys.take_while(|&key| key < base.saturating_pow(length as u32));
            if let Some(twin) = twins.find(is_a_word) {
                let end = spell(1 + base);
                let puzzle = Puzzle::new(&spell(0), &end, vec![spell(twin), end.clone()]);
                // The other ladder runs through two words that have one key.
                let (first, last) = (spell(1), spell(twin));
                let mut words: Vec<_> =
                    (0..=length).map(|it| [&last[..it], &first[it..]].concat()).collect();
                words.dedup();
                let through_both = Puzzle::new(&respell(&first, length - 1, b'z'), &last, words);
                puzzles.extend([mirrored(&puzzle), puzzle, mirrored(&through_both), through_both]);
            }
        }
    }
    puzzles
}
