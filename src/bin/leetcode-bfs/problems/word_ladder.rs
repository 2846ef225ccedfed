//! 127\. Word Ladder

use super::problem::{Classic, Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::hardness::DEPTH;
use crate::domains::words::lists::{cube, diamond_chain, sample, shuffled};
use crate::domains::words::shapes::{self, chain_probe, diamond_probe, thinned};
use crate::domains::words::{classic, extremes, Ladders, Puzzle, Words, ALPHABET, LADDERS};
use crate::domains::{Probe, Shape};
use crate::rng::Rng;
use crate::trace::View;
use crate::value::{Case, Value};

const RULES: Words = Words { max_words: 5000, max_letters: 10 };

pub fn problem() -> Problem {
    Problem {
        number: 127,
        module: "word_ladder",
        statement: statement!("0127-word-ladder"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::word_ladder::APPROACHES),
        search: |case| Ladders::of(case).search,
        places: "words",
        reference: |case| Value::Number(Ladders::of(case).length() as i32),
        trace,
        shapes,
        hardness: &[DEPTH, LADDERS],
        hard_cases: include_str!("hard_cases/127.txt"),
        probes: probes(),
        extras: Extras {
            classic: Some(Classic { adapt: classic::adapt, remark: classic::remark }),
            ..Extras::default()
        },
    }
}

fn trace(case: &Case, view: View) -> String {
    const RULE: &str =
        "A word is marked as it joins the queue. Step n holds the nth words of ladders.";
    let ladders = Ladders::of(case);
    ladders.trace(RULE, None, ladders.length().to_string(), view)
}

fn probes() -> Vec<Probe> {
    let diamonds = |count, rng: &mut Rng| diamond_chain(5, count, rng);
    vec![
        chain_probe(RULES.max_words, RULES.max_letters),
        diamond_probe("where routes part and meet again", diamonds),
    ]
}

fn shapes(rng: &mut Rng) -> Vec<Shape> {
    let mut shapes = shapes::common(RULES.max_words, RULES.max_letters, rng);
    let mut add = |name, puzzle: Puzzle, what| shapes.push(thinned(name, what, puzzle));

    let sparse = sample(&ALPHABET[..15], 4, 5000, rng);
    add("few neighbours", sparse, "a random part of all four-letter words over 15 letters");
    add("cube", sample("abcd", 6, 4096, rng), "all 4,096 six-letter words over a to d");
    let dense = extremes::crowd_with_tail(&[&ALPHABET[..7], ALPHABET, ALPHABET, "a", "a"]);
    add("most neighbours", dense, "4,732 words with 56 neighbours each, and a tail on the last");
    let padded = cube("abcd", 6).iter().map(|word| format!("wxyz{word}")).collect();
    let padded = shuffled("wxyzaaaaaa", "wxyzdddddd", padded, rng);
    add("long shared prefix", padded, "4,096 ten-letter words that differ only in their last six");
    let unlisted = shuffled("aaaaaa", "ddddde", cube("abcd", 6), rng);
    add("end not listed", unlisted, "4,096 linked words, without the end word");
    let halves = shuffled("aaaa", "zzzz", [cube("abcdefg", 4), cube("tuvwxyz", 4)].concat(), rng);
    add("no ladder", halves, "two crowds of 2,401 words, with one end in each");
    let mut halves: Vec<_> = cube("abc", 7).iter().map(|word| format!("aaa{word}")).collect();
    halves.extend(cube("xyz", 7).iter().map(|word| format!("{word}zzz")));
    let halves = shuffled("aaaaaaaaaa", "zzzzzzzzzz", halves, rng);
    add("no ladder, long words", halves, "two crowds of 2,187 words, with one end in each");

    // Each takes three of the words.
    let what = "routes that part and meet again many times, which doubles the ladders each time";
    let diamonds = |count, rng: &mut Rng| diamond_chain(RULES.max_letters, count, rng);
    shapes.push(Shape::new("diamonds", what, 4..=RULES.max_words / 3, diamonds));
    shapes
}
