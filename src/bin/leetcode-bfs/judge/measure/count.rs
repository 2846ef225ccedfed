//! Counts an attempt's pushes on one test, beside those of the right search.

use std::collections::HashMap;

use super::costly_lines::most_common;
use super::curve::Curve;
use super::queue_log::{shown, Ending, Watched};
use crate::judge::attempt::Attempt;
use crate::judge::compile::{Items, Source};
use crate::judge::suite::Test;

/// A right program may push a few times as often as the reference search: it may queue markers, or
/// skip a marked place only when that leaves the queue.
const FAR_MORE: usize = 5;

pub struct Count {
    /// The input that was counted, such as "40×40 in a corridor", unless it is the report's test.
    pub other_input: Option<String>,
    pub is_whole: bool,
    pub pushes: usize,
    /// For each queue that was pushed into, how often. The most come first.
    pub by_queue: Vec<usize>,
    /// Each line that pushes, and how often. The most come first.
    pub by_line: Vec<(usize, usize)>,
    /// The item that was pushed most, and how often. There is none if items cannot be compared.
    pub commonest: Option<(String, usize)>,
    /// The search that it is compared with.
    pub right_name: &'static str,
    pub right_pushes: usize,
    pub places: usize,
}

impl Count {
    /// Counts on the failing test, or on a smaller size of the curve if that shows more. The
    /// failing test comes first, since a shape may hold fixed what goes wrong, such as a budget.
    pub fn of_overrun(attempt: Attempt, test: &Test, curve: Option<&Curve>) -> Option<Self> {
        let watched = Watched::build(attempt.compiler, attempt.source)?;
        let count = Self::on(attempt, &watched, test);
        if count.as_ref().is_some_and(|count| count.is_whole || count.is_far_too_many()) {
            return count;
        }
        let on_smaller = curve.and_then(|curve| {
            let smaller = curve.slow_test()?;
            let size = attempt.problem.domain.describe(&smaller.case);
            let other_input = Some(format!("{size} {}", curve.probe.place));
            Some(Self { other_input, ..Self::on(attempt, &watched, smaller)? })
        });
        on_smaller.or(count)
    }

    /// There is a count only if it is far above that of a right search.
    pub fn of_accepted(attempt: Attempt, test: &Test) -> Option<Self> {
        let Attempt { problem, compiler, .. } = attempt;
        let count_of = |source| Self::on(attempt, &Watched::build(compiler, source)?, test);
        let mut count = count_of(attempt.source)?;
        // The interview answer may skip places that the reference search visits, as in 1293.
        let interview = Source::shipped(problem, problem.approach("interview").ok()?);
        if let Some(interview) = count_of(&interview) {
            count.right_name = "The interview answer";
            count.right_pushes = interview.pushes;
        }
        count.is_far_above_right().then_some(count)
    }

    /// There is none if nothing is pushed.
    fn on(attempt: Attempt, watched: &Watched, test: &Test) -> Option<Self> {
        let log = watched.run(&[test])?;
        let pushes: Vec<_> = log.events().filter(|event| event.is_push).collect();
        let mut by_item = HashMap::new();
        for push in &pushes {
            *by_item.entry(push.item).or_insert(0) += 1;
        }
        let (&item, &times) = by_item.iter().max_by_key(|&(item, times)| (times, item))?;
        let is_cut_off = by_item.keys().any(|item| item.ends_with('…'));
        let by_queue = most_common(pushes.iter().map(|push| push.queue));
        let right = (attempt.problem.search)(&test.case);
        let right_pushes = right.reached().len();
        Some(Self {
            other_input: None,
            is_whole: log.ending == Ending::Returned,
            pushes: pushes.len(),
            by_queue: by_queue.into_iter().map(|(_, pushes)| pushes).collect(),
            by_line: most_common(pushes.iter().filter_map(|push| push.line)),
            commonest: (log.items == Items::Printed && !is_cut_off).then(|| (shown(item), times)),
            right_name: "The judge's own search",
            right_pushes,
            places: right.places(),
        })
    }

    pub fn is_near_right(&self) -> bool {
        self.pushes <= 2 * self.right_pushes
    }

    pub fn is_far_above_right(&self) -> bool {
        self.pushes > FAR_MORE * self.right_pushes
    }

    /// Whether it is also more than a search that pushes each place once could have.
    pub fn is_far_too_many(&self) -> bool {
        self.is_far_above_right() && self.pushes > self.places
    }
}
