//! The tests of one judging, in order: the examples, the domain's tiny and random cases, the hard
//! cases from the [`climb`], the problem's shapes at middle sizes, and those shapes at their largest.

mod climb;
#[cfg(test)]
mod long_climbs;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::threads::both;
use crate::domains::{Probe, Shape};
use crate::problems::Problem;
use crate::rng::Rng;
use crate::value::{Case, Value};

pub const DEFAULT_SEED: u64 = 1;
const FEWEST_OF_MIDDLE_SIZE: usize = 60;
/// A solution may have a quick way for inputs that fit in a word, and it breaks at its biggest.
const WORD_SIZES: [usize; 3] = [15, 31, 63];

#[derive(Default)]
pub struct Suite {
    pub tests: Vec<Test>,
    pub groups: Vec<TestGroup>,
}

/// One case, and its right answer.
pub struct Test {
    pub case: Case,
    pub expected: Value,
    pub is_in_any_order: bool,
}

/// A stretch of a suite's tests, under one name.
#[derive(Clone)]
pub struct TestGroup {
    pub name: String,
    /// It completes "It is …".
    pub description: String,
    pub kind: GroupKind,
    /// The indexes of its tests in the suite.
    pub tests: Range<usize>,
    pub probe: Option<Probe>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GroupKind {
    /// The user's own input, which is not shrunk.
    Given,
    Small,
    Large,
}

impl Test {
    pub fn new(problem: &Problem, case: Case) -> Self {
        let is_in_any_order = problem.extras.is_in_any_order;
        Self { expected: problem.expected(&case), case, is_in_any_order }
    }
}

impl Suite {
    pub fn examples(problem: &Problem) -> Self {
        let mut suite = Self::default();
        suite.add(problem, "examples", "an example from the statement", problem.examples());
        suite
    }

    pub fn given(problem: &Problem, cases: Vec<Case>) -> Self {
        let mut suite = Self::default();
        suite.push(problem, "your input", "a case from `--input`", cases).kind = GroupKind::Given;
        suite
    }

    pub fn only_large(problem: &Problem) -> Self {
        let rng = &mut Rng::new(DEFAULT_SEED);
        Self::of_largest(problem, &(problem.shapes)(rng), rng)
    }

    pub fn generate(problem: &Problem, seed: u64) -> Self {
        // The shapes use the seed itself, and the domain must not repeat their numbers.
        let of_the_domain = || {
            let mut suite = Self::examples(problem);
            let mut add = |name: &str, what: &str, cases| _ = suite.add(problem, name, what, cases);
            let rng = &mut Rng::new(!seed);
            problem.domain.test_groups(rng, &mut add);
            for hardness in problem.hardness {
                let what = format!(
                    "a variant of a case in which the right search {}",
                    hardness.description
                );
                add(hardness.name, &what, climb::hard_cases(problem, hardness, rng));
            }
            suite
        };
        let of_the_shapes = || {
            let rng = &mut Rng::new(seed);
            let shapes = (problem.shapes)(rng);
            let large = Self::of_largest(problem, &shapes, rng);
            let mut suite = Self::default();
            let what = "one of the large tests, made smaller";
            suite.add(problem, "middle sizes", what, middle(problem, &shapes, rng));
            suite.followed_by(large)
        };
        let (small, big) = both(of_the_domain, of_the_shapes);
        small.followed_by(big)
    }

    fn of_largest(problem: &Problem, shapes: &[Shape], rng: &mut Rng) -> Self {
        let mut suite = Self::default();
        for Shape { name, description, sizes, make, probe } in shapes {
            let group = suite.add(problem, name, description, vec![make(*sizes.end(), rng)]);
            assert!(!group.tests.is_empty(), "the large test `{name}` breaks the constraints");
            group.kind = GroupKind::Large;
            group.probe = probe.clone();
        }
        suite
    }

    /// Every generated case passes through here, so none breaks the problem's constraints.
    fn add(
        &mut self,
        problem: &Problem,
        name: &str,
        what: &str,
        mut cases: Vec<Case>,
    ) -> &mut TestGroup {
        cases.retain(|case| problem.allows(case));
        self.push(problem, name, what, cases)
    }

    fn push(
        &mut self,
        problem: &Problem,
        name: &str,
        what: &str,
        cases: Vec<Case>,
    ) -> &mut TestGroup {
        let tests = self.tests.len()..self.tests.len() + cases.len();
        self.tests.extend(cases.into_iter().map(|case| Test::new(problem, case)));
        let (name, description) = (name.to_owned(), what.to_owned());
        self.groups.push(TestGroup {
            name,
            description,
            kind: GroupKind::Small,
            tests,
            probe: None,
        });
        self.groups.last_mut().expect("one was just pushed")
    }

    fn followed_by(mut self, rest: Self) -> Self {
        let before = self.tests.len();
        self.tests.extend(rest.tests);
        for group in rest.groups {
            let tests = before + group.tests.start..before + group.tests.end;
            self.groups.push(TestGroup { tests, ..group });
        }
        self
    }

    pub fn group_of(&self, test: usize) -> &TestGroup {
        &self.groups[self.groups.partition_point(|group| group.tests.end <= test)]
    }

    /// The indexes of the large tests. They come last, and each is a group by itself.
    pub fn large(&self) -> Range<usize> {
        let count = self.groups.iter().filter(|group| group.kind == GroupKind::Large).count();
        self.tests.len() - count..self.tests.len()
    }
}

/// The smallest come first, so that a slow attempt uses up this group's time on those.
fn middle(problem: &Problem, shapes: &[Shape], rng: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    while cases.len() < FEWEST_OF_MIDDLE_SIZE {
        for shape in shapes {
            for size in shape.middle_sizes(rng) {
                let case = (shape.make)(size, rng);
                cases.push(if rng.chance(50) {
                    problem.domain.disguised(&case, rng)
                } else {
                    case
                });
            }
        }
    }
    for shape in shapes {
        let sizes = WORD_SIZES.into_iter().filter(|size| shape.sizes.contains(size));
        cases.extend(sizes.map(|size| (shape.make)(size, rng)));
    }
    cases.sort_by_cached_key(|case| problem.domain.size(case));
    cases
}
