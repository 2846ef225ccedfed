//! What the judge and its driver say to each other. Both are compiled with this.
//!
//! The driver's arguments are a job file, a results file, the mode's number and the time limit in
//! milliseconds. The job has a line for each argument, and an empty line after each case. The
//! results are records: a tag, and then fields.
//!
//! The job file has two more uses. A driver that has trouble with the machine writes the cause over
//! it, and a driver that finds it gone knows that the judge has ended.

/// UTF-8 never uses these bytes, so an answer needs no escaping.
pub const END_OF_RECORD: u8 = 0xFF;
pub const END_OF_FIELD: u8 = 0xFE;

/// One for each case: the nanoseconds, and then the answer in LeetCode's syntax.
pub const ANSWER: u8 = b'A';
/// Its message, place and backtrace.
pub const PANIC: u8 = b'P';
pub const OUT_OF_TIME: u8 = b'T';
pub const OUT_OF_MEMORY: u8 = b'M';
/// The call whose answer follows used more than `ORDINARY_STACK_MIB`.
pub const DEEP_STACK: u8 = b'D';
/// A backtrace of what the solution is doing.
pub const SAMPLE: u8 = b'S';

pub const MEMORY_LIMIT_MIB: usize = 256;
pub const STACK_MIB: usize = 64;
/// What Rust gives a new thread by default.
pub const ORDINARY_STACK_MIB: usize = 2;

/// Whether the driver knows this system's processor clock, and the timer that runs on it.
pub const HAS_PROCESSOR_CLOCK: bool = cfg!(any(target_os = "linux", target_os = "macos"));

/// What a run is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Writes each answer at once.
    Check,
    /// Watches the stack, and writes answers in blocks. That is quicker, but a crash loses the last
    /// few.
    CheckMany,
    /// Keeps the prints, and a panic's backtrace. Both are slow, so no verdict comes from this.
    Inspect,
    /// Does not count memory, which slows a solution a little.
    Bench,
    /// These two repeat the job until they are stopped, and write samples in place of answers.
    SampleTime,
    SampleMemory,
}

impl Mode {
    #[allow(dead_code)] // Only the driver reads a mode.
    pub fn from_number(number: u64) -> Option<Self> {
        use Mode::*;
        let all = [Check, CheckMany, Inspect, Bench, SampleTime, SampleMemory];
        all.into_iter().find(|&mode| mode as u64 == number)
    }
}
