//! What the judge and its driver say to each other. Both are compiled with this.
//!
//! The driver's arguments are two files and the settings. The job has a line for each case, with a
//! space after each of its strings. The results are records: a tag, and then fields.

/// UTF-8 never uses these bytes, so an answer needs no escaping.
pub const END_OF_RECORD: u8 = 0xFF;
pub const END_OF_FIELD: u8 = 0xFE;

/// One for each case and entrant: the nanoseconds of every round, then the answer's strings. Each
/// ladder starts with its length.
pub const ANSWER: u8 = b'A';
/// Its place, message and backtrace.
pub const PANIC: u8 = b'P';
pub const OUT_OF_TIME: u8 = b'T';
pub const OUT_OF_MEMORY: u8 = b'M';

pub const MEMORY_LIMIT_MIB: usize = 256;

#[derive(Clone, Copy)]
pub struct Settings {
    /// How many of them take part, from the first.
    pub entrants: usize,
    pub stack_mib: usize,
    pub limit_millis: usize,
    /// Counting memory slows a solution a little.
    pub limits_memory: bool,
    /// Each case is repeated this often, but no further round starts after `rounds_millis`.
    pub rounds: usize,
    pub rounds_millis: usize,
    /// Whether a panic's record has a backtrace, which is slow to make.
    pub backtrace: bool,
}

#[allow(dead_code)] // Each side uses one of the two.
impl Settings {
    pub fn numbers(self) -> [usize; 7] {
        let Self { entrants, stack_mib, limit_millis, rounds, rounds_millis, .. } = self;
        let (limits_memory, backtrace) = (self.limits_memory.into(), self.backtrace.into());
        [entrants, stack_mib, limit_millis, limits_memory, rounds, rounds_millis, backtrace]
    }

    pub fn read(mut number: impl FnMut() -> usize) -> Self {
        Self {
            entrants: number(),
            stack_mib: number(),
            limit_millis: number(),
            limits_memory: number() == 1,
            rounds: number(),
            rounds_millis: number(),
            backtrace: number() == 1,
        }
    }
}
