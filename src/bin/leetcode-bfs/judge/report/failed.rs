//! A failing test, and what is known of why.

use super::overrun;
use crate::judge::compile::Source;
use crate::judge::explain::{FailedTest, Findings, Recurrence};
use crate::judge::run::{
    Failure, HAS_PROCESSOR_CLOCK, MEMORY_LIMIT_MIB, SLEEP_LIMIT, STACK_MIB, TIME_LIMIT,
};
use crate::output::colour::Colour;
use crate::output::text::{commas, excerpt, time, wrap};
use crate::problems::Problem;

const MOST_PANIC_LINES: usize = 5;

pub fn paragraphs(problem: &Problem, source: &Source, failed: &FailedTest) -> Vec<String> {
    let mut summary = format!("{}\n", Colour::Red.paint(verdict_of(&failed.failure)));
    summary += &wrap(&what_happened(failed));
    summary += &wrap(&which_test(problem, source, failed));
    summary += &wrap(&when_it_recurs(failed));

    let mut paragraphs = vec![summary];
    if let Findings::Overrun(overrun) = &failed.findings {
        paragraphs.extend(overrun::paragraphs(problem, source, failed, overrun));
    } else {
        let expected = problem.expected(&failed.case);
        let actual = if let Failure::Wrong(actual) = &failed.failure { Some(actual) } else { None };
        let comparison = problem.domain.compare(&failed.case, &expected, actual);
        paragraphs.push(comparison.trim_end().to_owned() + "\n");
    }
    paragraphs
}

pub fn verdict_of(failure: &Failure) -> &'static str {
    match failure {
        Failure::Wrong(_) => "Wrong Answer",
        Failure::OutOfTime | Failure::Asleep => "Time Limit Exceeded",
        Failure::OutOfMemory => "Memory Limit Exceeded",
        Failure::Panic { .. } | Failure::StackOverflow | Failure::Exit(_) | Failure::Crash(_) => {
            "Runtime Error"
        }
    }
}

/// Whether it stopped at a `todo!()`.
pub fn is_blank(failed: &FailedTest) -> bool {
    matches!(&failed.failure, Failure::Panic { message, .. } if message == "not yet implemented")
}

fn what_happened(failed: &FailedTest) -> String {
    match &failed.failure {
        Failure::Wrong(_) => String::new(),
        Failure::OutOfTime => out_of_time(failed),
        Failure::Asleep => format!(
            "It was asleep, not computing, for {} s. Look for a `sleep`, a \
            lock that is taken twice, or a `recv` or `join` that nothing answers.",
            SLEEP_LIMIT.as_secs()
        ),
        Failure::OutOfMemory => format!("A solution may hold {MEMORY_LIMIT_MIB} MiB."),
        Failure::Panic { place, message, .. } => {
            let place = match failed.user_place.as_ref().or(place.as_ref()) {
                Some(place) => format!("at {place}"),
                None => "under its own panic hook".to_owned(),
            };
            let message = excerpt(message, MOST_PANIC_LINES);
            let advice =
                if is_blank(failed) { "Replace the `todo!()` with your solution." } else { "" };
            format!("Panicked {place}: {}\n{advice}", message.trim_end())
        }
        Failure::StackOverflow => {
            format!(
                "Stack overflow: {STACK_MIB} MiB was not enough. Does the recursion always end?"
            )
        }
        Failure::Exit(code) => {
            format!("The program called `exit`, with status {code}, instead of returning.")
        }
        Failure::Crash(name) => format!("The program crashed ({name})."),
    }
}

fn out_of_time(failed: &FailedTest) -> String {
    let clock = if HAS_PROCESSOR_CLOCK { " of processor time" } else { "" };
    let limit = format!("A test may take {} s{clock}.", TIME_LIMIT.as_secs());
    let Findings::Overrun(overrun) = &failed.findings else { return limit };
    match overrun.time_alone {
        Some(taken) if taken >= TIME_LIMIT => {
            // A slightly bigger input would take an exponential time far past any limit.
            let near_miss = if overrun.diagnosis.is_exponential() {
                ""
            } else {
                ": a near miss, and LeetCode's own tests may be milder"
            };
            format!("{limit} This one takes {}{near_miss}.", time(taken))
        }
        _ => limit,
    }
}

fn which_test(problem: &Problem, source: &Source, failed: &FailedTest) -> String {
    let FailedTest { index, group, original, case, .. } = failed;
    let number = commas(index + 1);
    let mut text = format!(
        "{} fails test {number}, `{}`. It is {}.",
        source.name, group.name, group.description
    );
    if original != case {
        let before = problem.domain.describe(original);
        let after = problem.domain.describe(case);
        if before == after {
            text += " It is simplified here.";
        } else {
            text += &format!(" It is shrunk here from {before} to {after}.");
        }
    }
    if let Findings::Shrunk { out_of_tries: true } = failed.findings {
        text += " Shrinking used up its tries, so a smaller input may fail too.";
    }
    text
}

fn when_it_recurs(failed: &FailedTest) -> String {
    const KEPT_STATE: &str = "state is kept between calls. Look for a `static` or a \
        `thread_local!` that is not reset.";
    match (&failed.recurrence, &failed.failure) {
        (Recurrence::Always, _) => String::new(),
        (Recurrence::Sometimes, _) => {
            "It fails on some runs only. Does it depend on a `HashMap`'s or `HashSet`'s order?"
                .to_owned()
        }
        (Recurrence::WhenRepeated, _) => {
            format!("It passes alone and fails when called twice, so {KEPT_STATE}")
        }
        (Recurrence::After(_), _) => {
            format!("It passes alone and fails after the test before it, so {KEPT_STATE}")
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
            format!("It passes alone, so unless it fails by chance, {KEPT_STATE}")
        }
    }
}
