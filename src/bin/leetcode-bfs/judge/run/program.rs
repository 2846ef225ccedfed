//! A solution that is linked with the driver, and the ways to run it.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use super::prints::Listener;
use super::{Failure, Mode, Outcome};
use crate::error::{Error, Result};
use crate::judge::scratch::Scratch;
use crate::judge::suite::Test;

/// For timing, a call is repeated as often as fits this long.
const TIME_FOR_REPEATS: Duration = Duration::from_millis(30);
/// It takes two to be sure of one call on memory that the process has already touched.
const FEWEST_REPEATS: u128 = 2;
const MOST_REPEATS: u128 = 8;
/// Noise hardly changes the time of a longer call.
const LONGEST_REPEATED: Duration = Duration::from_millis(60);

pub struct Program {
    pub scratch: Arc<Scratch>,
    pub executable: String,
    /// The name of our copy of the solution's file.
    pub copy: String,
    /// What the user calls that file.
    pub file: String,
}

impl Program {
    pub fn run(&self, mode: Mode, time_limit: Duration, tests: &[&Test]) -> Result<Outcome> {
        self.run_while(mode, time_limit, tests, &mut |_| true)
    }

    /// The same, but short calls are repeated, and each time is the least.
    pub fn time(&self, mode: Mode, time_limit: Duration, tests: &[&Test]) -> Result<Outcome> {
        let mut outcome = self.run(mode, time_limit, tests)?;
        let mut repeated = Vec::new();
        for (&test, &time) in tests.iter().zip(&outcome.times) {
            repeated.extend(vec![test; repeats(time)]);
        }
        if repeated.is_empty() {
            return Ok(outcome);
        }
        let mut later_times = self.run(mode, time_limit, &repeated)?.times.into_iter();
        for time in &mut outcome.times {
            for later in later_times.by_ref().take(repeats(*time)) {
                *time = later.min(*time);
            }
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
        let job = job_text(tests);
        let job_file = self.scratch.write(&self.scratch.unique("job_"), &job)?;
        let results_file = self.scratch.write(&self.scratch.unique("results_"), "")?;
        let mut command = Command::new(self.scratch.folder().join(&self.executable));
        command.args([&job_file, &results_file]);
        command.args([(mode as u64).to_string(), time_limit.as_millis().to_string()]);
        command.current_dir(self.scratch.folder());
        let stream = if mode == Mode::Inspect { Stdio::piped } else { Stdio::null };
        command.stdin(Stdio::null()).stdout(stream()).stderr(stream());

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
                check_for_trouble(&job_file, &job)?;
                if prints.tells_of_stack_overflow {
                    outcome.failure = Some(Failure::StackOverflow);
                }
            }
            let printed = self.scratch.without_folder(prints.start.as_bytes());
            outcome.prints = printed.replace(&self.copy, &self.file);
            fs::remove_file(&job_file)?;
            fs::remove_file(&results_file)?;
            Ok(outcome)
        };
        execute().map_err(|error| Error::io("run the compiled solution", error))
    }

    /// The innermost place in the user's file, as `FILE:LINE:COLUMN`, in a panic's place or else in
    /// its backtrace.
    pub fn user_place(&self, place: &str, backtrace: &str) -> Option<String> {
        let (_, rest) = [place, backtrace].iter().find_map(|text| text.split_once(&self.copy))?;
        Some(format!("{}{}", self.file, rest.split_whitespace().next()?))
    }

    /// The numbers of the user's lines in a backtrace, from the innermost outwards.
    pub fn user_lines<'b>(&'b self, backtrace: &'b str) -> impl Iterator<Item = usize> + 'b {
        // Each is followed by `:LINE:COLUMN`.
        let after_each_name = backtrace.split(&self.copy).skip(1);
        after_each_name.filter_map(|rest| rest.split([':', '\n']).nth(1)?.parse().ok())
    }
}

fn repeats(time: Duration) -> usize {
    if time > LONGEST_REPEATED {
        return 0;
    }
    let fitting = TIME_FOR_REPEATS.as_nanos() / time.as_nanos().max(1);
    fitting.clamp(FEWEST_REPEATS, MOST_REPEATS) as usize
}

fn job_text(tests: &[&Test]) -> String {
    let mut job = String::new();
    for test in tests {
        job += &crate::value::written(&test.case);
        job.push('\n');
    }
    job
}

/// A driver that has trouble with the machine writes the cause over its job, and exits.
fn check_for_trouble(job_file: &Path, job: &str) -> io::Result<()> {
    let text = fs::read_to_string(job_file)?;
    if text != job {
        return Err(io::Error::other(text));
    }
    Ok(())
}
