//! Runs a compiled solution on some tests, in a child process.

// Never part of this program: it is compiled from its text. This line gets it linted.
#[cfg(test)]
#[allow(dead_code)]
mod driver;
mod prints;
mod results;
mod wire;

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::scratch::Scratch;
use super::suite::Test;
use crate::error::{Error, Result};
use prints::Listener;
pub use results::Failure;
pub use wire::{Settings, MEMORY_LIMIT_MIB};

pub const DRIVER: &str = concat!(
    "#[global_allocator] static ALLOCATOR: driver::Capped = driver::Capped;\n",
    concat!("mod wire {\n", include_str!("wire.rs"), "}\n"),
    concat!("mod driver {\n", include_str!("driver.rs"), "}\n"),
);

/// The limits that an attempt is judged by.
pub const JUDGING: Settings = Settings {
    stack_mib: 64,
    limit_millis: 1000,
    limits_memory: true,
    backtrace: false,
    buffered: false,
};

/// Linux shows whether a process is asleep. Elsewhere all waiting counts, so there must be room for
/// a busy machine.
pub const WALL_LIMIT: Duration =
    Duration::from_secs(if cfg!(target_os = "linux") { 3 } else { 20 });

/// For timing, a call is repeated as often as fits this long, within these bounds. It takes two
/// to be sure of one on memory that the process has already touched.
const REPEATING: Duration = Duration::from_millis(30);
const REPEATS: (u128, u128) = (2, 8);
/// Noise hardly bends a longer call.
const LONGEST_REPEATED: Duration = Duration::from_millis(60);

pub struct Program {
    pub(super) scratch: Arc<Scratch>,
    pub(super) executable: String,
    /// Our copy of the solution's file, and what the user calls it.
    pub(super) copy: String,
    pub file: String,
}

#[derive(Default)]
pub struct Run {
    /// The time of each right answer.
    pub times: Vec<Duration>,
    /// What came after those.
    pub failure: Option<Failure>,
    pub asleep: Duration,
    pub prints: String,
}

/// A pipe for prints can slow a solution past its limit, so a verdict never comes from `Keep`.
#[derive(Clone, Copy, PartialEq)]
pub enum Prints {
    Discard,
    Keep,
}

impl Program {
    pub fn run(&self, settings: Settings, tests: &[&Test], prints: Prints) -> Result<Run> {
        self.run_while(settings, tests, prints, &mut |_| true)
    }

    /// The same without prints, but short calls are repeated, and each time is the least.
    pub fn time(&self, settings: Settings, tests: &[&Test]) -> Result<Run> {
        let mut run = self.run(settings, tests, Prints::Discard)?;
        let repeats = |&time: &Duration| match REPEATING.as_nanos() / time.as_nanos().max(1) {
            _ if time > LONGEST_REPEATED => 0,
            fitting => fitting.clamp(REPEATS.0, REPEATS.1) as usize,
        };
        let again =
            tests.iter().zip(&run.times).flat_map(|(&test, time)| vec![test; repeats(time)]);
        let again: Vec<_> = again.collect();
        if !again.is_empty() {
            let mut later = self.run(settings, &again, Prints::Discard)?.times.into_iter();
            for time in &mut run.times {
                *time = later.by_ref().take(repeats(time)).fold(*time, Duration::min);
            }
        }
        Ok(run)
    }

