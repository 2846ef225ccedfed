//! How a call can fail.

use std::process::ExitStatus;

use crate::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Wrong(Value),
    /// `place` may be inside std, and is unknown if the attempt's own hook took the panic.
    Panic {
        place: Option<String>,
        backtrace: String,
        message: String,
    },
    OutOfTime,
    OutOfMemory,
    /// It used no processor time, until `SLEEP_LIMIT`.
    Asleep,
    /// The stack that the judge gave it was not enough.
    StackOverflow,
    /// The stack of a thread that the attempt started was not enough.
    ThreadStackOverflow,
    Exit(i32),
    /// This holds the system's name for the crash.
    Crash(String),
}

impl Failure {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Panic { place, .. }, Self::Panic { place: other, .. }) => place == other,
            // A stack overflow looks like any other crash, unless the prints are kept.
            (Self::Crash(_), Self::StackOverflow | Self::ThreadStackOverflow) => true,
            (Self::StackOverflow | Self::ThreadStackOverflow, Self::Crash(_)) => true,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Whether it used too much time or memory, which can be measured.
    pub fn is_an_overrun(&self) -> bool {
        matches!(self, Self::OutOfTime | Self::OutOfMemory)
    }

    /// Whether it was stopped at any limit, including the one on sleep.
    pub fn is_a_limit(&self) -> bool {
        self.is_an_overrun() || *self == Self::Asleep
    }

    /// Whether the process ends at once, and the driver writes no record of it.
    pub fn ends_the_process(&self) -> bool {
        matches!(
            self,
            Self::StackOverflow | Self::ThreadStackOverflow | Self::Exit(_) | Self::Crash(_)
        )
    }

    /// This is for a process that ended without a record of why.
    pub fn of_status(status: ExitStatus) -> Self {
        match status.code() {
            Some(code) => Self::of_code(code),
            None => Self::Crash(status.to_string()),
        }
    }

    /// Windows has no signals, and ends a crashed process with a code from 0xC0000000 up.
    fn of_code(code: i32) -> Self {
        const STACK_OVERFLOW: u32 = 0xC000_00FD;
        const ACCESS_VIOLATION: u32 = 0xC000_0005;
        const ABORT: u32 = 0xC000_0409;
        const BREAKPOINT: u32 = 0x8000_0003;
        match code as u32 {
            STACK_OVERFLOW => Self::Crash("a stack overflow".to_owned()),
            ACCESS_VIOLATION => Self::Crash("an access violation".to_owned()),
            ABORT => Self::Crash("an abort".to_owned()),
            status @ (BREAKPOINT | 0xC000_0000..=0xCFFF_FFFF) => {
                Self::Crash(format!("{status:#X}"))
            }
            _ => Self::Exit(code),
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
        assert_eq!(Failure::of_code(-1_073_741_571), crash("a stack overflow"));
        assert_eq!([0, 3, -1].map(Failure::of_code), [0, 3, -1].map(Failure::Exit));
    }
}
