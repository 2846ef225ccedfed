//! Tells whether a call went deeper than an ordinary thread's stack, without letting it crash.
//!
//! A stack overflow and an `abort` end a process with the same signal. So the solution always gets
//! the big stack, and a pattern is left at the depth where an ordinary one would end.

use std::hint::black_box;

use super::super::wire::ORDINARY_STACK_MIB;

const PATTERN: u64 = 0xA5A5_A5A5_A5A5_A5A5;
/// A kibibyte, which is more than a function leaves unwritten between its variables.
const WORDS_CHECKED: usize = 128;

pub struct StackMark {
    deepest: *const u64,
}

impl StackMark {
    /// The stack grows downwards, so the start of the array is its deepest part.
    #[inline(never)]
    pub fn new() -> Self {
        let filler = [PATTERN; (ORDINARY_STACK_MIB << 20) / 8];
        Self { deepest: black_box(filler.as_ptr()) }
    }

    pub fn is_overwritten(&self) -> bool {
        // SAFETY: the array is gone, but its place is still a part of this thread's stack, which
        // nothing is using now. A volatile read assumes nothing about what it holds.
        (0..WORDS_CHECKED)
            .any(|i| unsafe { self.deepest.wrapping_add(i).read_volatile() } != PATTERN)
    }
}
