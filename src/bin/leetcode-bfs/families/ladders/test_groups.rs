//! The judge's word lists.

use super::Ladders;
use crate::case::Puzzle;
use crate::families::TestGroup;
use crate::generate::extremes::{self, mirrored, reversed, wide_levels};
use crate::generate::words::{self, cube, respell, ALPHABET};
use crate::generate::Rng;
use crate::output::text::commas;

/// Lists of up to this many words find most mistakes, so each such size gets many tests.
const LONGEST_SHORT_LIST: usize = 32;
const TESTS_PER_SHORT_LIST: usize = 150;
const LONGEST_RANDOM_LIST: usize = 299;
/// Of growing length, so that a bound on the length fails on a ladder that can be shrunk quickly.
const LONG_LADDERS: [usize; 6] = [10, 20, 40, 70, 130, 260];

pub fn small(rules: &Ladders, rng: &mut Rng) -> Vec<TestGroup> {
    let letters = every_letter(rules, rng);
    let random = random_lists(rules, rng);
    let long = LONG_LADDERS.map(|steps| words::chain(rules.max_letters, steps, rng));
    let chosen = "a short ladder with a chosen letter at a chosen position";
    let decoy = "a list with a word that 32-bit keys confuse with another";
    vec![
        TestGroup::new("tiny lists", "a tiny list over two or three letters", tiny_lists()),
        TestGroup::new("every letter", chosen, letters),
        TestGroup::new("look-alikes", decoy, colliding(rules)),
        TestGroup::new("full stars", "a word with every neighbour that it can have", stars(rules)),
        TestGroup::new("random lists", "a random list", random),
        TestGroup::new("long ladders", "a single ladder, in a shuffled list", long.to_vec()),
    ]
}

fn tiny_lists() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for all in [cube("abz", 1), cube("ab", 2), cube("ab", 3), cube("amz", 2)] {
        // Each bit says whether one of the words is listed.
        for listed in 1..1_u32 << all.len() {
            let is_listed = |i: &usize| (listed >> i) & 1 == 1;
            let words: Vec<_> = (0..all.len()).filter(is_listed).map(|i| all[i].clone()).collect();
            // Letters can be renamed, so one begin word stands for all.
            for end in &all[1..] {
                puzzles.push(Puzzle {
                    begin: all[0].clone(),
                    end: end.clone(),
                    words: words.clone(),
                });
            }
        }
    }
    puzzles
}

fn every_letter(rules: &Ladders, rng: &mut Rng) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for length in 1..=rules.max_letters {
        for position in 0..length {
            for letter in ALPHABET.bytes() {
                // Long enough that a search from either end must spell the letter for itself.
                // Such a chain needs words of at least three letters.
                let chain = words::chain(length.max(3), 4, rng);
                puzzles.push(with_letter_at(&chain, position, letter));
            }
        }
    }
    puzzles
}

/// Turns the alphabet at `position` in every word, until the first listed word has `letter` there.
fn with_letter_at(puzzle: &Puzzle, position: usize, letter: u8) -> Puzzle {
    let letters = ALPHABET.len() as u8;
    let shift = letters + letter - puzzle.words[0].as_bytes()[position];
    let shifted = |word: &String| {
        let number = word.as_bytes()[position] - b'a';
        respell(word, position, b'a' + (number + shift) % letters)
    };
    let words = puzzle.words.iter().map(shifted).collect();
    Puzzle { begin: shifted(&puzzle.begin), end: shifted(&puzzle.end), words }
}

fn random_lists(rules: &Ladders, rng: &mut Rng) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for count in 3..=LONGEST_RANDOM_LIST {
        let tests = if count <= LONGEST_SHORT_LIST { TESTS_PER_SHORT_LIST } else { 1 };
        for _ in 0..tests {
            puzzles.push(words::random(rng.between(1, rules.max_letters), count, rng));
        }
    }
    puzzles
}

