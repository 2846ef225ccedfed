//! The tests of one judging, in order.

use std::ops::Range;

use crate::answer::Answer;
use crate::case::Case;
use crate::families::{Probe, Tests};
use crate::generate::Rng;
use crate::problems::Problem;

pub const DEFAULT_SEED: u64 = 1;

pub struct Test {
    pub case: Case,
    pub expected: Answer,
}

impl Test {
    pub fn new(problem: &Problem, case: Case) -> Self {
        Self { expected: (problem.expected)(&case), case }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The user's own input, which is not shrunk.
    Given,
    Small,
    Large,
}

#[derive(Clone)]
pub struct Group {
    pub name: String,
    /// Completes "It is …".
    pub shape: String,
    pub kind: Kind,
    pub tests: Range<usize>,
    pub probe: Option<Probe>,
}

#[derive(Default)]
pub struct Suite {
    pub tests: Vec<Test>,
    pub groups: Vec<Group>,
}

impl Suite {
    pub fn examples(problem: &Problem) -> Self {
        let examples = Tests::new("examples", "an example from the statement", problem.examples());
        Self::default().with(problem, Kind::Small, vec![examples])
    }

    pub fn generate(problem: &Problem, seed: u64) -> Self {
        let mut small = problem.family.small_tests(&mut Rng::new(!seed));
        for group in &mut small {
            group.cases.retain(|case| problem.allows_answer(case));
        }
        Self::examples(problem).with(problem, Kind::Small, small).with_large(problem, seed)
    }

    pub fn given(problem: &Problem, cases: Vec<Case>) -> Self {
        let given = Tests::new("your input", "a case from `--input`", cases);
        Self::default().with(problem, Kind::Given, vec![given])
    }

    pub fn with_large(self, problem: &Problem, seed: u64) -> Self {
        self.with(problem, Kind::Large, (problem.large_tests)(&mut Rng::new(seed)))
    }

    fn with(mut self, problem: &Problem, kind: Kind, groups: Vec<Tests>) -> Self {
        for Tests { name, shape, cases, probe } in groups {
            let first = self.tests.len();
            self.tests.extend(cases.into_iter().map(|case| Test::new(problem, case)));
            self.groups.push(Group { name, shape, kind, probe, tests: first..self.tests.len() });
        }
        self
    }

    pub fn group_of(&self, test: usize) -> &Group {
        &self.groups[self.groups.partition_point(|group| group.tests.end <= test)]
    }

    /// They come last.
    pub fn large(&self) -> Range<usize> {
        let count = self.groups.iter().filter(|group| group.kind == Kind::Large).count();
        self.tests.len() - count..self.tests.len()
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use std::collections::HashSet;

    use super::*;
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
                let (board, group) = (test.case.board(), suite.group_of(i));
                let (rows, cols) = board.size();
                let is_row =
                    |row: &String| row.len() == cols && row.chars().all(|c| cells.contains(c));
                assert!((1..=side).contains(&rows) && (1..=side).contains(&cols), "{}", group.name);
                assert!(board.0.iter().all(is_row), "{}", group.name);
                assert!(group.kind != Kind::Large || rows == side, "{}", group.name);
            }
        }
    }

    #[test]
    fn every_puzzle_is_within_the_constraints_and_some_are_at_them() {
        for (problem, most_words, most_letters, biggest) in
            [("127", 5000, 10, 5001), ("126", 500, 5, 99_000)]
        {
            for suite in [DEFAULT_SEED, 0, u64::MAX].map(|seed| suite(problem, seed)) {
                let (mut count, mut letters, mut size) = (0, 0, 0);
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
