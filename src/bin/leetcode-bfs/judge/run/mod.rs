//! Runs the driver on one job, and says how it ended.

use std::fs::File;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::build::Program;
use super::suite::Test;
use super::wire::{self, Settings};
use crate::answer::Answer;
use crate::error::{Error, Result};

/// The limits that an attempt is judged by.
pub const JUDGING: Settings = Settings {
    entrants: 1,
    stack_mib: 64,
    limit_millis: 1000,
    limits_memory: true,
    rounds: 1,
    rounds_millis: 0,
    backtrace: false,
};
/// Speed is measured here, not judged, so the limit only has to end a call that never would.
pub const TIMING: Settings = Settings {
    limit_millis: 10_000,
    limits_memory: false,
    rounds: 5,
    rounds_millis: 100,
    ..JUDGING
};
/// How much is kept from each end of each output stream.
const KEPT_BYTES: usize = 4096;

#[derive(Clone, PartialEq)]
pub enum Failure {
    Wrong(Answer),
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
    /// The median time of each right answer: test by test, and entrant by entrant within a test.
    pub times: Vec<Duration>,
    /// What came after those.
    pub failure: Option<Failure>,
    pub prints: String,
}

/// A pipe for prints can slow a solution past its limit, so a verdict never comes from `Keep`.
#[derive(Clone, Copy, PartialEq)]
pub enum Prints {
    Discard,
    Keep,
}

impl Program {
    /// Asks `go_on` now and then, with the number of right answers so far.
    pub fn run(
        &self,
        settings: Settings,
        tests: &[Test],
        prints: Prints,
        go_on: &mut dyn FnMut(usize) -> bool,
    ) -> Result<Run> {
        let mut job = String::new();
        for test in tests {
            job.extend(
                test.case.strings().into_iter().flat_map(|string| [string, " "]).chain(["\n"]),
            );
        }
        let files = [self.scratch.write("job", job)?, self.scratch.write("results", "")?];
        let stream = if prints == Prints::Keep { Stdio::piped } else { Stdio::null };
        let folder = self.scratch.folder();
        let mut command =
            Command::new(folder.join(format!("main{}", std::env::consts::EXE_SUFFIX)));
        command.args(&files).args(settings.numbers().map(|number| number.to_string()));
        command.current_dir(folder).stdin(Stdio::null()).stdout(stream()).stderr(stream());

        let mut execute = || {
            let (results, mut child) = (File::open(&files[1])?, command.spawn()?);
            let out = child.stdout.take().map(|stream| thread::spawn(|| ends_of(stream)));
            let err = child.stderr.take().map(|stream| thread::spawn(|| ends_of(stream)));
            let run = self.follow(&mut child, results, tests, settings.entrants, go_on);
            let _ = child.kill();
            child.wait()?;
            let ends =
                [out, err].map(|reader| reader.and_then(|it| it.join().ok()).unwrap_or_default());
            Ok((run?, ends))
        };
        let (mut run, [out, err]) =
            execute().map_err(|error| Error::io("run the compiled solution", error))?;
        if run.failure.is_some() && err.end.contains("has overflowed its stack") {
            run.failure = Some(Failure::StackOverflow);
        }
        run.prints = self.with_user_paths(&(out.start + &err.start));
        Ok(run)
    }

    /// Checks the results as they are written, up to the first that fails.
    fn follow(
        &self,
        child: &mut Child,
        mut results: File,
        tests: &[Test],
        entrants: usize,
        go_on: &mut dyn FnMut(usize) -> bool,
    ) -> io::Result<Run> {
        let (began, mut run, mut unread) = (Instant::now(), Run::default(), Vec::new());
        loop {
            let status = child.try_wait()?;
            results.read_to_end(&mut unread)?;
            let is_end = |byte: &u8| *byte == wire::END_OF_RECORD;
            let whole = unread.iter().rposition(is_end).map_or(0, |last| last + 1);
            for record in unread.drain(..whole).as_slice().split_inclusive(is_end) {
                match self.check(record, &tests[run.times.len() / entrants].expected) {
                    Ok(time) => run.times.push(time),
                    Err(failure) => return Ok(Run { failure: Some(failure), ..run }),
                }
            }
            if run.times.len() == tests.len() * entrants || !go_on(run.times.len()) {
                return Ok(run);
            }
            if let Some(status) = status {
                return Ok(Run { failure: Some(Failure::Ended(status)), ..run });
            }
            // Most runs of the shrinker take a millisecond, so start with short naps.
            let nap = began.elapsed() / 8;
            thread::sleep(nap.clamp(Duration::from_micros(100), Duration::from_millis(10)));
        }
    }

    fn check(&self, record: &[u8], expected: &Answer) -> std::result::Result<Duration, Failure> {
        let fields =
            record[1..record.len() - 1].split_inclusive(|&byte| byte == wire::END_OF_FIELD);
        let mut fields =
            fields.map(|field| String::from_utf8_lossy(&field[..field.len() - 1]).into());
        let mut field = || -> String { fields.next().unwrap_or_default() };
        match record[0] {
            wire::ANSWER => {
                let mut nanos: Vec<u64> = field().split(' ').flat_map(str::parse).collect();
                nanos.sort_unstable();
                match answer_like(expected, fields) {
                    actual if actual == *expected => {
                        Ok(Duration::from_nanos(nanos[nanos.len() / 2]))
                    }
                    actual => Err(Failure::Wrong(actual)),
                }
            }
            wire::PANIC => {
                let (place, message) = (field(), field());
                let user_place = self.user_place(&format!("{place} {}", field()));
                Err(Failure::Panic { place, user_place, message })
            }
            wire::OUT_OF_TIME => Err(Failure::OutOfTime),
            wire::OUT_OF_MEMORY => Err(Failure::OutOfMemory),
            tag => unreachable!("the driver has no tag {tag}"),
        }
    }
}

fn answer_like(expected: &Answer, mut fields: impl Iterator<Item = String>) -> Answer {
    const NUMBER: &str = "the driver writes a number here";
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

#[derive(Default)]
struct Ends {
    /// In whole lines.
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
    let start = String::from_utf8_lossy(&start).lines().flat_map(|line| [line, "\n"]).collect();
    Ends { start, end: String::from_utf8_lossy(&end).into_owned() }
}
