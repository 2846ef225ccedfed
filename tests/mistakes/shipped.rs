//! The shipped approaches meet the same suite, and each gets the verdict of its role.

use leetcode_bfs::Role;

use super::{program, Failure, Problem, Profile, Progress, Suite, SuiteRun};

/// They are built with overflow checks on, so an overflow on any test is a failure.
pub fn check_all(problem: &Problem, suite: &Suite) {
    let sources: Vec<_> = problem.approaches.iter().map(|it| it.source.to_owned()).collect();
    let program = program(problem, &sources, Profile::OverflowChecks);
    for (i, approach) in problem.approaches.iter().enumerate() {
        let name = format!("{} of {}", approach.name, problem.number);
        program.scratch.write("chosen", i.to_string()).unwrap();
        let run = SuiteRun::new(&program, suite, &Progress::new()).unwrap();
        let failure = run.failure.map(|(_, failure)| failure);
        if approach.role == Role::TooSlow {
            assert!(failure.as_ref().is_some_and(Failure::is_an_overrun), "{name}: {failure:?}");
            continue;
        }
        assert_eq!(failure, None, "{name}");
        assert!(run.times.iter().all(Option::is_some), "{name} is so slow that tests are skipped");
        assert!(!run.needs_a_big_stack || approach.role == Role::DeepStack, "{name} recurses");
        assert!(!approach.source.contains("print") && !approach.source.contains("dbg!"), "{name}");
    }
}
