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
const PUT_BACK: &str = "An item is put back each time it leaves, as a level's marker may be.";
const GAPS: &str = "A missing child, or some other gap, is queued and searched like a place.";
const TOO_FINE: &str = "The mark holds too much, such as the steps so far, so it never matches.";
const NO_END: &str = "A loop goes on after the search is over.";

pub fn paragraph(problem: &Problem, source: &Source, count: &Count) -> String {
    let input = match &count.other_input {
        Some(input) => format!("another input ({input})"),
        None => "that test".to_owned(),
    };
    let (items, queues) = (counted(count.pushes, "item"), counted(count.by_queue.len(), "queue"));
    let end = if count.is_whole { "" } else { " before the count was stopped" };
    let right = commas(count.right_pushes);
    let mut text = wrap(&format!(
        "Count: on {input}, it pushed {items} into {queues}{end}. A right search pushes {right}."
    ));
    if count.is_far_above_right() {
        text += &lines(source, count);
    } else if count.is_whole && count.pushes <= 2 * count.right_pushes {
        text += "So the number of pushes is not the trouble there.\n";
    }
    if count.is_far_too_many() {
        text += &wrap(&what_follows(problem, count));
        text += &usual_reasons(reasons(count));
    }
    text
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
        Some((_, times)) if times * 3 > count.pushes => &[PUT_BACK, GAPS, NOT_MARKED, NO_END],
        _ if is_spread_over_queues => &[RESTARTED, NOT_MARKED, NO_END],
        Some((_, 1)) => &[ROUTES, TOO_FINE, NOT_MARKED, PUT_BACK],
        Some(_) => &[MARKED_LATE, TIES, NOT_MARKED, RESTARTED],
        None => &[MARKED_LATE, NOT_MARKED, ROUTES, TOO_FINE],
    }
}
