//! Two things at once, since the user is waiting.

use std::panic;
use std::thread::{self, ScopedJoinHandle};

pub fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(second);
        (first(), result_of(other))
    })
}

/// Waits for a thread. If it panicked, so does this one.
pub fn result_of<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
}
