//! `bench`: time the approaches against the interview answer.

use std::time::Duration;

use leetcode_bfs::Role;

use crate::error::{Error, Result};
use crate::judge::compile::{Compiler, Profile, Source};
use crate::judge::median;
use crate::judge::report;
use crate::judge::run::Mode;
use crate::judge::suite::Suite;
use crate::output::progress::Progress;
use crate::output::terminal::print;
use crate::output::text::{table, time};
use crate::problems::{Problem, ShippedApproach};

/// Speed is measured here, not judged, so the limit only has to end a call that never would.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// The approaches take turns, so that a busy spell of the machine slows them all.
const TURNS: usize = 3;
/// In a turn, all the tests are run this many times. If one test were repeated by itself, the
/// processor would learn its branches.
const ROUNDS: usize = 3;

pub fn bench(problem: &Problem) -> Result<()> {
    let mut approaches: Vec<_> =
        problem.approaches.iter().filter(|approach| approach.role != Role::TooSlow).collect();
    approaches.sort_by_cached_key(|approach| usize::from(approach.role != Role::Interview));
    let names: Vec<_> = approaches.iter().map(|approach| approach.name).collect();

    let progress = Progress::new();
    progress.show(&format!("compiling the approaches to {}", problem.number));
    let compiler = Compiler::new(problem)?;
    let build = |approach: &&ShippedApproach| {
        compiler.build(Source::shipped(problem, approach), Profile::LeetCode)
    };
    let programs = approaches.iter().map(build).collect::<Result<Vec<_>>>()?;
    let suite = Suite::only_large(problem);
    let tests: Vec<_> = suite.tests.iter().collect();
    let test_names: Vec<_> = suite.groups.iter().map(|group| group.name.as_str()).collect();

    let mut calls = vec![Vec::new(); programs.len()];
    for turn in 1..=TURNS {
        for (i, program) in programs.iter().enumerate() {
            progress.show(&format!("timing {}, turn {turn} of {TURNS}", names[i]));
            let run = program.run(Mode::Bench, TIME_LIMIT, &tests.repeat(ROUNDS))?;
            if let Some(verdict) = run.failure.as_ref().map(report::verdict_of) {
                let test = test_names[run.times.len() % tests.len()];
                return Err(Error::new(format!("{} got {verdict} on `{test}`", names[i])));
            }
            calls[i].extend(run.times);
        }
    }
    drop(progress);

    let times: Vec<_> = calls.iter().map(|calls| medians(calls, tests.len())).collect();
    print(&format!("{}\n{}", problem.statement.title, tabulate(&names, &test_names, &times)))
}

/// One time for each test, from calls that went round the tests again and again. The least time
/// would pick out the calls that a coarse clock had cut short.
fn medians(calls: &[Duration], tests: usize) -> Vec<Duration> {
    let of_test = |test: usize| {
        let times = calls[test..].iter().step_by(tests).map(Duration::as_secs_f64);
        Duration::from_secs_f64(median(times.collect()))
    };
    (0..tests).map(of_test).collect()
}

/// `times` has a list for each of `names`, of which the first is the interview answer. The others
/// get letters, to fit 80 columns.
fn tabulate(names: &[&str], tests: &[&str], times: &[Vec<Duration>]) -> String {
    let base = names[0];
    let mut text = format!("Speeds as multiples of {base}'s:\n\n");
    let mut rows = vec![vec!["large test".to_owned(), base.to_owned()]];
    for (&test, &base_time) in tests.iter().zip(&times[0]) {
        rows.push(vec![test.to_owned(), time(base_time)]);
    }
    rows.extend(["geometric mean", "worst"].map(|name| vec![name.to_owned(), String::new()]));

    for (letter, i) in ('A'..).zip(1..names.len()) {
        text += &format!("  {letter}  {}\n", names[i]);
        let mut column = vec![letter.to_string()];
        column.extend(speeds(&times[0], &times[i]));
        for (row, cell) in rows.iter_mut().zip(column) {
            row.push(cell);
        }
    }
    text + "\n" + &table(&rows, 1)
}

/// The speed on each test, then their geometric mean, and then the least of them.
fn speeds(base_times: &[Duration], times: &[Duration]) -> Vec<String> {
    if base_times.iter().chain(times).any(Duration::is_zero) {
        // This machine's clock did not move during some call.
        return vec!["?".to_owned(); times.len() + 2];
    }
    let speed = |(base, own): (&Duration, &Duration)| base.as_secs_f64() / own.as_secs_f64();
    let speeds: Vec<_> = base_times.iter().zip(times).map(speed).collect();
    let mean = speeds.iter().product::<f64>().powf(1.0 / speeds.len() as f64);
    let worst = speeds.iter().copied().fold(f64::INFINITY, f64::min);
    speeds.into_iter().chain([mean, worst]).map(ratio).collect()
}

/// Two significant digits are as many as repeat from run to run.
fn ratio(ratio: f64) -> String {
    let rounded: f64 = format!("{ratio:.1e}").parse().expect("it is a number");
    let decimals = (1 - rounded.log10().floor() as i32).clamp(0, 2) as usize;
    format!("{rounded:.decimals$}×")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nanos<const N: usize>(times: [u64; N]) -> Vec<Duration> {
        times.map(Duration::from_nanos).to_vec()
    }

    #[test]
    fn a_time_is_the_middle_one_of_its_own_test() {
        assert_eq!(medians(&nanos([0, 70, 9000, 50, 300, 60]), 2), nanos([300, 60]));
    }

    #[test]
    fn a_loss_shows_beside_a_good_mean() {
        assert_eq!(
            speeds(&nanos([6400, 200]), &nanos([200, 400])),
            ["32×", "0.50×", "4.0×", "0.50×"]
        );
    }

    #[test]
    fn a_speed_has_two_digits() {
        let shown = [0.094, 0.996, 1.44, 9.96, 1147.0].map(ratio);
        assert_eq!(shown, ["0.09×", "1.0×", "1.4×", "10×", "1100×"]);
    }

    #[test]
    fn a_time_of_zero_gives_no_speed() {
        assert_eq!(speeds(&nanos([100]), &nanos([0])), ["?"; 3]);
    }
}
