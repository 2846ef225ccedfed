//! What the judge and its driver say to each other. Both are compiled with this.
//!
//! The driver's arguments are three files, the mode's number and the time limit in milliseconds.
//!
//! - The *job* has a line for each argument of a case, and an empty line after each case.
//! - The *results* are records. A record is a tag, and then fields.
//! - The *trouble* file stays blank, unless the machine fails the driver. Then it holds the cause.

/// UTF-8 never uses these bytes, so an answer needs no escaping.
pub const END_OF_RECORD: u8 = 0xFF;
pub const END_OF_FIELD: u8 = 0xFE;

/// The process has started, and the first call is about to begin.
pub const READY: u8 = b'R';
/// Its fields are the nanoseconds, and the answer in LeetCode's syntax.
pub const ANSWER: u8 = b'A';
/// Its fields are the message, the place and the backtrace.
pub const PANIC: u8 = b'P';
pub const OUT_OF_TIME: u8 = b'T';
pub const OUT_OF_MEMORY: u8 = b'M';
/// Its field is a backtrace of what the solution is doing.
pub const SAMPLE: u8 = b'S';

pub const MEMORY_LIMIT_MIB: usize = 256;
pub const STACK_MIB: usize = 64;
/// Rust gives a new thread this much by default.
pub const ORDINARY_STACK_MIB: usize = 2;
/// The thread that calls the solution has this name, which Rust prints if its stack overflows.
pub const THREAD_NAME: &str = "judged solution";

/// What a run is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// The driver only calls the solution, within the limits. The other modes differ from this one.
    BigStack,
    /// The stack is an ordinary thread's. Standard error is kept, since it tells of an overflow.
    OrdinaryStack,
    /// The prints are kept, and so is a panic's backtrace. Both are slow.
    Inspect,
    /// Memory is not counted, since counting slows a solution a little.
    Bench,
    /// The driver also writes a sample at each step of processor time.
    SampleTime,
    /// The driver also writes a sample at each step of memory in use.
    SampleMemory,
}

impl Mode {
    #[allow(dead_code)] // Only the driver reads a mode.
    pub fn from_number(number: u64) -> Option<Self> {
        use Mode::*;
        let all = [BigStack, OrdinaryStack, Inspect, Bench, SampleTime, SampleMemory];
        all.into_iter().find(|&mode| mode as u64 == number)
    }
}
