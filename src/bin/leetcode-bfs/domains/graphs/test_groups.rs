//! Tiny and random graphs.

use std::collections::HashSet;

use super::courses::Courses;
use crate::domains::domain::{spread, AddGroup};
use crate::rng::Rng;
use crate::value::Case;

/// Each doubling of the size gets about this many courses in all, in at least a few graphs.
const COURSES_PER_DOUBLING: usize = 10_000;
const FEWEST_PER_DOUBLING: usize = 30;
const MOST_PER_DOUBLING: usize = 400;
const SCATTERED: usize = 1000;

pub fn of(max_courses: usize, max_pairs: usize, rng: &mut Rng, add: AddGroup) {
    let count =
        |top: usize| (COURSES_PER_DOUBLING / top).clamp(FEWEST_PER_DOUBLING, MOST_PER_DOUBLING);
    let sizes = spread(max_courses, count, rng);
    let random = sizes.into_iter().map(|count| random(count, max_pairs, rng).into());
    add("tiny graphs", "a graph of up to four courses", tiny());
    add("random graphs", "a random graph, of any size and density", random.collect());
    let scattered = |_| {
        let count = rng.between(3, 9);
        let graph = without_cycle(count, count * count, count, rng);
        let graph = match rng.below(10) {
            0..=2 => graph,
            3 => graph.both_ways(),
            _ => with_cycle(graph, 1, rng),
        };
        graph.scattered(max_courses, rng).into()
    };
    let what = "a few pairs among many courses";
    add("random high numbers", what, (0..SCATTERED).map(scattered).collect());
}

/// Among four courses, none waits for itself.
fn tiny() -> Vec<Case> {
    let mut graphs = Vec::new();
    for count in 1..=4 {
        let mut all: Vec<_> = (0..count * count).map(|i| [i / count, i % count]).collect();
        all.retain(|[a, b]| count < 4 || a != b);
        // Each bit says whether one of the pairs is listed.
        for listed in 0..1_usize << all.len() {
            let pairs = (0..all.len()).filter(|i| listed >> i & 1 == 1).map(|i| all[i]).collect();
            graphs.push(Courses { count, pairs }.into());
        }
    }
    graphs
}

/// About half of them have a cycle.
fn random(count: usize, max_pairs: usize, rng: &mut Rng) -> Courses {
    let most = count * *rng.pick(&[1, 2, 3, 8, 50]);
    let tries = rng.between(0, most.min(max_pairs - 1));
    let reach = *rng.pick(&[2, 5, count]);
    let mut graph = without_cycle(count, tries, reach, rng);
    if rng.chance(50) {
        let steps = *rng.pick(&[0, 1, 2, 3, count, count]);
        graph = if rng.chance(10) { graph.both_ways() } else { with_cycle(graph, steps, rng) };
    }
    match rng.below(4) {
        0 => graph,
        1 => graph.reversed(),
        _ => graph.shuffled(rng),
    }
}

/// A course waits only for those up to `reach` before it. Each try adds a pair, unless it is there.
pub fn without_cycle(count: usize, tries: usize, reach: usize, rng: &mut Rng) -> Courses {
    let mut seen = HashSet::new();
    let mut pairs = Vec::new();
    for _ in 0..tries {
        let earlier = rng.below(count);
        let course = earlier + rng.between(1, reach);
        if course < count && seen.insert([course, earlier]) {
            pairs.push([course, earlier]);
        }
    }
    Courses { count, pairs }
}

/// Its last pair closes a random path of at most so many steps.
pub fn with_cycle(graph: Courses, steps: usize, rng: &mut Rng) -> Courses {
    let later = graph.adjacency_list();
    let first = if graph.pairs.is_empty() { 0 } else { rng.pick(&graph.pairs)[1] };
    let mut last = first;
    for _ in 0..steps {
        if !later[last].is_empty() {
            last = *rng.pick(&later[last]);
        }
    }
    graph.with([first, last])
}
