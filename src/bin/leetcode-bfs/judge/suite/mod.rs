//! The tests of one judging, in order: the examples, then small ones, then large ones.
//!
//! The cases come in named groups. A family makes the small groups, and a problem's record lists
//! the large ones, in its field `large_tests`. Those that a whole family shares, which for the
//! boards is all of them, are in that family's `test_groups.rs`.

mod placed_group;
mod test;

use std::ops::Range;

use crate::families::TestGroup;
use crate::generate::Rng;
use crate::problems::Problem;
use crate::value::Case;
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
        let mut small = problem.domain.small_tests(&mut Rng::new(!seed));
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
        let groups = (problem.large_tests)(&mut Rng::new(seed));
        assert!(groups.iter().all(|group| group.cases.len() == 1), "a large test is one case");
        self.with(problem, GroupKind::Large, groups)
    }

    fn with(mut self, problem: &Problem, kind: GroupKind, groups: Vec<TestGroup>) -> Self {
        for TestGroup { name, description, cases, probe } in groups {
            let first = self.tests.len();
            self.tests.extend(cases.into_iter().map(|case| Test::new(problem, case)));
            self.groups.push(PlacedGroup {
                name,
                description,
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
mod tests;
