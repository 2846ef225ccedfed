//! 752\. Open the Lock

use super::problem::{Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::codes::lock::{distance, moves, name, Lock, CODES};
use crate::domains::codes::{tunnel, wall_with_gap, with_noise, Codes};
use crate::domains::hardness::{Hardness, VARIETY};
use crate::domains::Shape;
use crate::output::text::{counted, fit, route};
use crate::rng::Rng;
use crate::search::{no_goal, search, Search};
use crate::trace::{Arrangement, Graph, Trace, View};
use crate::value::{Case, Value};

const RULES: Codes = Codes { max_dead_ends: 500 };

const DETOUR: Hardness = Hardness {
    name: "long detours",
    description: "often moves away from the target",
    of: |_, search| search.goal.map_or(0, |target| search.levels() - distance(target)),
};

pub fn problem() -> Problem {
    Problem {
        number: 752,
        module: "open_the_lock",
        statement: statement!("0752-open-the-lock"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::open_the_lock::APPROACHES),
        search: |case| to_the_target(&Lock::of(case)),
        places: "codes",
        reference: |case| Value::Number(to_the_target(&Lock::of(case)).steps_to_goal()),
        trace,
        shapes,
        hardness: &[DETOUR, VARIETY],
        hard_cases: include_str!("hard_cases/752.txt"),
        // Every lock has the same 10,000 codes, so there is no size to grow.
        probes: Vec::new(),
        extras: Extras::default(),
    }
}

fn to_the_target(lock: &Lock) -> Search {
    from_the_start(&lock.dead(), |code| code == lock.target)
}

fn from_the_start(is_dead: &[bool], is_goal: impl Fn(usize) -> bool) -> Search {
    let start = (!is_dead[0]).then_some(0);
    search(CODES, start, is_goal, |code| moves(code).into_iter().filter(|&next| !is_dead[next]))
}

/// Each comes with the level that it would have had. The goal's level tries no move.
fn dead_ends_met(lock: &Lock, search: &Search) -> Vec<(usize, usize)> {
    let mut is_unmet = lock.dead();
    if is_unmet[0] {
        return vec![(0, 0)];
    }
    let mut met = Vec::new();
    for level in 1..=search.levels() - usize::from(search.goal.is_some()) {
        for code in search.level(level - 1).into_iter().flat_map(moves) {
            if is_unmet[code] {
                is_unmet[code] = false;
                met.push((code, level));
            }
        }
    }
    met
}

fn trace(case: &Case, view: View) -> String {
    let lock = Lock::of(case);
    let search = &to_the_target(&lock);
    let codes = search.route();
    let met = dead_ends_met(&lock, search);
    let (found, mut conclusion) = match search.goal {
        Some(_) => {
            let names: Vec<_> = codes.iter().map(|&code| name(code)).collect();
            (counted(codes.len() - 1, "move"), route(&names))
        }
        None => ("no route".to_owned(), String::new()),
    };
    if !met.is_empty() {
        let names = fit(met.iter().map(|&(code, _)| name(code)), met.len(), 50);
        conclusion += &format!("Dead ends that it meets: {names}\n");
    }
    let parents = |code| match met.iter().find(|&&(dead_end, _)| dead_end == code) {
        Some(&(_, level)) => {
            let meets_it = |&from: &usize| search.level_of(from).is_some_and(|it| it + 1 == level);
            moves(code).into_iter().filter(meets_it).collect()
        }
        None => Vec::from_iter(search.found_by(code)),
    };
    let reached = counted(search.reached().len(), "code");
    let trace = Trace {
        search,
        figure: &Graph {
            sketch: String::new(),
            name: &name,
            parents: &parents,
            is_chosen: &|code| codes.contains(&code),
            kinds: ["on one shortest route", "other codes"],
            first_level: 0,
            arrangement: Arrangement::ColumnsAndBlocked { blocked: &met, meaning: "a dead end" },
        },
        summary: format!("0000 to {}: {found}, after {reached}", name(lock.target)),
        rule: "A code's eight neighbours are worked out as it leaves the queue. A code is marked \
            as it joins, and a dead end never joins.",
        after_step: None,
        conclusion,
        answer: search.steps_to_goal().to_string(),
    };
    trace.render(view)
}

fn shapes(_: &mut Rng) -> Vec<Shape> {
    const FARTHEST: usize = 5555;
    let shape = |name, what: &str, make: fn(usize, &mut Rng) -> Lock| {
        let description = format!("up to {} dead ends, {what}", RULES.max_dead_ends);
        Shape::new(name, &description, 16..=RULES.max_dead_ends, make)
    };
    vec![
        shape("farthest code", "at random, with the target 5555", |n, rng| {
            with_noise(Vec::new(), FARTHEST, n, rng)
        }),
        shape("far code", "at random, with the target 6474", |n, rng| {
            with_noise(Vec::new(), 6474, n, rng)
        }),
        shape("near target", "at random, with the target 0202", |n, rng| {
            with_noise(Vec::new(), 202, n, rng)
        }),
        shape("dead start", "one of which is 0000", |n, rng| with_noise(vec![0], FARTHEST, n, rng)),
        shape("no route", "eight of which wall the target in", |n, rng| {
            with_noise(moves(FARTHEST).to_vec(), FARTHEST, n, rng)
        }),
        shape("one gap", "which leave one way in to the target", |n, rng| {
            with_noise(wall_with_gap(4646, rng), 4646, n, rng)
        }),
        shape("tunnel", "which make one long route", |n, rng| {
            let tries = std::iter::repeat_with(|| to_the_farthest(tunnel(n, rng))).take(3);
            tries.max_by_key(|lock| to_the_target(lock).levels()).expect("there are tries")
        }),
    ]
}

fn to_the_farthest(lock: Lock) -> Lock {
    let farthest = from_the_start(&lock.dead(), no_goal).reached().next_back();
    Lock { target: farthest.unwrap_or(lock.target), ..lock }
}
