//! How a call can fail, read from the driver's records or from how it ended.

use std::process::ExitStatus;
use std::time::Duration;

use super::wire;
use crate::answer::Answer;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Wrong(Answer),
    /// `place` may be inside std, and is empty if the attempt's own hook took the panic.
    Panic {
        place: String,
        backtrace: String,
        message: String,
    },
    OutOfTime,
    OutOfMemory,
    /// It used no processor time, until the wall limit.
    Asleep,
    StackOverflow,
    Exit(i32),
    /// With the system's name for it.
    Crash(String),
}

impl Failure {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Panic { place, .. }, Self::Panic { place: other, .. }) => place == other,
            (Self::Crash(_), Self::StackOverflow) => true, // Which it was shows only in the prints.
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::OutOfTime | Self::OutOfMemory | Self::Asleep)
    }

    /// For a process that ended without a record of why.
    pub fn of_status(status: ExitStatus) -> Self {
        status.code().map_or_else(|| Self::Crash(status.to_string()), Self::of_code)
    }

    /// Windows has no signals, and ends a crashed process with a code from 0xC0000000 up.
    fn of_code(code: i32) -> Self {
        match code as u32 {
            0xC000_00FD => Self::StackOverflow,
            0xC000_0005 => Self::Crash("an access violation".to_owned()),
            0xC000_0409 => Self::Crash("an abort".to_owned()),
            status @ (0x8000_0003 | 0xC000_0000..=0xCFFF_FFFF) => {
                Self::Crash(format!("{status:#X}"))
            }
            _ => Self::Exit(code),
        }
    }
}

const NUMBER: &str = "the driver writes a number here";

/// The time of a right answer, or what the record holds instead.
pub fn check(record: &[u8], expected: &Answer) -> Result<Duration, Failure> {
    let fields = record[1..record.len() - 1].split_inclusive(|&byte| byte == wire::END_OF_FIELD);
    let mut fields = fields.map(|field| String::from_utf8_lossy(&field[..field.len() - 1]).into());
    let mut field = || -> String { fields.next().unwrap_or_default() };
    match record[0] {
        wire::ANSWER => {
            let nanos = field().parse().expect(NUMBER);
            match answer_like(expected, fields) {
                actual if actual != *expected => Err(Failure::Wrong(actual)),
                _ => Ok(Duration::from_nanos(nanos)),
            }
        }
        wire::PANIC => Err(Failure::Panic { message: field(), place: field(), backtrace: field() }),
        wire::OUT_OF_TIME => Err(Failure::OutOfTime),
        wire::OUT_OF_MEMORY => Err(Failure::OutOfMemory),
        tag => unreachable!("the driver has no tag {tag}"),
    }
}

fn answer_like(expected: &Answer, mut fields: impl Iterator<Item = String>) -> Answer {
    match expected {
        Answer::Number(_) => Answer::Number(fields.collect::<String>().parse().expect(NUMBER)),
        Answer::Board(_) => Answer::Board(fields.collect()),
        Answer::Ladders(_) => {
            let mut ladders: Vec<Vec<String>> = Vec::new();
            while let Some(length) = fields.next() {
                ladders.push(fields.by_ref().take(length.parse().expect(NUMBER)).collect());
            }
            ladders.into()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Failure;

    #[test]
    fn a_crash_on_windows_is_no_exit() {
        let crash = |name: &str| Failure::Crash(name.to_owned());
        assert_eq!(Failure::of_code(-1_073_740_791), crash("an abort"));
        assert_eq!(Failure::of_code(-1_073_741_819), crash("an access violation"));
        assert_eq!(Failure::of_code(-1_073_741_795), crash("0xC000001D"));
        assert_eq!(Failure::of_code(-1_073_741_571), Failure::StackOverflow);
        assert_eq!([0, 3, -1].map(Failure::of_code), [0, 3, -1].map(Failure::Exit));
    }
}
