//! Ways to make a failing graph smaller.

use std::collections::HashSet;
use std::ops::Range;

use super::courses::Courses;
use crate::domains::cuts::{each, in_turns, removing_items, spans, Cut};
use crate::value::Case;

/// A fault may depend on the numbers of the courses, so the cuts of pairs keep them.
pub fn of(case: &Case) -> Vec<Cut<'_>> {
    let graph = Courses::of(case);
    let fewer_courses = each(spans(graph.count), |span| {
        let graph = Courses::of(case);
        let kept = (0..graph.count).filter(|course| !span.contains(course)).collect();
        only(graph, kept)
    });
    let merges = each(spans(graph.pairs.len()), |span| merged(Courses::of(case), span));
    let compact: Cut = Box::new(|| without_lone_courses(Courses::of(case)));
    in_turns(vec![vec![compact], removing_items(case, 1), merges, fewer_courses])
}

/// The courses that are kept get new numbers, in their old order.
fn only(graph: Courses, kept: Vec<usize>) -> Case {
    let number = |course| kept.binary_search(&course).ok();
    let pairs = graph.pairs.iter().filter_map(|&[a, b]| Some([number(a)?, number(b)?])).collect();
    Courses { count: kept.len(), pairs }.into()
}

fn without_lone_courses(graph: Courses) -> Case {
    let mut in_pairs = graph.pairs.concat();
    in_pairs.sort_unstable();
    in_pairs.dedup();
    only(graph, in_pairs)
}

/// No pair can leave a long cycle without breaking it, but its two courses can become one.
fn merged(mut graph: Courses, span: Range<usize>) -> Case {
    let mut merged_into: Vec<_> = (0..graph.count).collect();
    let last = |merged_into: &[usize], mut course: usize| {
        while merged_into[course] != course {
            course = merged_into[course];
        }
        course
    };
    for pair in graph.pairs.drain(span) {
        let [a, b] = pair.map(|course| last(&merged_into, course));
        merged_into[a] = b;
    }
    for pair in &mut graph.pairs {
        *pair = pair.map(|course| last(&merged_into, course));
    }
    let mut seen = HashSet::new();
    graph.pairs.retain(|&pair| seen.insert(pair));
    graph.into()
}
