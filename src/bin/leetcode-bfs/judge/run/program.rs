//! A solution that is linked with the driver, and the ways to run it.

use std::fs::{self, File};
use std::io;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use super::prints::Listener;
use super::{Failure, Mode, Outcome};
use crate::error::{Error, Result};
use crate::judge::scratch::Scratch;
use crate::judge::suite::Test;
use crate::value::written;

/// For timing, a call is repeated as often as fits this long, but at least once.
const TIME_FOR_REPEATS: Duration = Duration::from_millis(30);
const MOST_REPEATS: u128 = 8;

pub struct Program {
    pub scratch: Arc<Scratch>,
    pub executable: String,
    /// The name of our copy of the solution's file.
    pub copy: String,
    /// What the user calls that file.
    pub file: String,
}

/// A place in the user's file.
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Program {
    pub fn run(&self, mode: Mode, time_limit: Duration, tests: &[&Test]) -> Result<Outcome> {
        self.run_while(mode, time_limit, tests, &mut |_| true)
    }

    /// Runs the tests, repeats them in a second process, and keeps the least time of each.
    pub fn time(&self, mode: Mode, time_limit: Duration, tests: &[&Test]) -> Result<Outcome> {
        let mut outcome = self.run(mode, time_limit, tests)?;
        let mut indexes = Vec::new();
        for (index, time) in outcome.times.iter().enumerate() {
            let fitting = TIME_FOR_REPEATS.as_nanos() / time.as_nanos().max(1);
            indexes.extend(vec![index; fitting.clamp(1, MOST_REPEATS) as usize]);
        }
        let repeated: Vec<_> = indexes.iter().map(|&index| tests[index]).collect();
        let again = self.run(mode, time_limit, &repeated)?;
        for (&index, &time) in indexes.iter().zip(&again.times) {
            outcome.times[index] = time.min(outcome.times[index]);
        }
        // A call that has once kept within the limits is known to be quick enough.
        if let Some(failure) = again.failure.filter(|failure| !failure.is_a_limit()) {
            outcome.times.truncate(indexes[again.times.len()]);
            outcome.failure = Some(failure);
        }
        Ok(outcome)
    }

    /// Asks `go_on` now and then while a test is unanswered.
    pub fn run_while(
        &self,
        mode: Mode,
        time_limit: Duration,
        tests: &[&Test],
        go_on: &mut dyn FnMut(&Outcome) -> bool,
    ) -> Result<Outcome> {
        if tests.is_empty() {
            return Ok(Outcome::default());
        }
        let job: String = tests.iter().map(|test| written(&test.case) + "\n").collect();
        let new_file = |name, text| self.scratch.write(&self.scratch.unique(name), text);
        let job_file = new_file("job_", job.as_str())?;
        let results_file = new_file("results_", "")?;
        // The space takes a block of the disk, so that the cause fits even when the disk is full.
        let trouble_file = new_file("trouble_", " ")?;
        let files = [&job_file, &results_file, &trouble_file];

        let mut command = Command::new(self.scratch.folder().join(&self.executable));
        command.args(files).args([(mode as u64).to_string(), time_limit.as_millis().to_string()]);
        command.current_dir(self.scratch.folder());
        let (stdout, stderr) = match mode {
            Mode::Inspect => (Stdio::piped(), Stdio::piped()),
            Mode::OrdinaryStack => (Stdio::null(), Stdio::piped()),
            _ => (Stdio::null(), Stdio::null()),
        };
        command.stdin(Stdio::null()).stdout(stdout).stderr(stderr);

        let mut execute = || -> io::Result<Outcome> {
            let results = File::open(&results_file)?;
            let mut child = command.spawn()?;
            let listener = Listener::new(&mut child);
            let outcome = Outcome::follow(&mut child, results, tests, go_on);
            let _ = child.kill();
            child.wait()?;

            let mut outcome = outcome?;
            let prints = listener.finish();
            if outcome.failure.as_ref().is_some_and(Failure::ends_the_process) {
                let trouble = fs::read_to_string(&trouble_file)?;
                if trouble != " " {
                    return Err(io::Error::other(trouble));
                }
            }
            outcome.failure = outcome.failure.map(|other| prints.stack_overflow.unwrap_or(other));
            let printed = self.scratch.without_folder(prints.start.as_bytes());
            outcome.prints = printed.replace(&self.copy, &self.file);
            files.into_iter().try_for_each(fs::remove_file)?;
            Ok(outcome)
        };
        execute().map_err(|error| Error::io("run the compiled solution", error))
    }

    /// The innermost place in the user's file that led to a panic.
    pub fn place_of(&self, failure: &Failure) -> Option<Place> {
        let Failure::Panic { place: Some(place), backtrace, .. } = failure else { return None };
        self.places_in(place).chain(self.places_in(backtrace)).next()
    }

    /// The user's places in a backtrace, from the innermost outwards.
    pub fn places_in<'a>(&'a self, backtrace: &'a str) -> impl Iterator<Item = Place> + 'a {
        // The name of the file is followed by `:LINE:COLUMN`.
        backtrace.split(&self.copy).skip(1).filter_map(|rest| {
            let mut numbers = rest.lines().next()?.split(':').skip(1).map(str::parse);
            let line = numbers.next()?.ok().filter(|&line| line > 0)?;
            Some(Place { line, column: numbers.next().unwrap_or(Ok(1)).ok()? })
        })
    }
}
