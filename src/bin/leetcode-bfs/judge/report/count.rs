//! A count of an attempt's pushes, and what follows from it.

use super::reasons;
use crate::judge::compile::Source;
use crate::judge::measure::Count;
use crate::output::text::{commas, counted, quoted, wrap};
use crate::problems::Problem;

const MOST_LINES: usize = 2;
/// A line is shown if it has one in so many of the pushes.
const PART: usize = 10;

pub fn paragraph(problem: &Problem, source: &Source, count: &Count) -> String {
    let input = match &count.other_input {
        Some(input) => format!("another input ({input})"),
        None => "that test".to_owned(),
    };
    let mut text = format!("Count: on {input}, it pushed {}", counted(count.pushes, "item"));
    // A right search may make a queue for each level, so their number says nothing by itself.
    if count.is_far_above_right() {
        text += &format!(" into {}", counted(count.by_queue.len(), "queue"));
    }
    if !count.is_whole {
        text += " before the count was stopped";
    }
    text += &format!(". {} pushes {}.", count.right_name, commas(count.right_pushes));
    if count.is_near_right() && count.is_whole {
        text += " So the number of pushes is not the trouble there.";
    } else if count.is_near_right() {
        text += " So it had not pushed too often by then.";
    }

    let mut text = wrap(&text);
    if count.is_far_above_right() {
        text += &lines(source, count);
    }
    if count.is_far_too_many() {
        text += &wrap(&what_follows(problem, count));
        text += &reasons::for_count(count);
    }
    text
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
        None => format!("{excess}, so it pushes the same {places} again, or pushes other things."),
    }
}
