//! A failing test, and what is known of why.

use std::time::Duration;

use super::growth;
use crate::judge::failure::{Failed, Recurrence};
use crate::judge::growth::Diagnosis;
use crate::judge::run::{Failure, JUDGING, MEMORY_LIMIT_MIB, WALL_LIMIT};
use crate::output::terminal::Colour;
use crate::output::text::{commas, excerpt, time, wrap};
use crate::problems::Problem;

pub fn paragraphs(problem: &Problem, file: &str, failed: &Failed) -> Vec<String> {
    let Failed { index, group, original, case, failure, .. } = failed;
    let mut summary = format!("{}\n{}", Colour::Red.paint(verdict_of(failure)), cause(failed));
    let (number, name, shape) = (commas(index + 1), &group.name, &group.shape);
    let mut story = format!("{file} fails test {number}, `{name}`. It is {shape}.");
    if original != case {
        story += &match (problem.family.describe(original), problem.family.describe(case)) {
            (before, after) if before == after => " It is simplified here.".to_owned(),
            (before, after) => format!(" It is shrunk here from {before} to {after}."),
        };
    }
    if failed.out_of_tries {
        story += " Shrinking used up its tries, so a smaller input may fail too.";
    }
    summary += &(wrap(&story) + &recurrence(failed));

    let mut paragraphs = vec![summary];
    if let Some(diagnosis) = &failed.diagnosis {
        paragraphs.extend(growth::of_failure(problem, failed, diagnosis));
    } else {
        let actual = if let Failure::Wrong(actual) = failure { Some(actual) } else { None };
        let comparison = problem.family.compare(case, &(problem.expected)(case), actual);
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

pub fn is_blank(failed: &Failed) -> bool {
    matches!(&failed.failure, Failure::Panic { message, .. } if message == "not yet implemented")
}

fn cause(failed: &Failed) -> String {
    let explodes = failed.diagnosis.as_ref().is_some_and(Diagnosis::is_exponential);
    wrap(&match &failed.failure {
        Failure::Wrong(_) => String::new(),
        Failure::OutOfTime => out_of_time(failed.near_miss, explodes),
        Failure::Asleep => format!(
            "It was asleep, not computing, until the wall limit of {} s. Look for a `sleep`, a \
            lock that is taken twice, or a `recv` or `join` that nothing answers.",
            WALL_LIMIT.as_secs()
        ),
        Failure::OutOfMemory => format!("A solution may hold {MEMORY_LIMIT_MIB} MiB."),
        Failure::Panic { place, message, .. } => {
            let place = match failed.user_place.as_ref().unwrap_or(place) {
                place if place.is_empty() => "under its own panic hook".to_owned(),
                place => format!("at {place}"),
            };
            let advice =
                if is_blank(failed) { "Replace the `todo!()` with your solution." } else { "" };
            format!("Panicked {place}: {}\n{advice}", excerpt(message, 5).trim_end())
        }
        Failure::StackOverflow => format!(
            "Stack overflow: {} MiB was not enough. Does the recursion always end?",
            JUDGING.stack_mib
        ),
        Failure::Exit(code) => {
            format!("The program called `exit`, with status {code}, instead of returning.")
        }
        Failure::Crash(name) => format!("The program crashed ({name})."),
    })
}

fn out_of_time(taken: Option<Duration>, explodes: bool) -> String {
    let limit = format!("A test may take {} s of processor time.", JUDGING.limit_millis / 1000);
    let near_miss =
        if explodes { "" } else { ": a near miss, and LeetCode's own tests may be milder" };
    match taken.map(time) {
        Some(taken) => format!("{limit} This one takes {taken}{near_miss}."),
        None => limit,
    }
}

fn recurrence(failed: &Failed) -> String {
    let when = match &failed.recurrence {
        Recurrence::Always => return String::new(),
        Recurrence::Sometimes => {
            return wrap(
                "It fails on some runs only. Does it depend on a `HashMap`'s or `HashSet`'s order?",
            );
        }
        Recurrence::WhenRepeated => " and fails when called twice, so",
        Recurrence::After(_) => " and fails after the test before it, so",
        Recurrence::Never if failed.is_a_lone_time_out() => {
            ", so either it is close to the limit, or"
        }
        Recurrence::Never => ", so unless it fails by chance,",
    };
    wrap(&format!(
        "It passes alone{when} state is kept between calls. Look for a `static` or a \
        `thread_local!` that is not reset."
    ))
}

/// No real attempt could sit between the limit and the judge's patience with a safe margin.
#[test]
fn a_near_miss_is_given_its_time_unless_it_is_exponential() {
    let taken = Some(Duration::from_millis(1400));
    assert!(out_of_time(taken, false).contains("takes 1.4 s: a near miss, and LeetCode's own"));
    assert!(out_of_time(taken, true).ends_with("takes 1.4 s."));
    assert!(out_of_time(None, false).ends_with("1 s of processor time."));
}
