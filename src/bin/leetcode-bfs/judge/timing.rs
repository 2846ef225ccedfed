//! Times the entrants of a program against one another on the large tests.

use super::build::Program;
use super::process::{Prints, Run, JUDGING};
use super::suite::test;
use super::wire::{Settings, Task};
use crate::error::Result;
use crate::families::Tests;
use crate::output::terminal::Progress;
use crate::problems::Problem;

/// Speed is measured here, not judged, so the limit only has to end a call that never would.
const TIMING: Settings = Settings { limit_millis: 10_000, ..JUDGING };

/// `stack_bytes` is for a stack smaller than the judge's.
pub fn race(
    program: &Program,
    problem: &Problem,
    large: &[Tests],
    rounds: usize,
    stack_bytes: Option<usize>,
    progress: &Progress,
) -> Result<Run> {
    let tests: Vec<_> = large.iter().map(|group| test(problem, 0, &group.cases[0])).collect();
    let settings = Settings {
        task: Task::TimeAll { rounds },
        stack_bytes: stack_bytes.unwrap_or(TIMING.stack_bytes),
        ..TIMING
    };
    program.run(settings, &tests, Prints::Discard, &|started| {
        progress.show(&format!("timing large test {started} of {}", tests.len()))
    })
}
