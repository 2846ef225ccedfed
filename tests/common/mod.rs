//! Shared by the problems' tests, each of which uses only a part.
#![allow(dead_code)]

pub mod boards;
pub mod grids;
pub mod ladders;
pub mod rng;
pub mod shapes;
pub mod trees;
pub mod words;

use std::fmt::Debug;
use std::panic::{catch_unwind, AssertUnwindSafe};

use leetcode_bfs::{Approach, Role};

pub fn quick<F>(approaches: &[Approach<F>]) -> impl Iterator<Item = &Approach<F>> {
    approaches.iter().filter(|approach| approach.role != Role::TooSlow)
}

pub fn on_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        std::thread::Builder::new()
            .stack_size(bytes)
            .spawn_scoped(scope, work)
            .unwrap()
            .join()
            .unwrap()
    })
}

/// A big stack for an approach that is known to need one. Any other must do with a small one.
pub fn on_fitting_stack<T: Send>(role: Role, work: impl FnOnce() -> T + Send) -> T {
    on_stack(if role == Role::DeepStack { 256 << 20 } else { 128 << 10 }, work)
}

/// Gathers a table's failing rows, so that one run reports them all.
#[derive(Default)]
pub struct Failures(Vec<String>);

impl Failures {
    /// A panic is a failure of its row alone.
    pub fn check<T: PartialEq + Debug>(
        &mut self,
        who: &str,
        row: &str,
        expected: T,
        solve: impl FnOnce() -> T,
    ) {
        let outcome = match catch_unwind(AssertUnwindSafe(solve)) {
            Ok(actual) if actual == expected => return,
            Ok(actual) => format!("got {actual:?}"),
            Err(_) => "it panicked".to_owned(),
        };
        self.0.push(format!("{who} on `{row}`: expected {expected:?}, but {outcome}"));
    }

    #[track_caller]
    pub fn assert_none(self) {
        assert!(self.0.is_empty(), "failing rows:\n{}", self.0.join("\n"));
    }
}
