//! Puts verdicts into words. The first line is always the verdict alone.

use std::time::Duration;

use super::process::{Failure, JUDGING};
use super::suite::Suite;
use super::verdict::{Failed, Passed, Recurrence, ORDINARY_STACK_MIB};
use super::wire::MEMORY_LIMIT_MIB;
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
    let count = counted(suite.tests.len() - passed.skipped, "test");
    let mut text = format!("{}\n{count} passed.\n", Colour::Green.paint("Accepted"));
    if passed.skipped > 0 {
        let count = commas(passed.skipped);
        text += &format!("{count} more small ones were skipped, because each call takes so long ");
        text += "to start.\n";
    }
    if !passed.times.is_empty() {
        let time = |time: Duration| micros(time) + " µs";
        let row =
            |name: &str, times: &[Duration]| vec![name.into(), time(times[0]), time(times[1])];
        let mut rows =
            vec![["large test", "this attempt", "interview answer"].map(String::from).into()];
        let timed = suite.large().zip(passed.times.chunks(2));
        rows.extend(timed.map(|(test, times)| row(&suite.group_of(test).name, times)));
        rows.push(row(
            "total",
            &[0, 1].map(|entrant| passed.times[entrant..].iter().step_by(2).sum()),
        ));
        text += &format!("\n{}", table(&rows, 1));
    }
    if let Some(test) = passed.overflows_on {
        let (name, given) = (&suite.group_of(test).name, JUDGING.stack_mib);
        text += &format!(
            "\nNote: on `{name}` this needs more than the {ORDINARY_STACK_MIB} MiB of stack that an \
            ordinary\nthread has. The judge gives it {given} MiB; elsewhere it may overflow.\n"
        );
    }
    text + &prints(&passed.prints)
}

pub fn failed(problem: &Problem, suite: &Suite, failed: &Failed) -> String {
    let Failed { index, case, failure, .. } = failed;
    let (group, original) = (suite.group_of(*index), &suite.tests[*index].case);
    let (number, total) = (commas(index + 1), commas(suite.tests.len()));
    let mut text = format!("{}\n{}", Colour::Red.paint(verdict(failure)), cause(failure));
    text += &format!("Test {number} of {total} failed: `{}`. It is {}.\n", group.name, group.shape);

    if original != case {
        text += &match (problem.family.describe(original), problem.family.describe(case)) {
            (before, after) if before == after => "It is simplified here.\n".to_owned(),
            (before, after) => format!("It is shrunk here from {before} to {after}.\n"),
        };
    }
    if failed.out_of_tries {
        text += "Shrinking used up its tries, so a smaller input may fail too.\n";
    }
    text += &recurrence(failed);

    let actual = if let Failure::Wrong(actual) = failure { Some(actual) } else { None };
    let comparison = problem.family.compare(case, &(problem.expected)(case), actual);
    format!("{text}\n{}\n{}", comparison.trim_end(), prints(&failed.prints))
}

fn recurrence(failed: &Failed) -> String {
    const CHANCE: &str =
        "It fails on some runs only. Does the answer depend on a `HashMap`'s or `HashSet`'s order?\n";
    const STATE: &str =
        "state is kept between calls.\nLook for a `static` or a `thread_local!` that is not reset.";
    let when = match (&failed.recurrence, &failed.failure) {
        (Recurrence::Always, _) => return String::new(),
        (Recurrence::Sometimes, _) => return CHANCE.to_owned(),
        (Recurrence::WhenRepeated, _) => " and fails when called twice, so",
        (Recurrence::After(_), _) => " and fails after the test before it, so",
        (Recurrence::Never, Failure::OutOfTime) => ", so either it is close to the limit, or",
        (Recurrence::Never, _) => ", so unless it fails by chance,",
    };
    format!("It passes alone{when} {STATE}\n")
}

pub fn verdict(failure: &Failure) -> &'static str {
    match failure {
        Failure::Wrong(_) => "Wrong Answer",
        Failure::OutOfTime => "Time Limit Exceeded",
        Failure::OutOfMemory => "Memory Limit Exceeded",
        Failure::Panic { .. } | Failure::StackOverflow | Failure::Ended(_) => "Runtime Error",
    }
}

fn cause(failure: &Failure) -> String {
    match failure {
        Failure::Wrong(_) => String::new(),
        Failure::OutOfTime => format!("A test may take {} s.\n", JUDGING.limit_millis / 1000),
        Failure::OutOfMemory => format!("A solution may hold {MEMORY_LIMIT_MIB} MiB.\n"),
        Failure::Panic { place, user_place, message } => {
            let place = user_place.as_ref().unwrap_or(place);
            let text = format!("Panicked at {place}: {}\n", excerpt(message, 5).trim_end());
            let is_blank = message == "not yet implemented";
            text + if is_blank { "Replace the `todo!()` with your solution.\n" } else { "" }
        }
        Failure::StackOverflow => {
            let size = JUDGING.stack_mib;
            format!("Stack overflow: {size} MiB was not enough. Does the recursion always end?\n")
        }
        Failure::Ended(status) => match status.code() {
            Some(code) => format!(
                "The program called `exit`, with status {code}, instead of returning an answer.\n"
            ),
            None => format!("The program crashed ({status}).\n"),
        },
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
