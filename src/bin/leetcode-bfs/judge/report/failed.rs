//! A failing test, and what is known of why.

use super::overrun;
use crate::judge::attempt::Origin;
use crate::judge::compile::Source;
use crate::judge::cure::Cure;
use crate::judge::explain::{FailedTest, Findings, Recurrence};
use crate::judge::run::{Failure, MEMORY_LIMIT_MIB, ORDINARY_STACK_MIB, SLEEP_LIMIT, STACK_MIB};
use crate::output::colour::Colour;
use crate::output::text::{commas, excerpt, wrap};
use crate::problems::Problem;

const MOST_PANIC_LINES: usize = 5;

pub fn paragraphs(problem: &Problem, source: &Source, failed: &FailedTest) -> Vec<String> {
    let mut summary = format!("{}\n", Colour::Red.paint(verdict_of(&failed.failure)));
    summary += &wrap(&what_happened(source, failed));
    if is_blank(failed) {
        summary += "Replace the `todo!()` with your solution.\n";
    } else if let Some(place) = &failed.place_of_panic {
        summary += &source.quote(place.line);
    }
    summary += &wrap(&which_test(problem, source, failed));
    summary += &wrap(&when_it_recurs(failed));

    let mut paragraphs = vec![summary];
    if let Failure::Panic { message, .. } = &failed.failure {
        paragraphs.extend(Cure::for_panic(message).map(Cure::text));
    }
    if let Findings::Overrun(overrun) = &failed.findings {
        paragraphs.extend(overrun::paragraphs(problem, source, failed, overrun));
    } else {
        let expected = problem.expected(&failed.case);
        let actual = if let Failure::Wrong(actual) = &failed.failure { Some(actual) } else { None };
        let comparison = problem.compare(&failed.case, &expected, actual);
        paragraphs.push(comparison.trim_end().to_owned() + "\n");
    }
    paragraphs
}

pub fn verdict_of(failure: &Failure) -> &'static str {
    match failure {
        Failure::Wrong(_) => "Wrong Answer",
        Failure::OutOfTime | Failure::Asleep => "Time Limit Exceeded",
        Failure::OutOfMemory => "Memory Limit Exceeded",
        _ => "Runtime Error",
    }
}

/// Whether it stopped at a `todo!()`.
pub fn is_blank(failed: &FailedTest) -> bool {
    matches!(&failed.failure, Failure::Panic { message, .. } if message == "not yet implemented")
}

fn what_happened(source: &Source, failed: &FailedTest) -> String {
    match &failed.failure {
        Failure::Wrong(_) => String::new(),
        Failure::OutOfTime => overrun::out_of_time(failed),
        Failure::Asleep => format!(
            "It was asleep, not computing, for {} s. Look for a `sleep`, a \
            lock that is taken twice, or a `recv` or `join` that nothing answers.",
            SLEEP_LIMIT.as_secs()
        ),
        Failure::OutOfMemory => format!("A solution may hold {MEMORY_LIMIT_MIB} MiB."),
        Failure::Panic { place, message, .. } => {
            let place = match (&failed.place_of_panic, place) {
                (Some(own), _) => format!("at {}:{}:{}", source.name, own.line, own.column),
                (None, Some(place)) => format!("at {place}"),
                (None, None) => "under its own panic hook".to_owned(),
            };
            format!("Panicked {place}: {}", excerpt(message, MOST_PANIC_LINES).trim_end())
        }
        Failure::StackOverflow => {
            format!(
                "Stack overflow: {STACK_MIB} MiB was not enough. Does the recursion always end?"
            )
        }
        Failure::ThreadStackOverflow => format!(
            "Stack overflow in a thread that the attempt started. Such a thread has \
            {ORDINARY_STACK_MIB} MiB, unless `thread::Builder::stack_size` gives it another size."
        ),
        Failure::Exit(code) => {
            format!("The program called `exit`, with status {code}, instead of returning.")
        }
        Failure::Crash(name) => format!("The program crashed ({name})."),
    }
}

fn which_test(problem: &Problem, source: &Source, failed: &FailedTest) -> String {
    let FailedTest { origin, original, case, .. } = failed;
    let call = match origin {
        Origin::Test { index, group } => {
            format!("test {}, `{}`. It is {}", commas(index + 1), group.name, group.description)
        }
        Origin::Timing => "while the judge is timing it".to_owned(),
        Origin::Inspection => "when the judge calls it again, to inspect it".to_owned(),
    };
    let mut text = format!("{} fails {call}.", source.name);
    if original != case {
        let before = problem.domain.describe(original);
        let after = problem.domain.describe(case);
        if before == after {
            text += " It is simplified here.";
        } else {
            text += &format!(" It is shrunk here from {before} to {after}.");
        }
    }
    if let Findings::Shrunk { was_stopped: true } = failed.findings {
        text += " Shrinking ran out of time, so a smaller input may fail too.";
    }
    text
}

fn when_it_recurs(failed: &FailedTest) -> String {
    const KEPT_STATE: &str = "state is kept between calls. Look for a `static` or a \
        `thread_local!` that is not reset.";
    match (&failed.recurrence, &failed.failure) {
        (Recurrence::Always | Recurrence::NotReplayed, _) => String::new(),
        (Recurrence::Sometimes, _) => {
            "It fails on some runs only. Does it depend on a `HashMap`'s or `HashSet`'s order?"
                .to_owned()
        }
        (Recurrence::WhenRepeated, _) => {
            format!("It passes alone and fails when called twice, so {KEPT_STATE}")
        }
        (Recurrence::After(_), _) => {
            format!("The test fails in this way only after the test before it, so {KEPT_STATE}")
        }
        (Recurrence::OnlyInSuite, Failure::OutOfMemory) => {
            "It passes alone, so memory is kept from call to call. Look for a `leak`, or for a \
            `static` or a `thread_local!` that only grows."
                .to_owned()
        }
        (Recurrence::OnlyInSuite, Failure::OutOfTime) => {
            format!("It passes alone, so either it is close to the limit, or {KEPT_STATE}")
        }
        (Recurrence::OnlyInSuite, _) => {
            format!("It does not fail in this way alone. Unless it fails by chance, {KEPT_STATE}")
        }
    }
}
