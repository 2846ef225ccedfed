//! `bench`: time the approaches against the interview answer.

use leetcode_bfs::Role;

use crate::error::{Error, Result};
use crate::judge::{self, report, Entrant, Prints, Settings, Suite, DEFAULT_SEED, TIMING};
use crate::output::terminal::{print, Progress};
use crate::output::text::{micros, table};
use crate::problems::Problem;

pub fn bench(problem: &Problem) -> Result<()> {
    let mut entries: Vec<_> =
        problem.approaches.iter().filter(|entry| entry.role != Role::TooSlow).collect();
    entries.sort_by_key(|entry| entry.role != Role::Interview);
    let names: Vec<_> = entries.iter().map(|entry| entry.name).collect();

    let progress = Progress::new();
    progress.show(&format!("compiling the approaches to {}", problem.number));
    let entrants: Vec<_> = entries.iter().map(|entry| Entrant::shipped(problem, entry)).collect();
    let program = judge::compile(problem.call, &entrants)?.map_err(Error::new)?;
    let suite = Suite::default().with_large(problem, DEFAULT_SEED);
    let settings = Settings { entrants: names.len(), rounds: 41, rounds_millis: 820, ..TIMING };
    let run = program.run(settings, &suite.tests, Prints::Discard, &mut |done| {
        progress.show(&format!("timing `{}`", suite.group_of(done / names.len()).name));
        true
    })?;
    drop(progress);
    if let Some(failure) = &run.failure {
        let test = &suite.group_of(run.times.len() / names.len()).name;
        return Err(Error::new(format!(
            "an approach got {} on `{test}`",
            report::verdict(failure)
        )));
    }

    let mut rows = vec![["large test"].iter().chain(&names).map(ToString::to_string).collect()];
    let mut means = vec![1.0; names.len()];
    for (test, times) in suite.groups.iter().zip(run.times.chunks(names.len())) {
        let mut row = vec![test.name.clone(), micros(times[0])];
        for (&time, mean) in times.iter().zip(&mut means).skip(1) {
            let speed = times[0].as_secs_f64() / time.as_secs_f64().max(1e-9);
            *mean *= speed.powf(1.0 / suite.tests.len() as f64);
            row.push(format!("{} {:>5}×", micros(time), ratio(speed)));
        }
        rows.push(row);
    }
    let means = means.into_iter().map(|mean| ratio(mean) + "×");
    rows.push(["geometric mean".to_owned()].into_iter().chain(means).collect());
    let (title, base, table) = (problem.statement.title, names[0], table(&rows, 1));
    print(&format!("{title}: median µs, and speed as a multiple of {base}\n\n{table}"))
}

/// Two significant digits are as many as repeat from run to run.
fn ratio(ratio: f64) -> String {
    format!("{ratio:.*}", usize::from(ratio < 9.95) + usize::from(ratio < 0.995))
}
