//! 127\. Word Ladder

use leetcode_bfs::word_ladder::APPROACHES;

use super::problem::{AnswerSize, Problem};
use super::shipped_approach::shipped;
use super::statement::Statement;
use crate::case::Puzzle;
use crate::families::ladders::probes::diamond_probe;
use crate::families::ladders::{Ladders, Narration, Search};
use crate::families::{Probe, TestGroup};
use crate::generate::words::{self, cube, sample, shuffled, ALPHABET};
use crate::generate::{extremes, Rng};
use crate::value::Value;

const RULES: Ladders = Ladders { max_words: 5000, max_letters: 10 };

const EXAMPLE_TEST: &str = r#"
    // (begin, end, list, length). Add rows of your own.
    let cases = [
ROWS
    ];
    for (begin, end, list, expected) in cases {
        let words = list.split_whitespace().map(String::from).collect();
        let length = Solution::ladder_length(begin.into(), end.into(), words);
        assert_eq!(length, expected, "from {begin} to {end} with {list}");
    }
"#;

pub fn problem() -> Problem {
    Problem {
        number: 127,
        module: "word_ladder",
        statement: Statement::parse(include_str!(
            "../../../../problems/0127-word-ladder/README.md"
        )),
        domain: &RULES,
        approaches: shipped(APPROACHES),
        is_in_any_order: false,
        example_test: EXAMPLE_TEST,
        reference: |case| Value::Number(Search::new(&crate::families::puzzle(case)).length() as i32),
        answer_size: |_| AnswerSize::Allowed,
        recursion_depth: |_, _| 0,
        large_tests,
        probes: probes(),
        trace: |case, view| NARRATION.render(&Search::new(&crate::families::puzzle(case)), view),
    }
}

const NARRATION: Narration = Narration {
    rule: "A word is marked as it joins the queue.",
    legend: "joins it, and is marked",
    after_step: |_, _| String::new(),
    answer: |search| search.length().to_string(),
};

fn probes() -> Vec<Probe> {
    const CAUSE: &str = "So a word is reached once for each route to it. That happens when it is \
        marked as it leaves the queue, not as it joins, or when a depth-first search unmarks it on \
        the way back.";
    let diamonds = |count, rng: &mut Rng| words::diamond_chain(5, count, rng);
    vec![RULES.chain_probe(), diamond_probe("where routes part and meet again", diamonds, CAUSE)]
}

fn large_tests(rng: &mut Rng) -> Vec<TestGroup> {
    let mut tests = RULES.large_tests(&["abc"; 7], rng);
    let mut add = |name, puzzle: Puzzle, what| tests.push(TestGroup::one(name, what, puzzle));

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
    // Each takes three of the 5,000 words.
    let diamonds = words::diamond_chain(10, 1666, rng);
    add("diamonds", diamonds, "a chain of 1,666 diamonds, each of which doubles the ladders");
    tests
}
