//! The slow test that makes the files in `problems/hard_cases/` again.

use std::cmp::Reverse;
use std::ops::Range;
use std::{env, fs, thread};

use super::climb::climb;
use super::{Suite, DEFAULT_SEED};
use crate::problems::{self, Problem};
use crate::rng::Rng;
use crate::value::{written, Case};

/// Each row has the length in bytes of the tests that climbs start from, the number of those climbs,
/// and the work of each. A longer case would be too big to store.
const CLIMBS: [(Range<usize>, usize, usize); 7] = [
    (20..64, 3, 100_000),
    (64..128, 6, 200_000),
    (128..256, 6, 500_000),
    (256..512, 4, 1_000_000),
    (512..1024, 2, 2_500_000),
    (1024..2048, 1, 6_000_000),
    (2048..21_000, 1, 12_000_000),
];

#[test]
#[ignore = "slow"]
fn the_stored_hard_cases_are_what_the_climb_finds() {
    let folder = env::temp_dir().join("hard_cases");
    fs::create_dir_all(&folder).unwrap();
    let mut stale = Vec::new();
    thread::scope(|scope| {
        let start = |module| {
            scope.spawn(move || {
                climbed(Problem { hard_cases: "", ..problems::find(module).unwrap() })
            })
        };
        let climbs: Vec<_> = problems::all().iter().map(|problem| start(problem.module)).collect();
        for (problem, climb) in problems::all().iter().zip(climbs) {
            let text = climb.join().unwrap();
            if !text.lines().eq(problem.hard_cases.lines()) {
                let file = folder.join(format!("{}.txt", problem.number));
                fs::write(&file, text).unwrap();
                stale.push(file);
            }
        }
    });
    assert!(
        stale.is_empty(),
        "copy these into problems/hard_cases/, beside the records: {stale:?}"
    );
}

fn climbed(problem: Problem) -> String {
    let mut tests = Suite::generate(&problem, DEFAULT_SEED).tests;
    tests.retain(|test| !test.expected.is_nothing());
    let cases: Vec<_> = tests.iter().map(|test| (written(&test.case).len(), &test.case)).collect();
    let rng = &mut Rng::new(DEFAULT_SEED);
    let mut text = String::new();
    for hardness in problem.hardness {
        let score = |case: &Case| (hardness.of)(case, &(problem.search)(case));
        for (lengths, count, work) in CLIMBS {
            let mut starts = cases.clone();
            starts.retain(|(length, _)| lengths.contains(length));
            rng.shuffle(&mut starts);
            starts.sort_by_cached_key(|(_, case)| Reverse(score(case)));
            // The hardest few are often of one shape, and the climbs should differ.
            for &(length, start) in starts.iter().step_by(4).take(count) {
                let end = climb(&problem, hardness, start.clone(), work, rng, &mut |_| ());
                // A long case that is no harder than its start is not worth its room.
                if length < 512 || score(&end) > score(start) {
                    let arguments = written(&end).trim_end().replace('\n', " ");
                    text += &format!("{} {arguments}\n", hardness.name);
                }
            }
        }
    }
    text
}
