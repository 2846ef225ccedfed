//! Drops the labels that a program printed: under `Stdout`, `input: …` may be only a print.

use std::collections::HashSet;

use super::label::Label;
use crate::input::fault::{fault, Parsed};
use crate::input::phrases::Meaning;

/// How a label is written. One panel writes all of its input labels alike.
#[derive(PartialEq, Eq, Hash)]
struct Style<'a> {
    spelling: &'a str,
    has_colon: bool,
}

impl<'a> Style<'a> {
    fn of(label: &Label<'a>) -> Self {
        Self { spelling: label.spelling, has_colon: label.has_colon }
    }
}

pub fn without_printed(labels: Vec<Label<'_>>) -> Parsed<Vec<Label<'_>>> {
    let mut kept: Vec<Label> = Vec::new();
    let mut input_styles = HashSet::new();
    let mut case_has_answer = false;
    let mut labels = labels.into_iter().peekable();
    while let Some(label) = labels.next() {
        if let Some(stdout) = kept.last().filter(|last| last.meaning == Meaning::Prints) {
            if is_printed(&label, stdout, &input_styles) {
                continue;
            }
            // The next answer could belong to the case above, or to the one that this label opens.
            let answer_follows = labels.peek().is_some_and(|next| next.meaning == Meaning::Answer);
            if label.opens_input() && !case_has_answer && answer_follows {
                let cause = "this could be a print or another case; remove the prints";
                return fault(label.spelling, cause);
            }
        }
        if label.opens_input() {
            input_styles.insert(Style::of(&label));
            case_has_answer = false;
        } else if label.meaning == Meaning::Answer {
            case_has_answer = true;
        }
        kept.push(label);
    }
    Ok(kept)
}

/// Whether `label`, which stands under the label `stdout`, is written unlike the panel's own.
fn is_printed(label: &Label, stdout: &Label, input_styles: &HashSet<Style>) -> bool {
    if input_styles.contains(&Style::of(label)) {
        return false;
    }
    let is_new_input_style = label.opens_input() && !input_styles.is_empty();
    let has_odd_colon = label.has_colon && !stdout.has_colon;
    is_new_input_style || has_odd_colon
}
