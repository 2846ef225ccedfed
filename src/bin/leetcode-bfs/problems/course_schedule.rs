//! 207\. Course Schedule

use leetcode_bfs::Role;

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::graphs::{with_cycle, without_cycle, Courses, Graphs};
use crate::domains::hardness::TURNS;
use crate::domains::{Probe, Shape};
use crate::output::text::{commas, counted, fit};
use crate::rng::Rng;
use crate::search::{no_goal, search, Search};
use crate::trace::{Arrangement, Graph, Trace, View};
use crate::value::{Case, Value};

const RULES: Graphs = Graphs { max_courses: 2000, max_pairs: 5000 };

pub fn problem() -> Problem {
    Problem {
        number: 207,
        module: "course_schedule",
        statement: statement!("0207-course-schedule"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::course_schedule::APPROACHES),
        search: |case| kahn(&Courses::of(case)),
        places: "courses",
        reference: |case| Value::Bool(takes_all(&kahn(&Courses::of(case)))),
        trace,
        shapes,
        hardness: &[TURNS],
        hard_cases: include_str!("hard_cases/207.txt"),
        probes: probes(),
        extras: Extras {
            recursion_depth: Some(|case, role| match role {
                Role::DeepStack => Courses::of(case).count,
                _ => 0,
            }),
            ..Extras::default()
        },
    }
}

/// A course is a neighbour only once it waits for nothing more.
fn kahn(graph: &Courses) -> Search {
    let later = graph.adjacency_list();
    let mut waits_for = vec![0; graph.count];
    for &[course, _] in &graph.pairs {
        waits_for[course] += 1;
    }
    let starts: Vec<_> = (0..graph.count).filter(|&course| waits_for[course] == 0).collect();
    search(graph.count, starts, no_goal, |taken| {
        let mut freed = Vec::new();
        for &course in &later[taken] {
            waits_for[course] -= 1;
            if waits_for[course] == 0 {
                freed.push(course);
            }
        }
        freed
    })
}

fn takes_all(search: &Search) -> bool {
    search.reached().len() == search.places()
}

fn trace(case: &Case, view: View) -> String {
    let graph = Courses::of(case);
    let search = &kahn(&graph);
    let earlier = graph.clone().reversed().adjacency_list();
    let waits_for = |course: usize, levels_done: usize| {
        let is_taken = |other| search.level_of(other).is_some_and(|level| level < levels_done);
        earlier[course].iter().filter(|&&other| !is_taken(other)).count()
    };
    let after_step = |level: usize| {
        let waiting = (0..graph.count).filter(|&course| waits_for(course, level + 1) > 0);
        let with_count = |course| format!("{course}({})", waits_for(course, level + 1));
        match waiting.clone().count() {
            0 => String::new(),
            count => format!("  waits:  {}\n", fit(waiting.map(with_count), count, 60)),
        }
    };
    let mut conclusion = String::new();
    if !takes_all(search) {
        let never = (0..graph.count).filter(|&course| search.level_of(course).is_none());
        let names = fit(never.clone().map(|course| course.to_string()), never.count(), 60);
        conclusion = format!("These courses are on a cycle, or wait for one that is:\n  {names}\n");
    }
    let trace = Trace {
        search,
        figure: &Graph {
            sketch: graph.sketch(),
            name: &|course| course.to_string(),
            parents: &|course| earlier[course].clone(),
            is_chosen: &|course| search.level_of(course).is_some(),
            kinds: ["taken, in topological order", "never taken"],
            first_level: 0,
            arrangement: Arrangement::Counters {
                count: &waits_for,
                meaning: "In brackets is how many courses it still waits for.",
            },
        },
        summary: format!(
            "{} of {} can be taken",
            commas(search.reached().len()),
            counted(graph.count, "course")
        ),
        rule:
            "A course joins the queue when it waits for no other. After each step, 4(2) says that \
            course 4 still waits for 2 courses.",
        after_step: Some(&after_step),
        conclusion,
        answer: takes_all(search).to_string(),
    };
    trace.render(view)
}

fn probes() -> Vec<Probe> {
    let sizes = 4..=RULES.max_courses;
    vec![
        Probe::new("on one long chain", sizes.clone(), |n, _| chain(n)),
        Probe::new("where routes part and meet again", sizes, |n, _| braid(n)),
    ]
}

fn shapes(_: &mut Rng) -> Vec<Shape> {
    let shape = |name, what: &str, make: fn(usize, &mut Rng) -> Courses| {
        let description = format!("{} courses, {what}", commas(RULES.max_courses));
        Shape::new(name, &description, 8..=RULES.max_courses, make)
    };
    vec![
        shape("braid", "in twos, each waiting for both before it", |n, _| braid(n)),
        shape("braid, reversed", "in twos, each waiting for both after it", |n, _| {
            braid(n).reversed()
        }),
        shape("braid and loop", "in a braid whose last waits for itself", |n, _| {
            braid(n).with([n - 1; 2])
        }),
        shape("chain", "each waiting for the one before", |n, _| chain(n)),
        shape("chain, reversed", "each waiting for the one after", |n, _| chain(n).reversed()),
        shape("chain, shuffled", "in one chain, in any order", |n, rng| chain(n).shuffled(rng)),
        shape("ring", "in one cycle", |n, rng| chain(n).with([0, n - 1]).shuffled(rng)),
        shape("chain and cycle", "in a chain that ends in a cycle", |n, _| {
            chain(n).with([n - 2, n - 1])
        }),
        shape("one before all", "all waiting for the same one", |n, _| star(n)),
        shape("star and cycle", "all waiting for one, which is on a cycle", |n, _| {
            star(n).with([0, n - 1])
        }),
        shape("one after all", "with one that waits for all the others", |n, _| star(n).reversed()),
        shape("hub and cycle", "with one that waits for all, on a cycle", |n, _| {
            star(n).reversed().with([n - 1, 0])
        }),
        shape("random", "with random pairs and no cycle", |n, rng| full(n, n, 0, rng)),
        shape("random and deep", "with pairs in long chains", |n, rng| full(n, 8, 0, rng)),
        shape("last pair", "whose last pair closes the only cycles", |n, rng| {
            with_cycle(full(n, 8, 1, rng), 3, rng)
        }),
        Shape::new(
            "all pairs",
            "100 courses, each waiting for all before it",
            8..=100,
            |count, _| {
                let pairs = (0..count).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
                Courses { count, pairs }
            },
        ),
    ]
}

fn chain(count: usize) -> Courses {
    Courses { count, pairs: (1..count).map(|course| [course, course - 1]).collect() }
}

fn star(count: usize) -> Courses {
    Courses { count, pairs: (1..count).map(|course| [course, 0]).collect() }
}

/// Every two courses double the routes.
fn braid(count: usize) -> Courses {
    let both_before = |course: usize| [1, 2].map(|back| [course, course / 2 * 2 - back]);
    Courses { count, pairs: (2..count).flat_map(both_before).collect() }
}

/// It has no cycle, and as many pairs to a course as the limits allow, less `spare`.
fn full(count: usize, reach: usize, spare: usize, rng: &mut Rng) -> Courses {
    let pairs = count * RULES.max_pairs / RULES.max_courses - spare;
    let mut graph = without_cycle(count, 3 * pairs, reach, rng);
    graph.pairs.truncate(pairs);
    graph.shuffled(rng)
}
