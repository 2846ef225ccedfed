//! Runs the driver on one job, and says how it ended.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::build::Program;
use super::wire::{Report, Settings, Task, Test, Wire, JOB_FILE, PROGRESS_FILE, REPORT_FILE};
use crate::answer::Answer;
use crate::error::{Error, Result};

/// The limits that an attempt is judged by.
pub const JUDGING: Settings = Settings {
    stack_bytes: 64 << 20,
    limit_millis: 1000,
    task: Task::JudgeTheFirst,
    backtrace: false,
};
/// The driver keeps its own deadline. If it is silent for this much longer, it is killed.
const GRACE: Duration = Duration::from_secs(10);
/// How much is kept from each end of each output stream.
const KEPT_BYTES: usize = 4096;

#[derive(Clone, PartialEq)]
pub enum Failure {
    Wrong {
        entrant: usize,
        actual: Answer,
    },
    /// `place` may be inside std. `user_place` is in the attempt, if that is known.
    Panic {
        place: String,
        user_place: Option<String>,
        message: String,
    },
    OutOfTime,
    OutOfMemory,
    StackOverflow,
    /// The process ended without a report.
    Ended(ExitStatus),
}

impl Failure {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Panic { place, .. }, Self::Panic { place: other, .. }) => place == other,
            (Self::Ended(_), Self::StackOverflow) => true, // Which it was shows only in the prints.
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

#[derive(Default)]
pub struct Run {
    /// With the index of its test.
    pub failure: Option<(usize, Failure)>,
    pub skipped: usize,
    /// For each test, each entrant's median time.
    pub nanos: Vec<Vec<usize>>,
    pub prints: String,
}

/// A pipe for prints can slow a solution past its limit, so a verdict never comes from `Keep`.
#[derive(Clone, Copy, PartialEq)]
pub enum Prints {
    Discard,
    Keep,
}

impl Program {
    /// Calls `started` now and then with the number of tests that have started.
    pub(super) fn run(
        &self,
        settings: Settings,
        tests: &[Test],
        prints: Prints,
        started: &dyn Fn(usize),
    ) -> Result<Run> {
        let mut job = Vec::new();
        settings.put(&mut job);
        tests.iter().for_each(|test| test.put(&mut job));
        self.scratch.write(JOB_FILE, job)?;
        self.scratch.write(PROGRESS_FILE, "")?;
        self.scratch.write(REPORT_FILE, "")?;

        let (status, [out, err]) = self
            .execute(settings, prints, started)
            .map_err(|error| Error::io("run the compiled solution", error))?;
        let report = fs::read(self.scratch.folder().join(REPORT_FILE)).unwrap_or_default();
        let run = Run {
            prints: self.with_user_paths(&[out.start, err.start].map(end_line).concat()),
            ..Run::default()
        };
        let failure = match (Report::take(&mut report.as_slice()), status) {
            (Some(Report::Passed { skipped, nanos }), _) => {
                return Ok(Run { skipped, nanos, ..run })
            }
            (Some(Report::Wrong { entrant, actual }), _) => Failure::Wrong { entrant, actual },
            (Some(Report::Panic { place, message, backtrace }), _) => Failure::Panic {
                user_place: self.user_place(&format!("{place} {backtrace}")),
                place,
                message,
            },
            (Some(Report::OutOfMemory), _) => Failure::OutOfMemory,
            (Some(Report::OutOfTime), _) | (None, None) => Failure::OutOfTime,
            (None, _) if err.end.contains("has overflowed its stack") => Failure::StackOverflow,
            (None, Some(status)) => Failure::Ended(status),
        };
        match self.tests_started().checked_sub(1) {
            Some(test) => Ok(Run { failure: Some((test, failure)), ..run }),
            None => Err(Error::new(
                "the compiled solution ended before its first test; is the machine short of \
                memory or disk space?",
            )),
        }
    }

    /// The exit status unless the driver was killed, and the start and end of its two streams.
    fn execute(
        &self,
        settings: Settings,
        prints: Prints,
        started: &dyn Fn(usize),
    ) -> io::Result<(Option<ExitStatus>, [Ends; 2])> {
        let folder = self.scratch.folder();
        let stream = if prints == Prints::Keep { Stdio::piped } else { Stdio::null };
        let mut command =
            Command::new(folder.join(format!("main{}", std::env::consts::EXE_SUFFIX)));
        let mut child = command
            .current_dir(folder)
            .stdin(Stdio::null())
            .stdout(stream())
            .stderr(stream())
            .spawn()?;
        thread::scope(|scope| {
            let out = child.stdout.take().map(|stream| scope.spawn(|| ends_of(stream)));
            let err = child.stderr.take().map(|stream| scope.spawn(|| ends_of(stream)));
            let status = self.wait(
                &mut child,
                Duration::from_millis(settings.limit_millis as u64) + GRACE,
                started,
            )?;
            Ok((
                status,
                [out, err]
                    .map(|reader| reader.and_then(|reader| reader.join().ok()).unwrap_or_default()),
            ))
        })
    }

    fn wait(
        &self,
        child: &mut Child,
        patience: Duration,
        started: &dyn Fn(usize),
    ) -> io::Result<Option<ExitStatus>> {
        let began = Instant::now();
        let mut latest = (0, began);
        while latest.1.elapsed() < patience {
            if let Some(status) = child.try_wait()? {
                return Ok(Some(status));
            }
            // Most runs of the shrinker take a millisecond, so start with short naps.
            thread::sleep(
                (began.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(30)),
            );
            let count = self.tests_started();
            if count != latest.0 {
                latest = (count, Instant::now());
                started(count);
            }
        }
        child.kill()?;
        child.wait().map(|_| None)
    }

    fn tests_started(&self) -> usize {
        fs::metadata(self.scratch.folder().join(PROGRESS_FILE))
            .map_or(0, |file| file.len() as usize)
    }
}

#[derive(Default)]
struct Ends {
    start: String,
    end: String,
}

/// Drains a stream, and keeps only its two ends.
fn ends_of(mut stream: impl Read) -> Ends {
    let mut start = Vec::new();
    let _ = stream.by_ref().take(KEPT_BYTES as u64).read_to_end(&mut start);
    let (mut end, mut buffer) = (start.clone(), [0; 1 << 16]);
    while let Ok(count @ 1..) = stream.read(&mut buffer) {
        end.extend(&buffer[..count]);
        end.drain(..end.len() - KEPT_BYTES);
    }
    let [start, end] = [start, end].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ends { start, end }
}

fn end_line(text: String) -> String {
    if text.is_empty() || text.ends_with('\n') {
        text
    } else {
        text + "\n"
    }
}
