//! 126. Word Ladder II

mod common;

use common::ladders::{self, call, is_ladder, puzzle, shortest_ladders};
use common::rng::Rng;
use common::words::{self, trap, Puzzle, Spot};
use common::{on_stack, quick, Failures};
use leetcode_bfs::word_ladder_ii::{classic, Solution, APPROACHES};
use leetcode_bfs::{word_ladder, Role};
use pretty_assertions::assert_eq;

const BOTH: &[&str] = &["hit hot dot dog cog", "hit hot lot log cog"];

/// The last two columns are the ladders today, and under the classic rule of 2014.
type Case = (&'static str, &'static str, &'static str, &'static str, Lines, Lines);
type Lines = &'static [&'static str];

#[rustfmt::skip]
const CASES: &[Case] = &[
    // name                         begin  end    list                       today classic
    ("example 1",                   "hit", "cog", "hot dot dog lot log cog", BOTH, BOTH),
    ("example 2, as given in 2014", "hit", "cog", "hot dot dog lot log",     &[],  BOTH),
    ("a word has two parents",      "aaa", "bbb", "aab aba abb bbb",
        &["aaa aab abb bbb", "aaa aba abb bbb"], &["aaa aab abb bbb", "aaa aba abb bbb"]),
    ("the ends are neighbours",     "a",   "b",   "b",             &["a b"],      &["a b"]),
    ("no longer ladders",           "a",   "c",   "a b c",         &["a c"],      &["a c"]),
    ("the alphabet reaches z",      "aa",  "zz",  "az zz",         &["aa az zz"], &["aa az zz"]),
    ("a loop, and no ladder",       "hit", "cog", "hot dot cog",   &[],           &[]),
    ("an empty list",               "a",   "b",   "",              &[],           &["a b"]),
    ("words listed twice",          "aa",  "bb",  "ab ab bb bb",   &["aa ab bb"], &["aa ab bb"]),
    ("words of other lengths",      "aa",  "bb",  "a b aab bb",    &[],           &[]),
    ("ends of unequal length",      "ab",  "b",   "bb b",          &[],           &[]),
    ("equal ends, listed",          "a",   "a",   "a b",           &["a"],        &["a"]),
    ("equal ends, not listed",      "a",   "a",   "b",             &[],           &["a"]),
];

/// Any order will do, but a repeat must show.
fn sorted<T: Ord>(mut ladders: Vec<T>) -> Vec<T> {
    ladders.sort();
    ladders
}

#[test]
fn table() {
    let mut failures = Failures::default();
    let parse = |lines: Lines| sorted(lines.iter().copied().map(ladders::words).collect());
    for &(case, begin, end, list, today, in_2014) in CASES {
        let puzzle = puzzle(begin, end, list);
        let mut check = |who, solve, lines| {
            failures.check(who, case, parse(lines), || sorted(call(solve, &puzzle)))
        };
        check("Solution", Solution::find_ladders as fn(_, _, _) -> _, today);
        check("classic", classic::Solution::find_ladders, in_2014);
        APPROACHES.iter().for_each(|approach| check(approach.name, approach.solve, today));
    }
    failures.assert_none();
}

#[test]
fn agrees_with_the_oracle_and_with_127() {
    for puzzle in ladders::random() {
        let expected = shortest_ladders(&puzzle);
        for approach in APPROACHES {
            assert_eq!(
                sorted(call(approach.solve, &puzzle)),
                expected,
                "{} on {puzzle:?}",
                approach.name
            );
        }
        let length = call(word_ladder::Solution::ladder_length, &puzzle) as usize;
        assert_eq!(
            call(Solution::find_ladders, &puzzle).first().map_or(0, Vec::len),
            length,
            "{puzzle:?}"
        );
    }
}

#[test]
fn at_the_limits_and_past_them() {
    let rng = &mut Rng::new(5);
    let mut cases: Vec<(String, Puzzle, usize, usize)> = vec![
        ("a chain of 500".into(), words::chain(5, 500, rng), 1, 501),
        ("a chain of 5,000".into(), words::chain(10, 5000, rng), 1, 5001),
        ("words whose halves are equal".into(), words::equal_halves(200, rng), 1, 2),
        ("diamonds".into(), words::diamond_chain(5, 12, rng), 4096, 25),
        ("diamonds of long words".into(), words::diamond_chain(70, 6, rng), 64, 13),
        (
            "one word many times".into(),
            puzzle("hit", "dog", &("hot ".repeat(50_000) + "dot dog")),
            1,
            4,
        ),
    ];
    for diamonds in [&[Spot::Begin][..], &[Spot::Middle], &[Spot::End], &[Spot::Begin, Spot::End]] {
        for fan in [None, Some(Spot::Begin), Some(Spot::End)] {
            cases.push((
                format!("dead ends at {diamonds:?}, fan at {fan:?}"),
                trap(diamonds, fan, rng),
                1,
                171,
            ));
        }
    }
    for (case, puzzle, count, length) in cases {
        for approach in quick(APPROACHES) {
            // Only interview-style code may recurse as deep as a ladder is long.
            let stack = if approach.role == Role::Fastest { 64 << 10 } else { 16 << 20 };
            let ladders = sorted(on_stack(stack, || call(approach.solve, &puzzle)));
            let are_distinct = ladders.windows(2).all(|pair| pair[0] != pair[1]);
            let are_right =
                ladders.iter().all(|ladder| ladder.len() == length && is_ladder(ladder, &puzzle));
            assert_eq!(
                (ladders.len(), are_distinct, are_right),
                (count, true, true),
                "{} on `{case}`",
                approach.name
            );
        }
    }
}
