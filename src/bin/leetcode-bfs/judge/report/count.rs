//! A count of an attempt's pushes, what follows from it, and the usual reasons for such a count.

use crate::judge::compile::Source;
use crate::judge::measure::Count;
use crate::output::text::{commas, counted, hang, quoted, wrap};
use crate::problems::Problem;

const MOST_LINES: usize = 2;
/// A line or a queue matters if it has one in so many of the pushes.
const PART: usize = 10;

const MARKED_LATE: &str = "A place is marked when it leaves the queue, and not when it joins.";
const NOT_MARKED: &str = "The mark of a visited place is never set, never tested, or undone.";
const TIES: &str = "A place is queued again for a distance that is no better than before.";
const ROUTES: &str = "Each route to a place is queued, as with a queue of whole paths.";
const RESTARTED: &str = "A new search starts for each place or level, where one search would do.";
const FILLER: &str = "A level's marker or a missing child is queued again each time it leaves.";
const NO_END: &str = "A loop goes on after the search is over.";

/// The count of a call that was over a limit.
pub fn of_overrun(problem: &Problem, source: &Source, count: &Count) -> String {
    let summary =
        format!("{} A right search pushes {}.", pushes(count), commas(count.right_pushes));
    if count.is_far_too_many() {
        return wrap(&summary) + &lines(source, count) + &excess(problem, count);
    }
    if count.is_whole && count.pushes <= 2 * count.right_pushes {
        return wrap(&format!("{summary} So these pushes are not the trouble."));
    }
    wrap(&summary)
}

/// The count of an Accepted that pushes far more often than the interview answer.
pub fn of_accepted(problem: &Problem, source: &Source, count: &Count, interview: usize) -> String {
    let summary = format!("{} The interview answer pushes {}.", pushes(count), commas(interview));
    let excess = if count.is_far_too_many() { excess(problem, count) } else { String::new() };
    wrap(&summary) + &lines(source, count) + &excess
}

fn pushes(count: &Count) -> String {
    let input = count.other_input.as_deref().unwrap_or("that test");
    let (items, queues) = (counted(count.pushes, "item"), counted(count.by_queue.len(), "queue"));
    let end = if count.is_whole { "" } else { " before the count was stopped" };
    format!("Count: on {input}, it pushed {items} into {queues}{end}.")
}

fn excess(problem: &Problem, count: &Count) -> String {
    wrap(&what_follows(problem, count)) + &usual_reasons(reasons(count))
}

pub fn usual_reasons(reasons: &[&str]) -> String {
    let list: String = reasons.iter().map(|reason| hang("- ", reason)).collect();
    format!("The usual reasons, which the judge has not checked:\n{list}")
}

fn lines(source: &Source, count: &Count) -> String {
    let mut text = String::new();
    for &(line, pushes) in count.by_line.iter().take(MOST_LINES) {
        if pushes * PART >= count.pushes {
            let place = format!("{}:{line}", source.name);
            text += &format!("  {} at {place}\n    {}\n", commas(pushes), source.line(line));
        }
    }
    text
}

fn what_follows(problem: &Problem, count: &Count) -> String {
    let places = problem.places;
    let excess = format!("That is more than there are {places} ({})", commas(count.places));
    match &count.commonest {
        Some((_, 1)) => format!("{excess}, though no two of the items are the same."),
        Some((item, times)) => {
            format!(
                "{excess}. The same item, {}, was pushed {} times.",
                quoted(item),
                commas(*times)
            )
        }
        None => format!("{excess}, so {places} are pushed again, or not all items are {places}."),
    }
}

fn reasons(count: &Count) -> &'static [&'static str] {
    let is_spread_over_queues = count.by_queue[0] * PART < count.pushes;
    match count.commonest {
        Some((_, times)) if times * 2 > count.pushes => &[FILLER, NO_END, NOT_MARKED],
        _ if is_spread_over_queues => &[RESTARTED, NOT_MARKED, NO_END],
        Some((_, 1)) => &[ROUTES, NOT_MARKED, FILLER],
        _ => &[MARKED_LATE, TIES, NOT_MARKED, ROUTES, RESTARTED],
    }
}
