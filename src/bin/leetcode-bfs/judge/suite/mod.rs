//! The tests of one judging, in order: the examples, the domain's tiny and random cases, the
//! problem's shapes at middle sizes, and those shapes at their largest.

mod placed_group;
mod test;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::threads::both;
use crate::domains::{Probe, Shape};
use crate::problems::Problem;
use crate::rng::Rng;
use crate::value::Case;
pub use placed_group::{GroupKind, PlacedGroup};
pub use test::Test;

pub const DEFAULT_SEED: u64 = 1;
const FEWEST_OF_MIDDLE_SIZE: usize = 80;

#[derive(Default)]
pub struct Suite {
    pub tests: Vec<Test>,
    pub groups: Vec<PlacedGroup>,
}

/// A group of tests that has no place in a suite yet.
struct Group {
    name: String,
    description: String,
    kind: GroupKind,
    probe: Option<Probe>,
    tests: Vec<Test>,
}

impl Suite {
    pub fn examples(problem: &Problem) -> Self {
        Self::of([examples(problem)])
    }

    pub fn given(problem: &Problem, cases: Vec<Case>) -> Self {
        let tests = cases.into_iter().map(|case| Test::new(problem, case)).collect();
        let group = small("your input", "a case from `--input`", tests);
        Self::of([Group { kind: GroupKind::Given, ..group }])
    }

    pub fn only_large(problem: &Problem) -> Self {
        let rng = &mut Rng::new(DEFAULT_SEED);
        Self::of(large(problem, &(problem.shapes)(rng), rng))
    }

    pub fn generate(problem: &Problem, seed: u64) -> Self {
        // The shapes use the seed itself, and the domain must not repeat their numbers.
        let of_the_domain = || -> Vec<Group> {
            let groups = problem.domain.test_groups(&mut Rng::new(!seed)).into_iter();
            groups.map(|it| small(it.name, it.description, allowed(problem, it.cases))).collect()
        };
        let of_the_shapes = || {
            let rng = &mut Rng::new(seed);
            let shapes = (problem.shapes)(rng);
            let large = large(problem, &shapes, rng);
            (middle(problem, &shapes, rng), large)
        };
        let (small, (middle, large)) = both(of_the_domain, of_the_shapes);
        Self::of([examples(problem)].into_iter().chain(small).chain([middle]).chain(large))
    }

    fn of(groups: impl IntoIterator<Item = Group>) -> Self {
        let mut suite = Self::default();
        for Group { name, description, kind, probe, tests } in groups {
            let first = suite.tests.len();
            suite.tests.extend(tests);
            let tests = first..suite.tests.len();
            suite.groups.push(PlacedGroup { name, description, kind, probe, tests });
        }
        suite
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

fn small(name: &str, description: &str, tests: Vec<Test>) -> Group {
    let (name, description) = (name.to_owned(), description.to_owned());
    Group { name, description, kind: GroupKind::Small, probe: None, tests }
}

/// Every generated case passes through here, so none breaks the problem's constraints.
fn allowed(problem: &Problem, mut cases: Vec<Case>) -> Vec<Test> {
    cases.retain(|case| problem.allows(case));
    cases.into_iter().map(|case| Test::new(problem, case)).collect()
}

fn examples(problem: &Problem) -> Group {
    small("examples", "an example from the statement", allowed(problem, problem.examples()))
}

/// The smallest come first, so that a slow attempt uses up this group's time on those.
fn middle(problem: &Problem, shapes: &[Shape], rng: &mut Rng) -> Group {
    let mut cases = Vec::new();
    while cases.len() < FEWEST_OF_MIDDLE_SIZE {
        for shape in shapes {
            cases.extend(shape.middle_sizes(rng).into_iter().map(|size| (shape.make)(size, rng)));
        }
    }
    for shape in shapes {
        cases.extend(shape.word_sizes().into_iter().map(|size| (shape.make)(size, rng)));
    }
    cases.sort_by_cached_key(|case| problem.domain.size(case));
    small("middle sizes", "one of the large tests, made smaller", allowed(problem, cases))
}

fn large(problem: &Problem, shapes: &[Shape], rng: &mut Rng) -> Vec<Group> {
    let mut groups = Vec::new();
    for Shape { name, description, sizes, make, probe } in shapes {
        let tests = allowed(problem, vec![make(*sizes.end(), rng)]);
        assert!(!tests.is_empty(), "the large test `{name}` breaks the constraints");
        let group = small(name, description, tests);
        groups.push(Group { kind: GroupKind::Large, probe: probe.clone(), ..group });
    }
    groups
}
