//! Directed graphs: a number of courses, and pairs that say which comes before which.

mod courses;
mod cuts;
mod drawing;
mod test_groups;

use std::collections::HashSet;

use super::cuts::Cut;
use super::domain::{refuse, AddGroup, Domain, Quantity};
use crate::input::{Form, Refusal};
use crate::output::text::{commas, counted};
use crate::rng::Rng;
use crate::value::{Case, Value};
pub use courses::Courses;
pub use test_groups::{with_cycle, without_cycle};

/// A few characters can ask for any number, and each course takes memory.
const MOST_COURSES: i32 = 1_000_000;

pub struct Graphs {
    pub max_courses: usize,
    pub max_pairs: usize,
}

impl Domain for Graphs {
    fn arguments(&self) -> Vec<(Form, &'static [&'static str])> {
        vec![(Form::Number, &["n", "courses"]), (Form::NumberLists, &["pairs", "edges", "prereqs"])]
    }

    fn check(&self, case: &Case) -> Result<(), Refusal> {
        let count = case[0].as_number().unwrap_or(0);
        if !(0..=MOST_COURSES).contains(&count) {
            let limit = commas(MOST_COURSES as usize);
            return refuse(
                &[0],
                format!("there are {count} courses, and the limit is 0 to {limit}"),
            );
        }
        let exists = |course: &Value| course.as_number().is_some_and(|it| (0..count).contains(&it));
        for (index, pair) in case[1].items().iter().enumerate() {
            if pair.len() != 2 {
                let numbers = counted(pair.len(), "number");
                return refuse(
                    &[1, index],
                    format!("a pair has two courses, and this has {numbers}"),
                );
            }
            if let Some(side) = pair.items().iter().position(|course| !exists(course)) {
                let courses = counted(count as usize, "course");
                let course = &pair.items()[side];
                let cause = format!("there is no course {course} among {courses}, counted from 0");
                return refuse(&[1, index, side], cause);
            }
        }
        Ok(())
    }

    fn quantities(&self, case: &Case) -> Vec<Quantity> {
        let (courses, pairs) = sizes(case);
        vec![
            Quantity::new("the number of courses", courses, 1..=self.max_courses),
            Quantity::new("the number of pairs", pairs, 0..=self.max_pairs),
        ]
    }

    fn oddities(&self, case: &Case) -> Vec<String> {
        let mut seen = HashSet::new();
        match Courses::of(case).pairs.into_iter().find(|&pair| !seen.insert(pair)) {
            Some([a, b]) => {
                vec![format!("[{a},{b}] is listed more than once, which LeetCode rules out")]
            }
            None => Vec::new(),
        }
    }

    fn size(&self, case: &Case) -> usize {
        let (courses, pairs) = sizes(case);
        courses + pairs
    }

    fn unit(&self) -> &'static str {
        "courses and pairs"
    }

    fn is_tiny(&self, case: &Case) -> bool {
        sizes(case).0 <= 8
    }

    fn describe(&self, case: &Case) -> String {
        let (courses, pairs) = sizes(case);
        format!("{} and {}", counted(courses, "course"), counted(pairs, "pair"))
    }

    fn sketch(&self, case: &Case) -> String {
        Courses::of(case).sketch()
    }

    fn test_groups(&self, rng: &mut Rng, add: AddGroup) {
        test_groups::of(self.max_courses, self.max_pairs, rng, add);
    }

    fn changed(&self, case: &Case, route: &[usize], rng: &mut Rng) -> Case {
        let mut graph = Courses::of(case);
        if !graph.pairs.is_empty() && rng.chance(70) {
            graph.pairs.swap_remove(rng.below(graph.pairs.len()));
        }
        // A pair of two courses on the route is a short cut, or closes a cycle.
        let on_route = |_| {
            if route.is_empty() || rng.chance(50) {
                rng.below(graph.count)
            } else {
                *rng.pick(route)
            }
        };
        let pair = [0, 1].map(on_route);
        graph.with(pair).into()
    }

    fn disguised(&self, case: &Case, rng: &mut Rng) -> Case {
        let graph = Courses::of(case);
        let graph = if rng.chance(50) { graph.reversed() } else { graph };
        match rng.below(8) {
            0..=3 => graph.into(),
            4..=6 => graph.shuffled(rng).into(),
            _ => graph.scattered(self.max_courses, rng).into(),
        }
    }

    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        cuts::of(case)
    }
}

/// The number of courses, and the number of pairs.
fn sizes(case: &Case) -> (usize, usize) {
    (case[0].as_number().unwrap_or(0) as usize, case[1].len())
}
