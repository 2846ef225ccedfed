//! 207. Course Schedule

mod common;

use common::rng::Rng;
use common::{on_fitting_stack, Failures};
use leetcode_bfs::course_schedule::{Solution, APPROACHES};
use pretty_assertions::assert_eq;

/// A course, and then a course that must come before it.
type Pair = [usize; 2];

#[rustfmt::skip]
const CASES: &[(&str, i32, &[Pair], bool)] = &[
    // name                          courses  pairs                       can finish
    ("example 1",                    2, &[[1, 0]],                         true),
    ("example 2",                    2, &[[1, 0], [0, 1]],                 false),
    ("no courses",                   0, &[],                               true),
    ("no pairs",                     2, &[],                               true),
    ("course 0 comes last",          2, &[[0, 1]],                         true),
    ("a course waits for itself",    1, &[[0, 0]],                         false),
    ("met twice is not a cycle",     4, &[[1, 0], [2, 0], [3, 1], [3, 2]], true),
    ("a cycle away from course 0",   3, &[[1, 2], [2, 1]],                 false),
    ("a cycle of three",             3, &[[1, 0], [2, 1], [0, 2]],         false),
    ("every prerequisite is needed", 3, &[[1, 0], [1, 2], [2, 1]],         false),
    ("a repeated pair",              2, &[[1, 0], [1, 0]],                 true),
    ("a repeated pair and a cycle",  2, &[[1, 0], [1, 0], [1, 1]],         false),
];

fn lists(pairs: &[Pair]) -> Vec<Vec<i32>> {
    pairs.iter().map(|&[course, before]| vec![course as i32, before as i32]).collect()
}

/// Works out all that each course needs, by Warshall's algorithm. None may need itself.
fn oracle(courses: usize, pairs: &[Pair]) -> bool {
    let mut needs = vec![0_u64; courses];
    for &[course, before] in pairs {
        needs[course] |= 1 << before;
    }
    for middle in 0..courses {
        for course in 0..courses {
            if needs[course] & (1 << middle) != 0 {
                needs[course] |= needs[middle];
            }
        }
    }
    (0..courses).all(|course| needs[course] & (1 << course) == 0)
}

/// Every course needs only lower ones, so there is no cycle. Pairs may repeat.
fn random_without_cycle(rng: &mut Rng, courses: usize, count: usize) -> Vec<Pair> {
    let pair = |_| {
        let course = rng.between(1, courses - 1);
        [course, rng.below(course)]
    };
    (0..count).map(pair).collect()
}

/// Renumbers the courses and reorders the pairs, which does not change the answer.
fn shuffled(rng: &mut Rng, courses: usize, pairs: &[Pair]) -> Vec<Pair> {
    let mut numbers: Vec<usize> = (0..courses).collect();
    rng.shuffle(&mut numbers);
    let mut pairs: Vec<Pair> = pairs.iter().map(|pair| pair.map(|old| numbers[old])).collect();
    rng.shuffle(&mut pairs);
    pairs
}

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, courses, pairs, answer) in CASES {
        failures.check("Solution", case, answer, || Solution::can_finish(courses, lists(pairs)));
        for approach in APPROACHES {
            failures.check(approach.name, case, answer, || (approach.solve)(courses, lists(pairs)));
        }
    }
    failures.assert_none();
}

#[test]
fn agrees_with_the_oracle() {
    let mut rng = Rng::new(207);
    let mut finished = 0;
    for _ in 0..5_000 {
        let courses = rng.between(2, 40);
        let count = rng.below(3 * courses);
        let mut pairs = random_without_cycle(&mut rng, courses, count);
        for _ in 0..rng.below(6) {
            pairs.push([rng.below(courses), rng.below(courses)]);
        }
        let pairs = shuffled(&mut rng, courses, &pairs);
        let answer = oracle(courses, &pairs);
        finished += usize::from(answer);
        for approach in APPROACHES {
            let actual = (approach.solve)(courses as i32, lists(&pairs));
            assert_eq!(actual, answer, "{} on {courses}, {pairs:?}", approach.name);
        }
    }
    assert!((1_000..4_000).contains(&finished), "one answer is rare: {finished} can finish");
}

#[test]
fn at_the_limits_and_past_them() {
    let mut rng = Rng::new(207);
    let chain = |courses: usize| (1..courses).map(|course| [course, course - 1]).collect();
    let two_before = (2..2_000).flat_map(|course| [[course, course - 1], [course, course - 2]]);
    let cases: [(&str, usize, Vec<Pair>); 7] = [
        ("a chain", 2_000, chain(2_000)),
        ("each needs the two before it", 2_000, two_before.collect()),
        ("all need one", 2_000, (1..2_000).map(|course| [course, 0]).collect()),
        ("one needs all", 2_000, (0..1_999).map(|before| [1_999, before]).collect()),
        ("random", 2_000, random_without_cycle(&mut rng, 2_000, 4_999)),
        ("a chain past the limits", 100_000, chain(100_000)),
        ("millions of courses", 2_000_000, vec![[1_999_999, 0]]),
    ];
    for (case, courses, pairs) in cases {
        // The last pair, turned around, closes a cycle.
        let [course, before] = *pairs.last().unwrap();
        let with_cycle = [pairs.as_slice(), &[[before, course]]].concat();
        let in_any_order = shuffled(&mut rng, courses, &pairs);
        for (pairs, answer) in [(pairs, true), (in_any_order, true), (with_cycle, false)] {
            for approach in APPROACHES {
                let solve = || (approach.solve)(courses as i32, lists(&pairs));
                let actual = on_fitting_stack(approach.role, solve);
                assert_eq!(actual, answer, "{} on `{case}`", approach.name);
            }
        }
    }
}
