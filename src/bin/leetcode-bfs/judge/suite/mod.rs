//! The tests of one judging, in order: the examples, then small ones, then large ones.
//!
//! The cases come in named groups. A family makes the small groups, and a problem's record lists the
//! large ones, in its field `large_tests`.

mod placed_group;
mod test;

use std::ops::Range;

use crate::case::Case;
use crate::families::TestGroup;
use crate::generate::Rng;
use crate::problems::Problem;
pub use placed_group::{GroupKind, PlacedGroup};
pub use test::Test;

pub const DEFAULT_SEED: u64 = 1;

#[derive(Default)]
pub struct Suite {
    pub tests: Vec<Test>,
    pub groups: Vec<PlacedGroup>,
}

impl Suite {
    pub fn examples(problem: &Problem) -> Self {
        let examples =
            TestGroup::new("examples", "an example from the statement", problem.examples());
        Self::default().with(problem, GroupKind::Small, vec![examples])
    }

    pub fn generate(problem: &Problem, seed: u64) -> Self {
        // The large tests use the seed itself, and these must not repeat their numbers.
        let mut small = problem.family.small_tests(&mut Rng::new(!seed));
        for group in &mut small {
            group.cases.retain(|case| problem.allows_answer(case));
        }
        Self::examples(problem).with(problem, GroupKind::Small, small).with_large(problem, seed)
    }

    pub fn given(problem: &Problem, cases: Vec<Case>) -> Self {
        let given = TestGroup::new("your input", "a case from `--input`", cases);
        Self::default().with(problem, GroupKind::Given, vec![given])
    }

    pub fn with_large(self, problem: &Problem, seed: u64) -> Self {
        self.with(problem, GroupKind::Large, (problem.large_tests)(&mut Rng::new(seed)))
    }

    fn with(mut self, problem: &Problem, kind: GroupKind, groups: Vec<TestGroup>) -> Self {
        for TestGroup { name, shape, cases, probe } in groups {
            let first = self.tests.len();
            self.tests.extend(cases.into_iter().map(|case| Test::new(problem, case)));
            self.groups.push(PlacedGroup {
                name,
                shape,
                kind,
                probe,
                tests: first..self.tests.len(),
            });
        }
        self
    }

    pub fn group_of(&self, test: usize) -> &PlacedGroup {
        &self.groups[self.groups.partition_point(|group| group.tests.end <= test)]
    }

    /// The indexes of the large tests. They come last, and each is a group by itself.
    pub fn large(&self) -> Range<usize> {
        let count = self.groups.iter().filter(|group| group.kind == GroupKind::Large).count();
        self.tests.len() - count..self.tests.len()
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use std::collections::HashSet;

    use super::*;
    use crate::answer::Answer;
    use crate::case::Puzzle;
    use crate::problems::find;

    fn suite(problem: &str, seed: u64) -> Suite {
        Suite::generate(&find(problem).unwrap(), seed)
    }

    /// Spelt out here, apart from the limits that the generators are given.
    #[test]
    fn every_board_is_within_the_constraints_and_some_are_at_them() {
        for (problem, side, cells) in [("130", 200, "XO"), ("200", 300, "01")] {
            let suite = suite(problem, DEFAULT_SEED);
            for (i, test) in suite.tests.iter().enumerate() {
                let board = test.case.board();
                let group = suite.group_of(i);
                let (rows, cols) = board.size();
                let is_row =
                    |row: &String| row.len() == cols && row.chars().all(|c| cells.contains(c));
                assert!((1..=side).contains(&rows) && (1..=side).contains(&cols), "{}", group.name);
                assert!(board.0.iter().all(is_row), "{}", group.name);
                assert!(group.kind != GroupKind::Large || rows == side, "{}", group.name);
            }
        }
    }

    #[test]
    fn every_puzzle_is_within_the_constraints_and_some_are_at_them() {
        for (problem, most_words, most_letters, biggest) in
            [("127", 5000, 10, 5001), ("126", 500, 5, 99_000)]
        {
            for suite in [DEFAULT_SEED, 0, u64::MAX].map(|seed| suite(problem, seed)) {
                let mut count = 0;
                let mut letters = 0;
                let mut size = 0;
                for (i, test) in suite.tests.iter().enumerate() {
                    let Puzzle { begin, end, words } = test.case.puzzle();
                    let name = &suite.group_of(i).name;
                    let is_word = |word: &&str| {
                        word.len() == begin.len() && word.bytes().all(|b| b.is_ascii_lowercase())
                    };
                    assert!(begin != end && !words.is_empty(), "{name}");
                    assert!(test.case.strings().iter().all(is_word), "{name}");
                    assert_eq!(HashSet::<_>::from_iter(words).len(), words.len(), "{name}");
                    (count, letters) = (count.max(words.len()), letters.max(begin.len()));
                    size = size.max(match &test.expected {
                        Answer::Ladders(ladders) => ladders.iter().map(Vec::len).sum(),
                        answer => answer.to_string().parse().unwrap(),
                    });
                }
                assert_eq!((count, letters), (most_words, most_letters));
                assert!((biggest..=100_000).contains(&size));
            }
        }
    }

    #[test]
    fn a_seed_repeats_its_tests_and_another_does_not() {
        let cases =
            |seed| Vec::from_iter(suite("126", seed).tests.into_iter().map(|test| test.case));
        assert!(cases(7) == cases(7) && cases(7) != cases(8));
    }
}
