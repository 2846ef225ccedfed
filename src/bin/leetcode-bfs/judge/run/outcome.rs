//! What came of one run of the driver, gathered while it runs.

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::wire::{self, END_OF_FIELD, END_OF_RECORD};
use super::Failure;
use crate::judge::suite::Test;
use crate::value::Value;

/// Linux shows whether a process is asleep. Elsewhere all waiting counts, so there must be room for
/// a busy machine.
pub const SLEEP_LIMIT: Duration =
    Duration::from_secs(if cfg!(target_os = "linux") { 3 } else { 20 });

/// Between two looks at the results, the judge waits this share of the time so far, within these
/// bounds. Most runs of the shrinker take only a millisecond.
const WAITS_PER_RUN: u32 = 8;
const SHORTEST_WAIT: Duration = Duration::from_micros(100);
const LONGEST_WAIT: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Outcome {
    /// The time of each right answer.
    pub times: Vec<Duration>,
    /// The call after those failed in this way.
    pub failure: Option<Failure>,
    /// How long it has slept since it was ready. Outside Linux, all of the judge's wait counts.
    pub asleep: Duration,
    /// The first of the prints that its mode keeps.
    pub prints: String,
    /// The backtraces that it took, in a mode that samples.
    pub samples: Vec<String>,
    is_ready: bool,
}

impl Outcome {
    /// How long the answered calls have computed, or else how long the run has slept.
    pub fn time_spent(&self) -> Duration {
        self.asleep.max(self.times.iter().sum())
    }

    /// Checks the results as they are written, up to the first that fails.
    pub(super) fn follow(
        child: &mut Child,
        mut results: File,
        tests: &[&Test],
        go_on: &mut dyn FnMut(&Self) -> bool,
    ) -> io::Result<Self> {
        let began = Instant::now();
        let mut outcome = Self::default();
        let mut unread = Vec::new();
        let mut asleep_before_this_test = Duration::ZERO;
        loop {
            // The status comes first, so that all that an ended process wrote is read below.
            let status = child.try_wait()?;
            results.read_to_end(&mut unread)?;
            let is_end = |byte: &u8| *byte == END_OF_RECORD;
            let whole = unread.iter().rposition(is_end).map_or(0, |last| last + 1);
            for record in unread.drain(..whole).as_slice().split_inclusive(is_end) {
                outcome.read_record(record, tests[outcome.times.len()]);
                if outcome.failure.is_some() || outcome.times.len() == tests.len() {
                    return Ok(outcome);
                }
                asleep_before_this_test = outcome.asleep;
            }

            if let Some(status) = status {
                check_not_stopped_by_the_system(status)?;
                outcome.failure = Some(Failure::of_status(status));
            } else if outcome.asleep - asleep_before_this_test > SLEEP_LIMIT {
                outcome.failure = Some(Failure::Asleep);
            }
            if outcome.failure.is_some() || (outcome.is_ready && !go_on(&outcome)) {
                return Ok(outcome);
            }

            let wait = (began.elapsed() / WAITS_PER_RUN).clamp(SHORTEST_WAIT, LONGEST_WAIT);
            thread::sleep(wait);
            // Adding up waits, not reading a clock, leaves out any time spent under Ctrl-Z.
            if !is_seen_awake(child) {
                outcome.asleep += wait;
            }
        }
    }

    /// `test` is the one that is running. Every answer is compared with the right one here.
    fn read_record(&mut self, record: &[u8], test: &Test) {
        let (tag, body) = (record[0], &record[1..record.len() - 1]);
        let mut fields = body.split(|&byte| byte == END_OF_FIELD).map(String::from_utf8_lossy);
        let mut field = || fields.next().unwrap_or_default().into_owned();
        match tag {
            wire::READY => {
                // The time that a process takes to start is not the attempt's.
                self.asleep = Duration::ZERO;
                self.is_ready = true;
            }
            wire::ANSWER => {
                let nanos = field().parse().expect("the driver writes a number here");
                let actual = Value::take(&mut field().as_bytes()).in_order(test.is_in_any_order);
                if actual == test.expected {
                    self.times.push(Duration::from_nanos(nanos));
                } else {
                    self.failure = Some(Failure::Wrong(actual));
                }
            }
            wire::PANIC => {
                let message = field();
                let place = Some(field()).filter(|place| !place.is_empty());
                self.failure = Some(Failure::Panic { message, place, backtrace: field() });
            }
            wire::OUT_OF_TIME => self.failure = Some(Failure::OutOfTime),
            wire::OUT_OF_MEMORY => self.failure = Some(Failure::OutOfMemory),
            wire::SAMPLE => self.samples.push(field()),
            _ => unreachable!("the driver has no tag {tag}"),
        }
    }
}

/// The system sends these when it is short of memory, or limits the size of a file.
#[cfg(unix)]
fn check_not_stopped_by_the_system(status: ExitStatus) -> io::Result<()> {
    const SIGKILL: i32 = 9;
    const SIGXFSZ: i32 = 25;
    if let Some(SIGKILL | SIGXFSZ) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Err(io::Error::other(format!("the system stopped it, with {status}")));
    }
    Ok(())
}

#[cfg(not(unix))]
fn check_not_stopped_by_the_system(_: ExitStatus) -> io::Result<()> {
    Ok(())
}

/// Whether any thread is running, waiting for its turn or for a disk, or stopped.
fn is_seen_awake(child: &Child) -> bool {
    // Linux writes a thread's state after its name, which is in brackets.
    const SLEEPING: &str = ") S ";
    let Ok(threads) = fs::read_dir(format!("/proc/{}/task", child.id())) else { return false };
    threads.flatten().any(|thread| {
        let state = fs::read_to_string(thread.path().join("stat"));
        state.is_ok_and(|state| !state.contains(SLEEPING))
    })
}
