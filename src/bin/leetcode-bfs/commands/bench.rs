//! `bench`: time the approaches against the interview answer.

use std::time::Duration;

use leetcode_bfs::Role;

use crate::error::{Error, Result};
use crate::judge::compile::{Compiler, Profile, Source};
use crate::judge::report;
use crate::judge::run::Mode;
use crate::judge::suite::{Suite, TestGroup};
use crate::output::progress::Progress;
use crate::output::terminal::print;
use crate::output::text::{micros, table};
use crate::problems::{Problem, ShippedApproach};

/// Speed is measured here, not judged, so the limit only has to end a call that never would.
const TIME_LIMIT: Duration = Duration::from_secs(10);

const TURNS: usize = 3;

pub fn bench(problem: &Problem) -> Result<()> {
    let mut approaches: Vec<_> =
        problem.approaches.iter().filter(|approach| approach.role != Role::TooSlow).collect();
    approaches.sort_by_key(|approach| approach.role != Role::Interview);
    let names: Vec<_> = approaches.iter().map(|approach| approach.name).collect();

    let progress = Progress::new();
    progress.show(&format!("compiling the approaches to {}", problem.number));
    let compiler = Compiler::new(problem)?;
    let build = |approach: &&ShippedApproach| {
        compiler.build(Source::shipped(problem, approach), Profile::LeetCode)
    };
    let programs = approaches.iter().map(build).collect::<Result<Vec<_>>>()?;
    let suite = Suite::only_large(problem);
    let mut table_of_times = Vec::new();
    for (group, test) in suite.groups.iter().zip(&suite.tests) {
        progress.show(&format!("timing `{}`", group.name));
        // The approaches take turns, so that a busy spell of the machine slows them all.
        let mut times = vec![Duration::MAX; names.len()];
        for turn in 0..TURNS * names.len() {
            let i = turn % names.len();
            let run = programs[i].time(Mode::Bench, TIME_LIMIT, &[test])?;
            if let Some(verdict) = run.failure.as_ref().map(report::verdict_of) {
                return Err(Error::new(format!("{} got {verdict} on `{}`", names[i], group.name)));
            }
            times[i] = times[i].min(run.times[0]);
        }
        table_of_times.push(times);
    }
    drop(progress);

    print(&tabulate(problem, &names, &suite.groups, &table_of_times))
}

/// The first of `names` is the interview answer. The others get letters, to fit 80 columns.
fn tabulate(
    problem: &Problem,
    names: &[&str],
    tests: &[TestGroup],
    times: &[Vec<Duration>],
) -> String {
    let title = problem.statement.title;
    let base = names[0];
    let mut text = format!("{title}\nSpeeds as multiples of {base}'s:\n\n");
    let mut heading = vec!["large test".to_owned(), format!("{base} µs")];
    for (letter, name) in ('A'..).zip(&names[1..]) {
        text += &format!("  {letter}  {name}\n");
        heading.push(letter.to_string());
    }

    let mut rows = vec![heading];
    let mut means = vec![1.0; names.len() - 1];
    for (test, times) in tests.iter().zip(times) {
        let mut row = vec![test.name.clone(), micros(times[0])];
        for (time, mean) in times[1..].iter().zip(&mut means) {
            let speed = times[0].as_secs_f64() / time.max(&Duration::from_nanos(1)).as_secs_f64();
            *mean *= speed.powf(1.0 / tests.len() as f64);
            row.push(ratio(speed));
        }
        rows.push(row);
    }
    let mut last_row = vec!["geometric mean".to_owned(), String::new()];
    last_row.extend(means.into_iter().map(ratio));
    rows.push(last_row);
    text + "\n" + &table(&rows, 1)
}

/// Two significant digits are as many as repeat from run to run.
fn ratio(ratio: f64) -> String {
    // The bounds are where rounding reaches 1 and 10.
    let decimals = if ratio < 0.995 {
        2
    } else if ratio < 9.95 {
        1
    } else {
        0
    };
    format!("{ratio:.decimals$}×")
}
