//! 127\. Word Ladder

use leetcode_bfs::word_ladder::APPROACHES;

use super::entry::entries;
use super::record::Problem;
use super::statement::Statement;
use crate::answer::Answer;
use crate::case::Puzzle;
use crate::families::ladders::{Ladders, Search};
use crate::families::Tests;
use crate::generate::words::{self, cube, sample, shuffled, ALPHABET};
use crate::generate::Rng;

const RULES: Ladders = Ladders { max_words: 5000, max_letters: 10 };

pub fn problem() -> Problem {
    Problem {
        number: 127,
        module: "word_ladder",
        statement: Statement::parse(include_str!(
            "../../../../problems/0127-word-ladder/README.md"
        )),
        family: &RULES,
        approaches: entries(APPROACHES, |solve, case| {
            let Puzzle { begin, end, words } = case.into_puzzle();
            solve(begin, end, words).into()
        }),
        call: "(w: (String, String, Vec<String>)) -> i32 { \
            Solution::ladder_length(w.0, w.1, w.2) }",
        expected: |case| Answer::Number(Search::new(case.puzzle()).length() as i32),
        check_answer_size: |_| Ok(None),
        recursion_depth: |_, _| 0,
        large_tests: |rng| RULES.large_tests(rng).into_iter().chain(crowds(rng)).collect(),
        trace: |case, view| Search::new(case.puzzle()).render(view, |it| it.length().to_string()),
    }
}

/// Lists of up to 5,000 words, where a search that repeats itself has the most to repeat.
fn crowds(rng: &mut Rng) -> Vec<Tests> {
    let halves = [cube("abcdefg", 4), cube("tuvwxyz", 4)].concat();
    let padded = |word: &String| format!("wxyz{word}");
    let mut long_halves: Vec<_> = cube("abc", 7).iter().map(|word| format!("aaa{word}")).collect();
    long_halves.extend(cube("xyz", 7).iter().map(|word| format!("{word}zzz")));
    vec![
        Tests::one(
            "few neighbours",
            "a random part of all four-letter words over 15 letters",
            sample(&ALPHABET[..15], 4, 5000, rng),
        ),
        Tests::one(
            "many neighbours",
            "all 4,096 six-letter words over a to d",
            sample("abcd", 6, 4096, rng),
        ),
        Tests::one(
            "long shared prefix",
            "4,096 ten-letter words that differ only in their last six",
            {
                shuffled(
                    "wxyzaaaaaa",
                    "wxyzdddddd",
                    cube("abcd", 6).iter().map(padded).collect(),
                    rng,
                )
            },
        ),
        Tests::one(
            "end not listed",
            "4,096 linked words, without the end word",
            shuffled("aaaaaa", "ddddde", cube("abcd", 6), rng),
        ),
        Tests::one(
            "no ladder",
            "two crowds of 2,401 words, with one end in each",
            shuffled("aaaa", "zzzz", halves, rng),
        ),
        Tests::one(
            "no ladder, long words",
            "two crowds of 2,187 ten-letter words, with one end in each",
            shuffled("aaaaaaaaaa", "zzzzzzzzzz", long_halves, rng),
        ),
        Tests::one(
            "most ladders",
            "a chain of 1,666 diamonds, each of which doubles the shortest ladders",
            words::diamond_chain(10, 1666, rng),
        ),
    ]
}
