//! Every problem's suite is hard to pass by luck, and its answers are right.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::thread;

use leetcode_bfs::Role;
use pretty_assertions::assert_eq;

use super::{Suite, Test, DEFAULT_SEED};
use crate::domains::graphs::Courses;
use crate::domains::Quantity;
use crate::input::Form;
use crate::output::text::signed;
use crate::problems::{self, Problem};
use crate::value::{written, Case, Value};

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
        check_one_right_answer(&problem, &random);
        check_rare_inputs(&problem, &suite);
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
    let of_the_input = constraints.lines().filter(|line| !line.starts_with("- The answer"));
    let numbers = of_the_input.flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
    let mut stated: BTreeSet<i64> = numbers.filter_map(|number| number.parse().ok()).collect();
    let quantities = quantities(problem, &Vec::from_iter(&suite.tests));
    if constraints.contains("to the number of cells") {
        stated.insert(quantities["the number of rows"].1 * quantities["the number of columns"].1);
    }
    for (name, (values, most)) in &quantities {
        assert_eq!(values.iter().max(), Some(most), "{name} does not reach its limit");
        assert!(stated.contains(most), "the statement does not limit {name} to {most}");
    }
    for number in stated.into_iter().filter(|&number| number > 1) {
        let is_a_limit = quantities.values().any(|&(_, most)| most == number);
        let is_a_cell = number < 10 && problem.domain.cells().contains(&number.to_string());
        assert!(is_a_limit || is_a_cell, "the statement's {number} does not fit the domain");
    }
}

/// The judge knows one right answer. One that follows the order of a set is only one of many.
fn check_one_right_answer(problem: &Problem, random: &[&Test]) {
    for (argument, (form, _)) in problem.domain.arguments().into_iter().enumerate() {
        let is_a_set = matches!(form, Form::NumberLists | Form::Words | Form::Codes);
        for test in random.iter().step_by(5).filter(|_| is_a_set) {
            let mut case = test.case.clone();
            case[argument] = case[argument].items().iter().rev().cloned().collect();
            assert!(problem.expected(&case) == test.expected, "a case has many right answers");
        }
    }
}

#[test]
#[should_panic(expected = "100000 does not fit the domain")]
fn heights_do_not_fit_a_grid() {
    let mut problem = problems::find("994").unwrap();
    problem.statement.constraints += "\n- A height is from 0 to 100,000.";
    check_limits(&problem, &Suite::only_large(&problem));
}

#[test]
#[should_panic(expected = "many right answers")]
fn any_order_of_the_courses_does_not_fit_the_judge() {
    let order = |case: &Case| {
        let search = (problems::find("207").unwrap().search)(case);
        search.reached().map(|course| Value::Number(course as i32)).collect()
    };
    let problem = Problem { reference: order, ..problems::find("207").unwrap() };
    check_one_right_answer(&problem, &Vec::from_iter(&Suite::only_large(&problem).tests));
}

/// What the constraints allow, and plain random cases hardly ever do.
fn check_rare_inputs(problem: &Problem, suite: &Suite) {
    let occurs = |what: &str, has_it: &dyn Fn(&Case) -> bool| {
        assert!(suite.tests.iter().any(|test| has_it(&test.case)), "no test has {what}");
    };
    let repeats = |case: &Case| case[0].len() - BTreeSet::from_iter(&*case[0].items()).len();
    let levels = |case: &Case| {
        let search = (problem.search)(case);
        Vec::from_iter((0..search.levels()).map(|level| search.level(level).len()))
    };
    match problem.number {
        102 | 199 => {
            let most = if problem.number == 102 { 1000 } else { 100 };
            for value in [-most, 0, most].map(Value::Number) {
                let is_it = |item: &&Value| **item == value;
                occurs("a repeated value", &|case| {
                    case[0].items().iter().filter(is_it).count() > 9
                });
            }
            let fork = |test: &Test| levels(&test.case).iter().position(|&width| width > 1);
            let forks: BTreeSet<_> = suite.tests.iter().filter_map(fork).collect();
            assert!((1..99).all(|depth| forks.contains(&depth)), "a depth has no first fork");
        }
        207 => {
            occurs("few pairs of high numbers", &|case| {
                let pairs = Courses::of(case).pairs;
                (1..9).contains(&pairs.len()) && pairs.iter().flatten().any(|&it| it == 1999)
            });
            occurs("many cycles", &|case| {
                let pairs = Courses::of(case).pairs;
                pairs.len() > 100 && pairs.iter().all(|&[a, b]| pairs.contains(&[b, a]))
            });
            occurs("a course that waits for all", &|case| levels(case) == [1999, 1]);
        }
        542 => occurs("all but one cell as a start", &|case| levels(case) == [9999, 1]),
        994 => occurs("very many starts", &|case| levels(case).first() > Some(&90)),
        752 => occurs("many repeated dead ends", &|case| repeats(case) > 100),
        _ => {}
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
