//! The tests of one judging, in order.

use super::wire::Test;
use crate::case::Case;
use crate::families::Tests;
use crate::generate::Rng;
use crate::problems::Problem;

pub const DEFAULT_SEED: u64 = 1;

#[derive(PartialEq)]
pub enum Origin {
    Generated,
    /// The user's own input, which is not shrunk, and whose prints are kept.
    Given,
}

pub struct Suite {
    pub origin: Origin,
    /// Every group but the large tests.
    pub small: Vec<Tests>,
    pub large: Vec<Tests>,
}

impl Suite {
    pub fn generate(problem: &Problem, seed: u64) -> Self {
        let mut small =
            vec![Tests::new("examples", "an example from the statement", problem.examples())];
        small.extend(problem.family.small_tests(&mut Rng::new(!seed)));
        for group in &mut small {
            group.cases.retain(|case| problem.allows_answer(case));
        }
        Self { origin: Origin::Generated, small, large: Self::large_only(problem, seed) }
    }

    pub fn large_only(problem: &Problem, seed: u64) -> Vec<Tests> {
        (problem.large_tests)(&mut Rng::new(seed))
    }

    /// A group for each case, so that none can be skipped.
    pub fn given(cases: Vec<Case>) -> Self {
        Self {
            small: cases
                .into_iter()
                .map(|case| Tests::new("your input", "the input that you gave", vec![case]))
                .collect(),
            large: Vec::new(),
            origin: Origin::Given,
        }
    }

    /// Each case with its group, and that group's index.
    pub fn cases(&self) -> impl Iterator<Item = (usize, &Tests, &Case)> {
        self.small
            .iter()
            .chain(&self.large)
            .enumerate()
            .flat_map(|(i, group)| group.cases.iter().map(move |case| (i, group, case)))
    }
}

pub fn test(problem: &Problem, group: usize, case: &Case) -> Test {
    Test {
        group,
        input: case.strings().into_iter().map(String::from).collect(),
        expected: (problem.expected)(case),
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::answer::Answer;
    use crate::problems::find;

    /// Spelt out here, apart from the limits that the generators are given.
    #[test]
    fn every_board_is_within_the_constraints_and_some_are_at_them() {
        for (problem, side, cells) in
            [(find("130").unwrap(), 200, "XO"), (find("200").unwrap(), 300, "01")]
        {
            let suite = Suite::generate(&problem, DEFAULT_SEED);
            for (_, group, case) in suite.cases() {
                let board = case.board();
                let (rows, cols) = (board.0.len(), board.0[0].len());
                assert!((1..=side).contains(&rows) && (1..=side).contains(&cols), "{}", group.name);
                assert!(
                    board.0.iter().all(
                        |row| row.len() == cols && row.chars().all(|cell| cells.contains(cell))
                    ),
                    "{}",
                    group.name
                );
            }
            assert!(suite.large.iter().all(|test| test.cases[0].board().0.len() == side));
        }
    }

    #[test]
    fn every_puzzle_is_within_the_constraints_and_some_are_at_them() {
        for (problem, words, letters, biggest) in
            [(find("127").unwrap(), 5000, 10, 5001), (find("126").unwrap(), 500, 5, 99_000)]
        {
            for seed in [DEFAULT_SEED, 0, u64::MAX] {
                let mut extremes = (0, 0, 0);
                for (_, group, case) in Suite::generate(&problem, seed).cases() {
                    let puzzle = case.puzzle();
                    let distinct: std::collections::HashSet<_> = puzzle.words.iter().collect();
                    let is_spelt_right = |word: &String| {
                        word.len() == puzzle.begin.len()
                            && word.bytes().all(|byte| byte.is_ascii_lowercase())
                    };
                    let size = match (problem.expected)(case) {
                        Answer::Ladders(ladders) => ladders.concat().len(),
                        answer => answer.to_string().parse().unwrap(),
                    };
                    assert!(
                        puzzle.begin != puzzle.end && !puzzle.words.is_empty() && size <= 100_000,
                        "{}",
                        group.name
                    );
                    assert!(
                        puzzle.words.iter().chain([&puzzle.begin, &puzzle.end]).all(is_spelt_right),
                        "{}",
                        group.name
                    );
                    assert_eq!(distinct.len(), puzzle.words.len(), "{}", group.name);
                    extremes = (
                        extremes.0.max(distinct.len()),
                        extremes.1.max(puzzle.begin.len()),
                        extremes.2.max(size),
                    );
                }
                assert_eq!((extremes.0, extremes.1), (words, letters));
                assert!(extremes.2 >= biggest);
            }
        }
    }

    #[test]
    fn a_seed_repeats_its_tests_and_another_does_not() {
        let problem = find("126").unwrap();
        let cases = |seed| {
            Suite::generate(&problem, seed)
                .cases()
                .map(|(_, _, case)| case.clone())
                .collect::<Vec<_>>()
        };
        assert!(cases(7) == cases(7) && cases(7) != cases(8));
    }
}
