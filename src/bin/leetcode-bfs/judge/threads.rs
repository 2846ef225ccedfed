//! Two things at once, since the user is waiting.

use std::{panic, thread};

pub fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(second);
        (first(), other.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}
