//! Shared by the four problems' tests, each of which uses only a part.
#![allow(dead_code, unused_imports)]

pub mod boards;
#[path = "../../src/bin/leetcode-bfs/case.rs"]
pub mod case;
#[path = "../../src/bin/leetcode-bfs/generate/mod.rs"]
pub mod generate;
pub mod ladders;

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
