//! An Accepted, and notes on what it hides.

use super::{cost, count};
use crate::judge::compile::Compiled;
use crate::judge::review::{DebugRun, Overflow, Review, Speed};
use crate::judge::run::{ORDINARY_STACK_MIB, STACK_MIB};
use crate::judge::suite_run::SuiteRun;
use crate::output::colour::Colour;
use crate::output::text::{clip, counted, time, wrap};
use crate::problems::Problem;

/// A print of this length fits one line of the note.
const LONGEST_PRINT: usize = 70;

pub fn paragraphs(
    problem: &Problem,
    compiled: &Compiled,
    run: &SuiteRun,
    review: &Review,
) -> Vec<String> {
    let source = &compiled.source;
    let passed = run.times.iter().flatten().count();
    let mut summary = format!("{}\n", Colour::Green.paint("Accepted"));
    summary += &wrap(&format!("{} passed {}.", source.name, counted(passed, "test")));

    // The notes on speed come first, since they are the longest and must fit the first screen.
    let mut notes = Vec::new();
    if let Review::Generated { speed, debug_run } = review {
        summary += &slowest(speed);
        if let Some(count) = &speed.count {
            let heading =
                note("it is within the limit, but pushes far more often than it needs to.");
            notes.push(heading + &count::paragraph(problem, source, count));
        }
        if let Some(curve) = &speed.curve {
            let heading = note("it is within the limit, but its time grows faster than its input.");
            notes.push(heading + &cost::growth(problem, curve));
            notes.extend(speed.costly_lines.iter().map(|costly| cost::lines(source, costly)));
        }
        notes.extend(debug_notes(&source.name, debug_run));
    }
    notes.extend(compiled.notes.iter().map(|text| note(text)));
    if run.needs_a_big_stack {
        notes.push(note(&format!(
            "some tests need more than the {ORDINARY_STACK_MIB} MiB of stack that an ordinary \
            thread has. The judge gives {STACK_MIB} MiB; elsewhere it may overflow."
        )));
    }
    if passed < run.times.len() {
        let skipped = counted(run.times.len() - passed, "small test");
        notes.push(note(&format!("each call takes so long that the judge skipped {skipped}.")));
    }
    [vec![summary], notes].concat()
}

fn note(text: &str) -> String {
    wrap(&format!("Note: {text}"))
}

fn slowest(speed: &Speed) -> String {
    wrap(&format!(
        "Its slowest large test, `{}`, took {}; the interview answer takes {} there.",
        speed.test_name,
        time(speed.attempt_time),
        time(speed.interview_time)
    ))
}

fn debug_notes(file: &str, debug_run: &DebugRun) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(Overflow { place, message }) = &debug_run.overflow {
        let place = match place {
            Some(place) => format!("{file}:{}:{}", place.line, place.column),
            None => file.to_owned(),
        };
        notes.push(note(&format!(
            "this passes only because LeetCode has overflow checks off. Under `cargo run` or \
            `cargo test` it panics at {place}: {message}. Where wrapping around is meant, say so, \
            as in `r.wrapping_sub(1)`."
        )));
    }
    if let Some(first) = debug_run.prints.lines().next() {
        notes.push(note(&format!(
            "it prints, which costs time on LeetCode. Remove any `println!` or `dbg!`. The first \
            line was: {}",
            clip(first, LONGEST_PRINT)
        )));
    }
    notes
}
