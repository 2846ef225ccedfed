//! Every problem's tests keep to the constraints in its statement, and reach them.

use std::collections::HashSet;

use pretty_assertions::assert_eq;

use super::{GroupKind, Suite, DEFAULT_SEED};
use crate::case::Puzzle;
use crate::families::{board, puzzle};
use crate::output::text::commas;
use crate::problems::{self, Problem};
use crate::value::Case;
use crate::value::Value;

/// The statement is written apart from the limits that the generators are given.
#[track_caller]
fn assert_states(problem: &Problem, words: &str) {
    let constraints = &problem.statement.constraints;
    assert!(constraints.contains(words), "`{words}` is not in:\n{constraints}");
}

#[test]
fn every_case_is_within_the_constraints_and_some_are_at_them() {
    for problem in problems::all() {
        if problem.examples()[0].len() == 1 {
            check_boards(&problem, &Suite::generate(&problem, DEFAULT_SEED));
            continue;
        }
        for seed in [DEFAULT_SEED, 0, u64::MAX] {
            check_puzzles(&problem, &Suite::generate(&problem, seed));
        }
    }
}

fn check_boards(problem: &Problem, suite: &Suite) {
    let side = board(&suite.tests[suite.large().start].case).size().0;
    assert_states(problem, &format!("1 to {side} rows, and 1 to {side} columns"));
    let mut cells = HashSet::new();
    for (i, test) in suite.tests.iter().enumerate() {
        let board = board(&test.case);
        let group = suite.group_of(i);
        let (rows, cols) = board.size();
        assert!((1..=side).contains(&rows) && (1..=side).contains(&cols), "{}", group.name);
        assert!(board.0.iter().all(|row| row.len() == cols), "{}", group.name);
        assert!(group.kind != GroupKind::Large || rows == side, "{}", group.name);
        cells.extend(board.0.concat().chars());
    }
    for cell in cells {
        assert_states(problem, &format!("`{cell}`"));
    }
}

fn check_puzzles(problem: &Problem, suite: &Suite) {
    let mut most_words = 0;
    let mut most_letters = 0;
    let mut biggest_answer = 0;
    for (i, test) in suite.tests.iter().enumerate() {
        let Puzzle { begin, end, words } = &puzzle(&test.case);
        let name = &suite.group_of(i).name;
        let is_word = |word: &String| {
            word.len() == begin.len() && word.bytes().all(|b| b.is_ascii_lowercase())
        };
        assert!(begin != end && !words.is_empty(), "{name}");
        assert!(words.iter().chain([end]).all(is_word), "{name}");
        assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len(), "{name}");
        most_words = most_words.max(words.len());
        most_letters = most_letters.max(begin.len());
        biggest_answer = biggest_answer.max(match &test.expected {
            Value::List(ladders) => ladders.iter().map(|ladder| ladder.items().len()).sum(),
            answer => answer.to_string().parse().unwrap(),
        });
    }
    assert_states(problem, &format!("1 to {} words", commas(most_words)));
    assert_states(problem, &format!("from 1 to {most_letters},"));
    if let Value::List(_) = suite.tests[0].expected {
        assert_states(
            problem,
            &format!("at most {} words", commas(biggest_answer.next_multiple_of(1000))),
        );
    } else {
        assert_eq!(biggest_answer, most_words + 1, "no ladder passes through every word");
    }
}

#[test]
fn a_seed_repeats_its_tests_and_another_does_not() {
    let problem = problems::find("126").unwrap();
    let cases = |seed| -> Vec<Case> {
        Suite::generate(&problem, seed).tests.into_iter().map(|test| test.case).collect()
    };
    let first = cases(7);
    assert!(first == cases(7) && first != cases(8));
}
