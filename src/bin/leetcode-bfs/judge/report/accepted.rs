//! An Accepted, and notes on what it hides.

use super::growth;
use crate::judge::compile::Source;
use crate::judge::passes::ORDINARY_STACK_MIB;
use crate::judge::review::{Overflow, Passed, Slowest};
use crate::judge::run::JUDGING;
use crate::output::terminal::Colour;
use crate::output::text::{clip, counted, time, wrap};
use crate::problems::Problem;

pub fn paragraphs(problem: &Problem, source: &Source, passed: &Passed) -> Vec<String> {
    let mut summary = format!("{}\n", Colour::Green.paint("Accepted"));
    summary += &wrap(&format!("{} passed {}.", source.name, counted(passed.count, "test")));
    if let Some(Slowest { test, attempt, interview }) = &passed.slowest {
        let (attempt, interview) = (time(*attempt), time(*interview));
        summary += &wrap(&format!(
            "Its slowest, `{test}`, took {attempt}; the interview answer takes {interview} there."
        ));
    }

    let mut paragraphs = vec![summary];
    let mut note = |text: &str| paragraphs.push(wrap(&format!("Note: {text}")));
    if source.wrapper.is_some() {
        let name = problem.statement.function;
        note(&format!("LeetCode needs `{name}` inside `impl Solution`; `paste` adds that."));
    }
    if let Some(Overflow { place, message }) = &passed.overflow {
        note(&format!(
            "this passes only because LeetCode has overflow checks off. Under `cargo run` or \
            `cargo test` it panics at {place}: {message}. Where wrapping round is meant, say so, \
            as in `r.wrapping_sub(1)`."
        ));
    }
    if passed.needs_a_big_stack {
        note(&format!(
            "some tests need more than the {ORDINARY_STACK_MIB} MiB of stack that an ordinary \
            thread has. The judge gives {} MiB; elsewhere it may overflow.",
            JUDGING.stack_mib
        ));
    }
    if let (Some(_), Some(first)) = (&passed.slowest, passed.prints.lines().next()) {
        note(&format!(
            "it prints, which costs time on LeetCode. Remove any `println!` or `dbg!`. The first \
            line was: {}",
            clip(first, 70)
        ));
    }
    if passed.skipped > 0 {
        let skipped = counted(passed.skipped, "small test");
        note(&format!("each call takes so long that the judge skipped {skipped}."));
    }
    if let Some(curve) = &passed.curve {
        note("it is within the limit, but its time grows faster than its input.");
        paragraphs.extend(growth::of_curve(problem, curve, !passed.prints.is_empty()));
    }
    paragraphs
}
