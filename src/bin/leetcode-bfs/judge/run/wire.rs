//! What the judge and its driver say to each other. Both are compiled with this.
//!
//! The driver's arguments are two files and the settings. The job has a line for each case, with a
//! space after each of its strings. The results are records: a tag, and then fields.

/// UTF-8 never uses these bytes, so an answer needs no escaping.
pub const END_OF_RECORD: u8 = 0xFF;
pub const END_OF_FIELD: u8 = 0xFE;

/// One for each case: the nanoseconds, then the answer's strings. A ladder starts with its length.
pub const ANSWER: u8 = b'A';
/// Its message, place and backtrace.
pub const PANIC: u8 = b'P';
pub const OUT_OF_TIME: u8 = b'T';
pub const OUT_OF_MEMORY: u8 = b'M';

pub const MEMORY_LIMIT_MIB: usize = 256;

#[derive(Clone, Copy)]
pub struct Settings {
    pub stack_mib: usize,
    /// Of processor time, where the system tells it.
    pub limit_millis: usize,
    /// Counting memory slows a solution a little.
    pub limits_memory: bool,
    /// Whether a panic's record has a backtrace, which is slow to make.
    pub backtrace: bool,
    /// Buffered results are quicker, but a crash loses the last few.
    pub buffered: bool,
}

#[allow(dead_code)] // Each side uses one of the two.
impl Settings {
    pub fn numbers(self) -> [usize; 5] {
        let Self { stack_mib, limit_millis, limits_memory, backtrace, buffered } = self;
        [stack_mib, limit_millis, limits_memory.into(), backtrace.into(), buffered.into()]
    }

    pub fn read(mut number: impl FnMut() -> usize) -> Self {
        Self {
            stack_mib: number(),
            limit_millis: number(),
            limits_memory: number() == 1,
            backtrace: number() == 1,
            buffered: number() == 1,
        }
    }
}
