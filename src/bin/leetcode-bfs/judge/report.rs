//! Puts verdicts into words. The first line is always the verdict alone.

use super::process::{Failure, Run, JUDGING};
use super::suite::{Origin, Suite};
use super::verdict::{Failed, Passed, Recurrence, ORDINARY_STACK};
use super::wire::MEMORY_LIMIT_MIB;
use crate::families::Tests;
use crate::output::terminal::Colour;
use crate::output::text::{commas, counted, excerpt, micros, table};
use crate::problems::Problem;

const MOST_PRINTED_LINES: usize = 20;

pub fn compile_error(errors: &str, signature: &str) -> String {
    let text = format!("{}\n\n{}", Colour::Red.paint("Compile Error"), excerpt(errors, 50));
    if errors.contains("<the judge's call>") {
        return text
            + &format!("\nThe judge needs this function in `impl Solution`:\n  {signature}\n");
    }
    text
}

pub fn accepted(suite: &Suite, passed: &Passed) -> String {
    let mut text = format!(
        "{}\n{} passed.\n",
        Colour::Green.paint("Accepted"),
        counted(suite.cases().count() - passed.skipped, "test")
    );
    if passed.skipped > 0 {
        text += &format!(
            "{} more small ones were skipped, because each call takes so long to start.\n",
            commas(passed.skipped)
        );
    }
    if suite.origin == Origin::Generated {
        let totals: Vec<usize> =
            (0..2).map(|entrant| passed.nanos.iter().map(|nanos| nanos[entrant]).sum()).collect();
        let names = suite.large.iter().map(|test| test.name.as_str()).chain(["total"]);
        let mut rows =
            vec![["large test", "this attempt", "interview answer"].map(String::from).to_vec()];
        rows.extend(
            names
                .zip(passed.nanos.iter().chain([&totals]))
                .map(|(name, nanos)| vec![name.to_owned(), time(nanos[0]), time(nanos[1])]),
        );
        text += &format!("\n{}", table(&rows, 1));
    }
    if let Some(test) = passed.overflows_on {
        text += &format!(
            "\nNote: on `{}` this needs more than the {} MiB of stack that an ordinary\nthread has. The judge gives it {} MiB; elsewhere it may overflow.\n",
            suite.large[test].name,
            ORDINARY_STACK >> 20,
            JUDGING.stack_bytes >> 20
        );
    }
    text + &prints(&passed.prints)
}

pub fn failed(problem: &Problem, suite: &Suite, failed: &Failed) -> String {
    let Failed { index, group, original, case, failure, .. } = failed;
    let (verdict, cause) = verdict_and_cause(failure);
    let (number, total) = (commas(index + 1), commas(suite.cases().count()));
    let mut text = format!(
        "{}\n{cause}Test {number} of {total} failed: `{}`. It is {}.\n",
        Colour::Red.paint(verdict),
        group.name,
        group.shape
    );

    if *original != case {
        text += &match (problem.family.describe(original), problem.family.describe(case)) {
            (before, after) if before == after => "It is simplified here.\n".to_owned(),
            (before, after) => format!("It is shrunk here from {before} to {after}.\n"),
        };
    }
    if failed.out_of_tries {
        text += "Shrinking used up its tries, so a smaller input may fail too.\n";
    }
    const STATE: &str =
        "state is kept between calls.\nLook for a `static` or a `thread_local!` that is not reset.";
    text += &match (&failed.recurrence, failure) {
        (Recurrence::Always, _) => String::new(),
        (Recurrence::Sometimes, _) => "It fails on some runs only. Does the answer depend on a `HashMap`'s or `HashSet`'s order?\n".to_owned(),
        (Recurrence::WhenRepeated, _) => format!("It passes alone and fails when called twice, so {STATE}\n"),
        (Recurrence::After(_), _) => format!("It passes alone and fails after the test before it, so {STATE}\n"),
        (Recurrence::Never, Failure::OutOfTime) => format!("It passes alone, so either it is close to the limit, or {STATE}\n"),
        (Recurrence::Never, _) => format!("It passes alone, so unless it fails by chance, {STATE}\n"),
    };

    let actual = if let Failure::Wrong { actual, .. } = failure { Some(actual) } else { None };
    format!("{text}\n{}", problem.family.compare(case, &(problem.expected)(case), actual))
        .trim_end()
        .to_owned()
        + "\n"
        + &prints(&failed.prints)
}

/// What went wrong in a race of approaches that should all be right, if anything did.
pub fn race_failure(run: &Run, names: &[&str], large: &[Tests]) -> Option<String> {
    let (test, failure) = run.failure.as_ref()?;
    let who =
        if let Failure::Wrong { entrant, .. } = failure { names[*entrant] } else { "an approach" };
    Some(format!("{who} got {} on `{}`", verdict_and_cause(failure).0, large[*test].name))
}

fn verdict_and_cause(failure: &Failure) -> (&'static str, String) {
    let runtime_error = |cause: String| ("Runtime Error", cause);
    match failure {
        Failure::Wrong { .. } => ("Wrong Answer", String::new()),
        Failure::OutOfTime => {
            ("Time Limit Exceeded", format!("A test may take {} s.\n", JUDGING.limit_millis / 1000))
        }
        Failure::OutOfMemory => {
            ("Memory Limit Exceeded", format!("A solution may hold {MEMORY_LIMIT_MIB} MiB.\n"))
        }
        Failure::Panic { place, user_place, message } => {
            let advice = if message == "not yet implemented" {
                "Replace the `todo!()` with your solution.\n"
            } else {
                ""
            };
            runtime_error(format!(
                "Panicked at {}: {}\n{advice}",
                user_place.as_ref().unwrap_or(place),
                excerpt(message, 5).trim_end()
            ))
        }
        Failure::StackOverflow => runtime_error(format!(
            "Stack overflow: {} MiB was not enough. Does the recursion always end?\n",
            JUDGING.stack_bytes >> 20
        )),
        Failure::Ended(status) => runtime_error(match status.code() {
            Some(code) => format!(
                "The program called `exit`, with status {code}, instead of returning an answer.\n"
            ),
            None => format!("The program crashed ({status}).\n"),
        }),
    }
}

fn prints(prints: &str) -> String {
    // The runtime's own last words name a thread's number, which would differ from run to run.
    let is_own = |line: &&str| {
        !line.contains("has overflowed its stack") && !line.starts_with("fatal runtime error")
    };
    let own = prints.lines().filter(is_own).collect::<Vec<_>>().join("\n");
    if own.trim().is_empty() {
        return String::new();
    }
    format!("\nIt printed:\n{}", excerpt(&own, MOST_PRINTED_LINES))
}

fn time(nanos: usize) -> String {
    micros(nanos) + " µs"
}
