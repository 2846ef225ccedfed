//! 127. Word Ladder

mod common;

use common::ladders::{self, call, puzzle, shortest_ladders};
use common::rng::Rng;
use common::words::{self, every_word, trap, Spot};
use common::{on_fitting_stack, quick, Failures};
use leetcode_bfs::word_ladder::{classic, Solution, APPROACHES};
use leetcode_bfs::Role;
use pretty_assertions::assert_eq;

/// The last two columns are the answer today, and under the classic rule of 2014.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str, &str, i32, i32)] = &[
    // name                         begin  end    list                       today  classic
    ("example 1",                   "hit", "cog", "hot dot dog lot log cog",     5, 5),
    ("example 2, as given in 2014", "hit", "cog", "hot dot dog lot log",         0, 5),
    ("the alphabet reaches z",      "a",   "z",   "z",                           2, 2),
    ("words count, not steps",      "a",   "b",   "b",                           2, 2),
    ("the end must be listed",      "a",   "b",   "c",                           0, 2),
    ("a level has a fixed size",    "hit", "cog", "hot hog dot dog lot log cog", 4, 4),
    ("a turn is a whole level",     "aa",  "zz",  "mz mb zm ab am zz",           4, 4),
    ("the begin is listed",         "hit", "dot", "hit hot dot",                 3, 3),
    ("the begin has no neighbour",  "hot", "dog", "hot dog",                     0, 0),
    (ENDLESS,                       "hit", "cog", "hot dot cog",                 0, 0),
    ("an empty list",               "a",   "b",   "",                            0, 2),
    ("a word listed twice",         "hit", "dot", "hot hot dot dot",             3, 3),
    ("words of other lengths",      "aa",  "bb",  "a b aab abb bb",              0, 0),
    ("a shorter end",               "ab",  "b",   "bb b",                        0, 0),
    ("a longer end",                "a",   "bb",  "b bb",                        0, 0),
    ("equal ends, listed",          "a",   "a",   "a",                           1, 1),
    ("equal ends, not listed",      "a",   "a",   "b",                           0, 1),
    ("a 13th letter counts",        "aaaaaaaaaaaaa", "baaaaaaaaaaaq", "aaaaaaaaaaaaq baaaaaaaaaaaq", 3, 3),
];

/// The one row that `no_visited_set` cannot finish.
const ENDLESS: &str = "a loop, and no ladder";

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, begin, end, list, today, in_2014) in CASES {
        let puzzle = puzzle(begin, end, list);
        let mut check =
            |who, solve, length| failures.check(who, case, length, || call(solve, &puzzle));
        check("Solution", Solution::ladder_length as fn(_, _, _) -> _, today);
        check("classic", classic::Solution::ladder_length, in_2014);
        for approach in APPROACHES {
            if case != ENDLESS || approach.role != Role::TooSlow {
                check(approach.name, approach.solve, today);
            }
        }
    }
    failures.assert_none();
}

#[test]
fn agrees_with_the_oracle() {
    for puzzle in ladders::random() {
        let expected = shortest_ladders(&puzzle).first().map_or(0, Vec::len) as i32;
        let is_short = (1..=5).contains(&expected);
        for approach in
            APPROACHES.iter().filter(|approach| is_short || approach.role != Role::TooSlow)
        {
            assert_eq!(call(approach.solve, &puzzle), expected, "{} on {puzzle:?}", approach.name);
        }
    }
}

#[test]
fn at_the_limits_and_past_them() {
    let rng = &mut Rng::new(4);
    let long = |first: &str| first.to_owned() + &"a".repeat(999);
    let cases = [
        ("a chain of 5,000", words::chain(10, 5000, rng), 5001),
        ("a chain of long words", words::chain(70, 300, rng), 301),
        ("2¹⁰⁰ ladders", words::diamond_chain(10, 100, rng), 201),
        ("dead ends", trap(&[Spot::Begin, Spot::End], None, rng), 171),
        ("every word over four letters", every_word(&["abcd"], 7, rng), 8),
        ("two crowds", every_word(&["abcdefg", "tuvwxyz"], 4, rng), 0),
        ("words whose halves are equal", words::equal_halves(200, rng), 2),
        (
            "long ends among short words",
            puzzle(&long("a"), &long("b"), &(long("b") + &" a".repeat(150_000))),
            2,
        ),
        ("one word many times", puzzle("hit", "dog", &("hot ".repeat(50_000) + "dot dog")), 4),
    ];
    for (case, puzzle, length) in cases {
        for approach in quick(APPROACHES) {
            let actual = on_fitting_stack(approach.role, || call(approach.solve, &puzzle));
            assert_eq!(actual, length, "{} on `{case}`", approach.name);
        }
    }
}
