//! Finds hard cases: it changes a case a little, and keeps the change unless the case got easier.
//!
//! A long climb takes seconds, so a slow test makes those, and each record holds where they ended.
//! A judging climbs a few more steps from each, and every case that it tries is a test.

use crate::domains::hardness::Hardness;
use crate::problems::Problem;
use crate::rng::Rng;
use crate::value::{written, Case, Value};

/// A step's work is the bytes of its case, the places that its search reaches, and this much more.
const WORK_OF_ANY_STEP: usize = 100;
const WORK_IN_A_JUDGING: usize = 2500;

/// The stored cases that are hard in one way, each with some variants. The smallest come first.
pub fn hard_cases(problem: &Problem, hardness: &Hardness, rng: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    for line in problem.hard_cases.lines() {
        let Some(text) = line.strip_prefix(hardness.name) else { continue };
        let argument = |text: &str| Value::take(&mut text.as_bytes());
        let stored: Case = text.split_whitespace().map(argument).collect();
        let mut variants = vec![stored.clone()];
        let keep = &mut |tried: &Case| variants.push(tried.clone());
        climb(problem, hardness, stored.clone(), WORK_IN_A_JUDGING, rng, keep);
        variants.retain(|case| problem.allows(case));
        cases.push(stored);
        cases.extend(variants.iter().map(|case| problem.domain.disguised(case, rng)));
    }
    cases
}

/// Returns the hardest case that it met. Its work is counted and not timed, so the result repeats.
pub fn climb(
    problem: &Problem,
    hardness: &Hardness,
    mut case: Case,
    most_work: usize,
    rng: &mut Rng,
    on_each_try: &mut dyn FnMut(&Case),
) -> Case {
    let domain = problem.domain;
    let most_size = 2 * domain.size(&case);
    let bytes = written(&case).len();
    let search = (problem.search)(&case);
    let mut best = (hardness.of)(&case, &search);
    let mut route = search.farthest_route();
    let mut work = 0;
    while work < most_work {
        work += WORK_OF_ANY_STEP + bytes;
        let changed = domain.changed(&case, &route, rng);
        if domain.check(&changed).is_err() || domain.size(&changed) > most_size {
            continue;
        }
        on_each_try(&changed);
        let search = (problem.search)(&changed);
        work += search.reached().len();
        let score = (hardness.of)(&changed, &search);
        // A wrong search often finds nothing, so it would pass a case in which there is nothing.
        let finds_something = || search.goal.is_some() || !problem.expected(&changed).is_nothing();
        if score >= best && problem.allows(&changed) && finds_something() {
            (case, best, route) = (changed, score, search.farthest_route());
        }
    }
    case
}
