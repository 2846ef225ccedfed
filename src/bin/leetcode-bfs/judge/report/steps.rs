//! An attempt's own search, step by step.

use crate::judge::compile::Items;
use crate::judge::measure::{shown, Ending, Event, QueueLog};
use crate::output::text::{clip, commas, counted, fit, wrap, WIDTH};

/// Of a long search, these many rows are shown from its start and from its end.
const FIRST_ROWS: usize = 40;
const LAST_ROWS: usize = 10;

const KEY: &str = "Your own search, as it ran. A step is an item that leaves a queue, and the \
    items that join before the next one leaves.";
const KEY_TO_NUMBERS: &str = "Some items have no `Debug`, so each is shown by the order in which \
    it joined. To see a struct's fields, write `#[derive(Debug)]` above it.";

pub fn steps(log: &QueueLog) -> String {
    let events: Vec<_> = log.events().collect();
    if events.is_empty() {
        return "There are no steps to show, since nothing joins a `VecDeque` on this input.\n"
            .into();
    }
    // A row has the number of its step, and one pop or the pushes that one line makes in a row.
    let mut rows = Vec::new();
    let (mut step, mut rest) = (0, &events[..]);
    while let [first, later @ ..] = rest {
        let is_alike = |next: &&Event| first.is_push && next.is_push && next.line == first.line;
        let (row, after) = rest.split_at(1 + later.iter().take_while(is_alike).count());
        step += usize::from(!first.is_push);
        rows.push((step, row));
        rest = after;
    }

    let mut text = wrap(KEY);
    if log.items == Items::Numbered {
        text += &wrap(KEY_TO_NUMBERS);
    }
    text += "\n   step  line\n";
    let left_out = FIRST_ROWS..rows.len().saturating_sub(LAST_ROWS);
    for (index, &(step, events)) in rows.iter().enumerate() {
        if !left_out.contains(&index) {
            text += &row(step, events);
        } else if index == left_out.start {
            text += &format!("      … {} left out\n", counted(left_out.len(), "row"));
        }
    }
    text + match log.ending {
        Ending::Returned => "Then it returns.\n",
        Ending::Panicked => "Then it panics.\n",
        Ending::Stopped => "The steps end here, before the call has returned.\n",
    }
}

fn row(step: usize, events: &[Event]) -> String {
    let (step, verb) =
        if events[0].is_push { (String::new(), "joins:") } else { (commas(step), "leaves:") };
    let line = events[0].line.map(|line| line.to_string()).unwrap_or_default();
    let start = format!("{step:>7}  {line:>4}  {verb:<7} ");
    let width = WIDTH - start.len();
    // One item always fits, with a count of the others.
    let longest = if events.len() == 1 { width } else { width - " +1,000,000 more".len() };
    let items = events.iter().map(|event| clip(&shown(event.item), longest));
    format!("{start}{}\n", fit(items, events.len(), width))
}