    /// Asks `go_on` now and then while a test is unanswered.
    pub fn run_while(
        &self,
        settings: Settings,
        tests: &[&Test],
        prints: Prints,
        go_on: &mut dyn FnMut(&Run) -> bool,
    ) -> Result<Run> {
        let mut job = String::new();
        for test in tests {
            job.extend(test.case.strings().into_iter().flat_map(|string| [string, " "]));
            job.push('\n');
        }
        let job_file = self.scratch.write(&self.scratch.unique("job_"), &job)?;
        let results_file = self.scratch.write(&self.scratch.unique("results_"), "")?;
        let stream = if prints == Prints::Keep { Stdio::piped } else { Stdio::null };
        let mut command = Command::new(self.scratch.folder().join(&self.executable));
        command.args([&job_file, &results_file]).args(settings.numbers().map(|n| n.to_string()));
        command.current_dir(self.scratch.folder());
        command.stdin(Stdio::null()).stdout(stream()).stderr(stream());

        let mut execute = || {
            let (results, mut child) = (File::open(&results_file)?, command.spawn()?);
            let listener = Listener::new(&mut child);
            let run = self.follow(&mut child, results, tests, go_on);
            let _ = child.kill();
            child.wait()?;
            let (mut run, printed) = (run?, listener.finish());
            if let Some(Failure::Exit(_) | Failure::Crash(_)) = run.failure {
                // A driver in trouble puts the cause in place of its job.
                let left = fs::read_to_string(&job_file)?;
                if left != job {
                    return Err(io::Error::other(left));
                }
                if printed.tells_of_stack_overflow {
                    run.failure = Some(Failure::StackOverflow);
                }
            }
            let prints = self.scratch.without_folder(printed.start.as_bytes());
            run.prints = prints.replace(&self.copy, &self.file);
            [&job_file, &results_file].into_iter().try_for_each(fs::remove_file).map(|()| run)
        };
        execute().map_err(|error| Error::io("run the compiled solution", error))
    }

    /// Checks the results as they are written, up to the first that fails.
    fn follow(
        &self,
        child: &mut Child,
        mut results: File,
        tests: &[&Test],
        go_on: &mut dyn FnMut(&Run) -> bool,
    ) -> io::Result<Run> {
        let (began, mut run, mut unread) = (Instant::now(), Run::default(), Vec::new());
        let mut asleep_before_this_test = Duration::ZERO;
        loop {
            let status = child.try_wait()?;
            results.read_to_end(&mut unread)?;
            let is_end = |byte: &u8| *byte == wire::END_OF_RECORD;
            let whole = unread.iter().rposition(is_end).map_or(0, |last| last + 1);
            for record in unread.drain(..whole).as_slice().split_inclusive(is_end) {
                match results::check(record, &tests[run.times.len()].expected) {
                    Ok(time) => run.times.push(time),
                    Err(failure) => return Ok(Run { failure: Some(failure), ..run }),
                }
                if run.times.len() == tests.len() {
                    return Ok(run);
                }
                asleep_before_this_test = run.asleep;
            }
            if let Some(status) = status {
                #[cfg(unix)]
                if let Some(9 | 25) = std::os::unix::process::ExitStatusExt::signal(&status) {
                    // SIGKILL and SIGXFSZ: the system is short of memory, or limits a file's size.
                    return Err(io::Error::other(format!("the system stopped it, with {status}")));
                }
                return Ok(Run { failure: Some(Failure::of_status(status)), ..run });
            }
            if run.asleep - asleep_before_this_test > WALL_LIMIT {
                return Ok(Run { failure: Some(Failure::Asleep), ..run });
            }
            if !go_on(&run) {
                return Ok(run);
            }
            // Most runs of the shrinker take a millisecond, so start with short naps.
            let nap =
                (began.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10));
            thread::sleep(nap);
            // Adding up naps, not reading a clock, leaves out any time spent under Ctrl-Z.
            if !is_seen_awake(child) {
                run.asleep += nap;
            }
        }
    }

    /// The innermost line of the user's file in a panic's place or its backtrace.
    pub fn user_place(&self, place: &str, backtrace: &str) -> Option<String> {
        let (_, rest) = [place, backtrace].iter().find_map(|text| text.split_once(&self.copy))?;
        Some(format!("{}{}", self.file, rest.split_whitespace().next()?))
    }
}

/// Whether any thread is running, waiting for its turn or for a disk, or stopped.
fn is_seen_awake(child: &Child) -> bool {
    let threads =
        fs::read_dir(format!("/proc/{}/task", child.id())).into_iter().flatten().flatten();
    let mut states = threads.flat_map(|thread| fs::read_to_string(thread.path().join("stat")));
    states.any(|state| !state.contains(") S "))
}
