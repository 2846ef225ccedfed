//! Every problem's suite is hard to pass by luck, and its answers are right.

use std::collections::{BTreeMap, HashMap};
use std::thread;

use leetcode_bfs::Role;
use pretty_assertions::assert_eq;

use super::{Suite, Test, DEFAULT_SEED};
use crate::domains::Quantity;
use crate::output::text::signed;
use crate::problems::{self, Problem};
use crate::value::{written, Case};

#[test]
fn every_suite_is_sound() {
    for problem in problems::all() {
        println!("{}", problem.statement.title);
        let suite = Suite::generate(&problem, DEFAULT_SEED);
        let is_random = |i: &usize| suite.group_of(*i).name.starts_with("random");
        let random: Vec<_> = (0..suite.large().start).filter(is_random).collect();
        let random: Vec<_> = random.into_iter().map(|i| &suite.tests[i]).collect();

        check_examples(&problem);
        check_limits(&problem, &suite);
        check_random_sizes(&problem, &random);
        check_cell_values(&problem, &random);
        check_variety(&suite);
        check_outcomes(&problem, &suite);
        let worker = thread::Builder::new().stack_size(256 << 20);
        thread::scope(|scope| {
            worker.spawn_scoped(scope, || check_approaches(&problem, &suite)).unwrap();
        });
    }
}

fn check_examples(problem: &Problem) {
    for example in &problem.statement.examples {
        assert!(problem.allows(&example.case));
        assert_eq!(problem.expected(&example.case), example.answer);
    }
}

/// For each quantity, its values in these tests and the most that is ever allowed.
fn quantities(problem: &Problem, tests: &[&Test]) -> BTreeMap<&'static str, (Vec<i64>, i64)> {
    let mut all = BTreeMap::<_, (Vec<_>, i64)>::new();
    for test in tests {
        for Quantity { name, value, allowed } in problem.domain.quantities(&test.case) {
            let (values, most) = all.entry(name).or_default();
            values.push(value);
            *most = *allowed.end().max(most);
        }
    }
    all
}

/// The statement is written apart from the limits that the record gives.
fn check_limits(problem: &Problem, suite: &Suite) {
    let constraints = problem.statement.constraints.replace(',', "");
    let stated: Vec<_> = constraints.split(|c: char| !c.is_ascii_digit()).collect();
    for (name, (values, most)) in quantities(problem, &Vec::from_iter(&suite.tests)) {
        assert_eq!(values.iter().max(), Some(&most), "{name} does not reach its limit");
        let is_stated = stated.contains(&most.to_string().as_str());
        assert!(is_stated || constraints.contains("the number of cells"), "{name}: {most}");
    }
}

fn check_random_sizes(problem: &Problem, random: &[&Test]) {
    for (name, (values, most)) in quantities(problem, random) {
        // What can be negative is no size.
        if values.iter().any(|&value| value < 0) {
            continue;
        }
        let mut top = most;
        while top > 1 {
            let is_covered = values.iter().any(|&value| top / 2 < value && value <= top);
            assert!(is_covered, "no random test has {name} just under {}", signed(top));
            top /= 2;
        }
    }
}

/// The constraints name each value of a cell between backticks.
fn check_cell_values(problem: &Problem, random: &[&Test]) {
    let mut lines = problem.statement.constraints.lines();
    let Some(line) = lines.find(|line| line.contains("Every cell is")) else {
        return assert_eq!(problem.domain.cells(), "");
    };
    let values: Vec<_> = line.split('`').skip(1).step_by(2).collect();
    assert_eq!(values.len(), problem.domain.cells().len());
    for value in values {
        let has_it = |test: &&&Test| test.case[0].to_string().contains(value);
        assert!(2 * random.iter().filter(has_it).count() > random.len(), "few grids hold {value}");
    }
}

fn check_variety(suite: &Suite) {
    let small = suite.groups.iter().filter(|group| group.tests.len() > 1);
    for group in small.filter(|group| group.name.starts_with("random")) {
        let mut counts = HashMap::new();
        for test in &suite.tests[group.tests.clone()] {
            *counts.entry(&test.expected).or_insert(0) += 1;
        }
        let (answer, count) = counts.into_iter().max_by_key(|&(_, count)| count).unwrap();
        assert!(4 * count <= 3 * group.tests.len(), "`{}` is mostly {answer}", group.name);
    }
}

/// If the examples have two outcomes, such as a route and -1, then so has each range of sizes.
fn check_outcomes(problem: &Problem, suite: &Suite) {
    let has_both = |tests: &[Test]| {
        let finds_nothing = |test: &Test| test.expected.is_nothing();
        tests.iter().any(finds_nothing) && !tests.iter().all(finds_nothing)
    };
    let is_empty = |case: &Case| problem.domain.size(case) == 0;
    if !has_both(&Suite::examples(problem).tests) || problem.examples().iter().any(is_empty) {
        return;
    }
    let (middle, large) = (suite.group_of(suite.large().start - 1).tests.clone(), suite.large());
    for tests in [suite.groups[1].tests.clone(), middle, large] {
        assert!(has_both(&suite.tests[tests.clone()]), "{}", suite.group_of(tests.start).name);
    }
}

/// The approaches and the reference search are written apart, so each checks the other.
fn check_approaches(problem: &Problem, suite: &Suite) {
    for approach in problem.approaches.iter().filter(|approach| approach.role != Role::TooSlow) {
        // The judge's own slow test runs each approach on all of the small tests.
        let small = suite.tests[..suite.large().start].iter().step_by(7);
        for test in small.chain(&suite.tests[suite.large()]) {
            let answer =
                (approach.solve)(test.case.clone()).in_order(problem.extras.is_in_any_order);
            assert!(answer == test.expected, "{} on\n{}", approach.name, written(&test.case));
        }
    }
}

#[test]
fn a_seed_repeats_its_tests_and_another_does_not() {
    let problem = problems::find("994").unwrap();
    let cases = |seed| -> Vec<Case> {
        Suite::generate(&problem, seed).tests.into_iter().map(|test| test.case).collect()
    };
    let first = cases(7);
    assert!(first == cases(7) && first != cases(8));
}

/// A large test that breaks the constraints stops the judge, and a generator could fail to end.
#[test]
#[ignore = "slow"]
fn other_seeds_give_whole_suites() {
    for problem in problems::all() {
        let count = Suite::only_large(&problem).tests.len();
        for seed in [0, u64::MAX] {
            assert_eq!(Suite::generate(&problem, seed).large().len(), count);
        }
    }
}
