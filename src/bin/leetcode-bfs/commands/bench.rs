//! `bench`: time the approaches against the interview answer.

use leetcode_bfs::Role;

use crate::error::{Error, Result};
use crate::judge::{self, report, Entrant, Suite, DEFAULT_SEED};
use crate::output::terminal::{print, Progress};
use crate::output::text::{micros, table};
use crate::problems::Problem;

const ROUNDS: usize = 41;

pub fn bench(problem: &Problem) -> Result<()> {
    let mut entries: Vec<_> =
        problem.approaches.iter().filter(|entry| entry.role != Role::TooSlow).collect();
    entries.sort_by_key(|entry| entry.role != Role::Interview);
    let names: Vec<_> = entries.iter().map(|entry| entry.name).collect();

    let progress = Progress::new();
    progress.show(&format!("compiling the approaches to {}", problem.number));
    let entrants: Vec<_> = entries.iter().map(|entry| Entrant::shipped(problem, entry)).collect();
    let program = judge::compile(problem.call, &entrants)?.map_err(Error::new)?;
    let large = Suite::large_only(problem, DEFAULT_SEED);
    let run = judge::race(&program, problem, &large, ROUNDS, None, &progress)?;
    drop(progress);
    if let Some(failure) = report::race_failure(&run, &names, &large) {
        return Err(Error::new(failure));
    }

    let row = |title: &str, cells: Vec<String>| [vec![title.to_owned()], cells].concat();
    let speed =
        |nanos: &[usize], entrant: usize| nanos[0].max(1) as f64 / nanos[entrant].max(1) as f64;
    let mut rows = vec![row("large test", names.iter().map(|name| name.to_string()).collect())];
    for (test, nanos) in large.iter().zip(&run.nanos) {
        let cell = |entrant: usize| match micros(nanos[entrant]) {
            micros if entrant == 0 => micros,
            micros => format!("{micros} {:>5}×", ratio(speed(nanos, entrant))),
        };
        rows.push(row(&test.name, (0..names.len()).map(cell).collect()));
    }
    let mean = |entrant| {
        (run.nanos.iter().map(|nanos| speed(nanos, entrant).ln()).sum::<f64>() / large.len() as f64)
            .exp()
    };
    rows.push(row(
        "geometric mean",
        (0..names.len()).map(|entrant| ratio(mean(entrant)) + "×").collect(),
    ));
    print(&format!(
        "{}: median µs, and speed as a multiple of {}\n\n{}",
        problem.statement.title,
        names[0],
        table(&rows, 1)
    ))
}

/// Two significant digits are as many as repeat from run to run.
fn ratio(ratio: f64) -> String {
    format!("{ratio:.*}", usize::from(ratio < 9.95) + usize::from(ratio < 0.995))
}
