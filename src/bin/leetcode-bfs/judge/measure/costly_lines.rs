//! Finds the lines of an attempt at which its time or its memory goes.
//!
//! The driver takes backtraces, at steps of time or of memory. Each counts for its innermost line
//! in the user's file, so what std does counts for the line that asked for it.

use std::collections::HashMap;
use std::time::Duration;

use super::curve::Curve;
use crate::judge::attempt::{check, Attempt, Checked, Origin};
use crate::judge::compile::Profile;
use crate::judge::run::{Failure, Mode, Outcome, Program};
use crate::judge::suite::Test;

/// A backtrace can name the wrong line, so lines are shown only where sampling has been tried.
const CAN_SAMPLE: bool =
    cfg!(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")));
/// Sampling stops after this much processor time.
const TIME_FOR_SAMPLING: Duration = Duration::from_millis(1200);
/// This many samples give a share to within about a tenth.
const ENOUGH_SAMPLES: usize = 80;
/// A call that is only just noticeable must be made this often to give enough samples.
const CALLS: usize = 20;
/// Under deep recursion a sample takes long. With fewer than this, the lines would be a guess.
const FEWEST_SAMPLES: usize = 8;
const MOST_LINES: usize = 3;
const LEAST_PERCENT: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Resource {
    Time,
    Memory,
}

pub struct CostlyLines {
    pub resource: Resource,
    /// The costliest comes first.
    pub lines: Vec<CostlyLine>,
    /// The line that calls the first of them. It says more when that is in a small helper.
    pub caller: Option<CostlyLine>,
    /// The size of the input that was sampled, unless it is the report's test.
    pub other_input: Option<String>,
}

#[derive(Debug, PartialEq)]
pub struct CostlyLine {
    pub number: usize,
    pub percent: usize,
}

impl CostlyLines {
    /// Samples the attempt on a size of the `curve` that was slow, or else on `test`.
    pub fn of_time(attempt: Attempt, curve: Option<&Curve>, test: &Test) -> Checked<Option<Self>> {
        if !CAN_SAMPLE {
            return Ok(None);
        }
        // The optimiser merges lines and moves them about, and a sample would blame the wrong one.
        let program = attempt.compiler.build(attempt.source.clone(), Profile::Unoptimised)?;
        let smaller = curve.and_then(Curve::slow_test);
        let tests = match smaller {
            Some(finished) => vec![finished; CALLS],
            None => vec![test],
        };
        let other_input = smaller.map(|test| attempt.problem.domain.describe(&test.case));
        let sampled = Self::sample(attempt, &program, Resource::Time, &tests)?;
        Ok(sampled.map(|lines| Self { other_input, ..lines }))
    }

    /// An allocation is a call, whose line is known even in the optimised build.
    pub fn of_memory(attempt: Attempt, tests: &[&Test]) -> Checked<Option<Self>> {
        if !CAN_SAMPLE {
            return Ok(None);
        }
        Self::sample(attempt, attempt.program, Resource::Memory, tests)
    }

    fn sample(
        attempt: Attempt,
        program: &Program,
        resource: Resource,
        tests: &[&Test],
    ) -> Checked<Option<Self>> {
        let mode = if resource == Resource::Time { Mode::SampleTime } else { Mode::SampleMemory };
        let mut go_on = |outcome: &Outcome| {
            outcome.samples.len() < ENOUGH_SAMPLES && outcome.time_spent() < TIME_FOR_SAMPLING
        };
        let mut outcome = program.run_while(mode, TIME_FOR_SAMPLING, tests, &mut go_on)?;
        // Sampling itself may cause a crash, and so may the bigger frames of an unoptimised build.
        if outcome.failure.as_ref().is_some_and(Failure::ends_the_process) {
            outcome.failure = None;
        }
        let backtraces = check(outcome, tests, Origin::Inspection)?.samples;
        if ends_at_one_instruction(program, &backtraces) {
            return Ok(None);
        }

        let mut samples: Vec<Sample> = Vec::new();
        for backtrace in backtraces {
            samples.push(program.places_in(&backtrace).map(|place| place.line).collect());
        }
        // A sample without any line was taken between two calls.
        samples.retain(|sample| !sample.is_empty());
        // A line such as `}` only frees what some other line has made.
        let has_code = |number| attempt.source.line(number).contains(char::is_alphanumeric);
        Ok(Self::from_samples(resource, &samples, has_code))
    }

    fn from_samples(
        resource: Resource,
        samples: &[Sample],
        has_code: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        if samples.len() < FEWEST_SAMPLES {
            return None;
        }
        let share =
            |number, count: usize| CostlyLine { number, percent: 100 * count / samples.len() };

        let mut lines = Vec::new();
        for (number, count) in most_common(samples.iter().map(|sample| sample[0])) {
            let line = share(number, count);
            if has_code(number) && line.percent >= LEAST_PERCENT && lines.len() < MOST_LINES {
                lines.push(line);
            }
        }

        let costliest = lines.first()?.number;
        let at_costliest = samples.iter().filter(|sample| sample[0] == costliest);
        let caller_in = |sample: &Sample| sample.iter().copied().find(|&line| line != costliest);
        let callers = most_common(at_costliest.filter_map(caller_in));
        let mut caller = None;
        // One of several like calls is no more to blame than the others.
        let calls: usize = callers.iter().map(|&(_, count)| count).sum();
        if let Some(&(number, _)) = callers.first().filter(|(_, count)| count * 4 >= calls * 3) {
            // In a recursion, the costly lines call one another.
            if has_code(number) && lines.iter().all(|line| line.number != number) {
                let within = samples.iter().filter(|sample| sample.contains(&number));
                caller = Some(share(number, within.count()));
                lines.truncate(MOST_LINES - 1);
            }
        }
        Some(Self { resource, lines, caller, other_input: None })
    }
}

/// A backtrace names the line of the instruction before the one that was interrupted. That hardly
/// moves a share, but a bare `loop {}` is one instruction, and all of it would go to another line.
fn ends_at_one_instruction(program: &Program, backtraces: &[String]) -> bool {
    let Some(last) = backtraces.last() else { return false };
    let below_the_sampler = last.rsplit("::sampler::").next().unwrap_or_default();
    let innermost = below_the_sampler.lines().find(|line| line.trim_start().starts_with("at "));
    let is_in_own_code = innermost.is_some_and(|place| place.contains(&program.copy));
    is_in_own_code && backtraces.iter().rev().take(FEWEST_SAMPLES).all(|other| other == last)
}

/// The user's lines in one backtrace, from the innermost outwards.
type Sample = Vec<usize>;

/// Each number with its count, the most common first.
pub fn most_common(numbers: impl Iterator<Item = usize>) -> Vec<(usize, usize)> {
    let mut counts = HashMap::new();
    for number in numbers {
        *counts.entry(number).or_insert(0) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable();
    counts.sort_by_cached_key(|&(_, count)| usize::MAX - count);
    counts
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    const BRACE: usize = 99;

    /// `counts` has each sample, and how often it was taken.
    fn costly(counts: &[(&[usize], usize)]) -> Option<CostlyLines> {
        let mut samples = Vec::new();
        for &(lines, count) in counts {
            samples.extend(vec![lines.to_vec(); count]);
        }
        CostlyLines::from_samples(Resource::Time, &samples, |number| number != BRACE)
    }

    fn line(number: usize, percent: usize) -> CostlyLine {
        CostlyLine { number, percent }
    }

    #[test]
    fn a_brace_and_a_small_share_are_left_out() {
        let found = costly(&[(&[BRACE], 50), (&[7], 45), (&[8], 5)]).unwrap();
        assert_eq!((found.lines, found.caller), (vec![line(7, 45)], None));
    }

    #[test]
    fn a_helpers_caller_is_the_last_of_three_lines() {
        let found = costly(&[(&[30, 5], 40), (&[31, 5], 30), (&[32, 5], 20), (&[4], 10)]).unwrap();
        assert_eq!(found.lines, [line(30, 40), line(31, 30)]);
        assert_eq!(found.caller, Some(line(5, 90)));
    }

    #[test]
    fn a_callers_share_includes_all_that_it_calls() {
        let found = costly(&[(&[8, 22], 60), (&[BRACE, 8, 22], 40)]).unwrap();
        assert_eq!((found.lines, found.caller), (vec![line(8, 60)], Some(line(22, 100))));
    }

    #[test]
    fn one_of_several_callers_is_not_named() {
        assert_eq!(costly(&[(&[8, 22], 50), (&[8, 23], 30), (&[8, 24], 20)]).unwrap().caller, None);
    }

    #[test]
    fn a_few_samples_show_nothing() {
        assert!(costly(&[(&[7], 3)]).is_none());
    }
}