fn stars(rules: &Ladders) -> Vec<Puzzle> {
    let mut stars = Vec::new();
    for length in 1..=rules.max_letters {
        let arms: &[_] = if length < 3 { &[(0, 0)] } else { &[(0, 0), (0, 2), (3, 0), (3, 2)] };
        for star in arms.iter().map(|&(lead, tail)| extremes::star(length, lead, tail)) {
            stars.extend([
                reversed(mirrored(&star)),
                mirrored(&star),
                reversed(star.clone()),
                star,
            ]);
        }
    }
    stars
}

/// Two ends that lack the word between them, and a decoy that has its key when words are read as
/// numbers in a popular base, from either side, and kept to 32 bits.
fn colliding(rules: &Ladders) -> Vec<Puzzle> {
    // In a big base, few keys spell a word.
    const MOST_KEYS_TRIED: usize = 100_000;
    let length = rules.max_letters;
    let mut puzzles = Vec::new();
    for base in [26_u128, 27, 29, 31, 32, 33, 37, 131] {
        let spell = |key: u128| {
            let digits = (0..length as u32).map(|i| (key / base.pow(i) % base) as usize);
            digits.map(|digit| ALPHABET.get(digit..=digit)).collect::<Option<String>>()
        };
        let twins = (1..)
            .map(|multiple| 1 + (multiple << 32))
            .take_while(|&key| key < base.pow(length as u32));
        let words = [spell(0), spell(1 + base), twins.take(MOST_KEYS_TRIED).find_map(spell)];
        if let [Some(begin), Some(end), Some(decoy)] = words {
            for order in [str::to_owned, |word: &str| word.chars().rev().collect()] {
                let words = vec![order(&decoy), order(&end)];
                puzzles.push(Puzzle { begin: order(&begin), end: order(&end), words });
            }
        }
    }
    puzzles
}

impl Ladders {
    /// The large tests that suit any limits. Two of `crowd` must fit the list.
    pub fn large_tests(&self, crowd: &[&str], rng: &mut Rng) -> Vec<TestGroup> {
        let most = self.max_words;
        let length = self.max_letters;
        let longest = words::chain(length, most, rng);
        // Few enough letters that the words are linked.
        const WORDS_PER_LETTER: usize = 35;
        let letters = ALPHABET.len().min(most / WORDS_PER_LETTER);
        let short = words::sample(&ALPHABET[..letters], 3, most, rng);
        let through_all = format!("a single ladder through all {} words", commas(most));
        let mut tests = vec![
            TestGroup::one("longest ladder", &through_all, longest),
            TestGroup::one("short words", "a random part of all three-letter words", short),
            TestGroup::one(
                "strangers",
                "unrelated words, and then a short ladder",
                extremes::strangers(length, most, rng),
            ),
        ];

        // What the ends, their neighbours and the path between leave for the wide levels.
        let room = most - (ALPHABET.len() - 1) * length - 2;
        let one_sided = wide_levels(length, room - 1, 1);
        let two_sided = wide_levels(length, room / 2, room / 2);
        for (place, width, which, puzzle) in [
            ("at the begin", room - 1, "last", one_sided.clone()),
            ("at the begin, mirrored", room - 1, "first", mirrored(&one_sided)),
            ("at the end", room - 1, "last", reversed(one_sided)),
            ("at both ends", room / 2, "last", two_sided.clone()),
            ("at both ends, mirrored", room / 2, "first", mirrored(&two_sided)),
        ] {
            let level = format!("a level of {} words", commas(width));
            let what = format!("{level} {place}; only the {which} of them leads any further");
            tests.push(TestGroup::one(&format!("wide level {place}"), &what, puzzle));
        }
        for position in (0..length).step_by(2) {
            let letters = format!("letters {} and {}", position + 1, (position + 1) % length + 1);
            let what = format!("two crowds that differ only in {letters}, and one word between");
            let twins = extremes::twin_crowds(length, position, crowd);
            tests.push(TestGroup::one(&format!("twins but for {letters}"), &what, twins));
        }
        tests
    }
}
