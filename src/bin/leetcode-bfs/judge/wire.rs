//! What the judge and its driver say to each other, through files. Both are compiled with this.

use crate::answer::Answer;

pub const JOB_FILE: &str = "job";
/// Grows by one byte as each test starts, so that even a crash tells which test it was in.
pub const PROGRESS_FILE: &str = "progress";
pub const REPORT_FILE: &str = "report";
pub const MEMORY_LIMIT_MIB: usize = 256;

#[derive(Clone, Copy)]
pub struct Settings {
    pub stack_bytes: usize,
    pub limit_millis: usize,
    pub task: Task,
    /// Whether a panic's report carries a backtrace, which is slow to make.
    pub backtrace: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    JudgeTheFirst,
    TimeAll { rounds: usize },
}

/// The job file holds the settings, and then tests to its end.
pub struct Test {
    pub group: usize,
    pub input: Vec<String>,
    pub expected: Answer,
}

pub enum Report {
    /// With each entrant's median nanoseconds on each test, if they were timed.
    Passed {
        skipped: usize,
        nanos: Vec<Vec<usize>>,
    },
    Wrong {
        entrant: usize,
        actual: Answer,
    },
    Panic {
        place: String,
        message: String,
        backtrace: String,
    },
    OutOfTime,
    OutOfMemory,
}

pub trait Wire: Sized {
    fn put(&self, out: &mut Vec<u8>);
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

/// Seven bits a byte, and the eighth says that more follow.
impl Wire for usize {
    fn put(&self, out: &mut Vec<u8>) {
        out.push((self % 128) as u8 | u8::from(*self >= 128) << 7);
        if *self >= 128 {
            (self / 128).put(out);
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let (&first, rest) = bytes.split_first()?;
        *bytes = rest;
        Some(usize::from(first % 128) + if first >= 128 { 128 * usize::take(bytes)? } else { 0 })
    }
}

impl Wire for String {
    fn put(&self, out: &mut Vec<u8>) {
        self.len().put(out);
        out.extend(self.as_bytes());
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let length = usize::take(bytes)?;
        let text = String::from_utf8_lossy(bytes.get(..length)?).into_owned();
        *bytes = &bytes[length..];
        Some(text)
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.len().put(out);
        self.iter().for_each(|item| item.put(out));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        (0..usize::take(bytes)?).map(|_| T::take(bytes)).collect()
    }
}

/// Puts each of the values in turn.
macro_rules! put {
    ($out:ident: $($value:expr),*) => {{ $($value.put($out);)* }};
}

impl Wire for Answer {
    fn put(&self, out: &mut Vec<u8>) {
        match self {
            Self::Number(number) => put!(out: 0, number.to_string()),
            Self::Board(rows) => put!(out: 1, rows),
            Self::Ladders(ladders) => put!(out: 2, ladders),
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        match usize::take(bytes)? {
            0 => String::take(bytes)?.parse().ok().map(Self::Number),
            1 => Wire::take(bytes).map(Self::Board),
            _ => Wire::take(bytes).map(Self::Ladders),
        }
    }
}

impl Wire for Settings {
    fn put(&self, out: &mut Vec<u8>) {
        put!(out: self.stack_bytes, self.limit_millis, usize::from(self.backtrace));
        match self.task {
            Task::JudgeTheFirst => put!(out: 0),
            Task::TimeAll { rounds } => put!(out: 1, rounds),
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let mut number = || usize::take(bytes);
        Some(Self {
            stack_bytes: number()?,
            limit_millis: number()?,
            backtrace: number()? == 1,
            task: if number()? == 0 {
                Task::JudgeTheFirst
            } else {
                Task::TimeAll { rounds: number()? }
            },
        })
    }
}

impl Wire for Test {
    fn put(&self, out: &mut Vec<u8>) {
        put!(out: self.group, self.input, self.expected);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self {
            group: Wire::take(bytes)?,
            input: Wire::take(bytes)?,
            expected: Wire::take(bytes)?,
        })
    }
}

impl Wire for Report {
    fn put(&self, out: &mut Vec<u8>) {
        match self {
            Self::Passed { skipped, nanos } => put!(out: 0, skipped, nanos),
            Self::Wrong { entrant, actual } => put!(out: 1, entrant, actual),
            Self::Panic { place, message, backtrace } => put!(out: 2, place, message, backtrace),
            Self::OutOfTime => put!(out: 3),
            Self::OutOfMemory => put!(out: 4),
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(match usize::take(bytes)? {
            0 => Self::Passed { skipped: Wire::take(bytes)?, nanos: Wire::take(bytes)? },
            1 => Self::Wrong { entrant: Wire::take(bytes)?, actual: Wire::take(bytes)? },
            2 => Self::Panic {
                place: Wire::take(bytes)?,
                message: Wire::take(bytes)?,
                backtrace: Wire::take(bytes)?,
            },
            3 => Self::OutOfTime,
            _ => Self::OutOfMemory,
        })
    }
}
