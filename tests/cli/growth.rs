//! Right answers that are too slow: their growth and their costly lines.
//!
//! The laws of growth are tested on made-up times, beside their code. The attempts here are far from
//! any border between two laws.

use crate::count::ISLANDS_MARKED_LATE;
use crate::judge::judge_on_one_cell;
use crate::shipped::{edited, islands_with, mutant, source};
use crate::user::{Said, User};

/// The first costly line holds `code`, and is shown with its own number.
#[track_caller]
fn assert_first_line_has(said: &Said, attempt: &str, code: &str) {
    let at_heading = said.out.split_once(" goes:\n").or(said.out.split_once(" grows at:\n"));
    let (_, listing) = at_heading.expect(&said.out);
    let (number, line) = (1..).zip(attempt.lines()).find(|(_, line)| line.contains(code)).unwrap();
    let listed: Vec<_> = listing.lines().take(2).collect();
    assert!(listed[0].ends_with(&format!(" mine.rs:{number}")), "{}", said.out);
    assert_eq!(listed[1].trim(), line.trim());
}

#[test]
#[ignore = "slow"]
fn an_exponential_time_out_is_named_and_saves_an_input_that_fails_for_that_reason() {
    // Stands for a test that passes the limit by chance.
    let stall = "if grid.len() == 4 && grid[0].len() == 6 { loop {} }";
    let exponential = mutant(200, "bfs", ISLANDS_MARKED_LATE);
    let user = User::new();
    let stalling = edited(&exponential, "let mut islands", &format!("{stall} let mut islands"));
    let said = user.judge(200, stalling);
    said.has_verdict("Time Limit Exceeded").says("An input that is far over the limit is saved");
    said.shows("\nGrowth: exponential").lacks("trace ");
    user.write("mine.rs", exponential);
    assert_eq!(user.run("judge 200 mine.rs --input mine.failed.txt").status, 1);
}

#[test]
#[ignore = "slow"]
fn a_time_out_on_a_ladder_saves_an_input_that_has_one() {
    let early_return = "-> Vec<Vec<String>> {
        let (begin, end) = (begin_word.clone(), end_word.clone());
        if length::Solution::ladder_length(begin, end, word_list.clone()) == 0 { return vec![]; }";
    let attempt = mutant(126, "path_queue", &[("-> Vec<Vec<String>> {", early_return)]);
    let user = User::new();
    let said = user.judge(126, format!("{attempt} mod length {{ {} }}", source(127, "bfs")));
    said.says("Growth: exponential");
    assert_ne!(user.run("run 126 mine.failed.txt").ok(), "[]\n");
}

#[test]
#[ignore = "slow"]
fn memory_that_is_kept_between_calls_is_called_that() {
    let attempt = islands_with("std::hint::black_box(vec![false; 90_000].leak());\n");
    let said = User::new().judge(200, &attempt);
    said.has_verdict("Memory Limit Exceeded").says("memory is kept from call to call");
    said.says("in this way alone, so judge your fix on all the tests").lacks("Growth");
    assert_first_line_has(&said, &attempt, "leak()");
}

/// The optimiser makes it one instruction.
#[test]
#[ignore = "slow"]
fn a_loop_that_changes_nothing_shows_its_line_on_a_given_input() {
    let attempt = islands_with("\nwhile grid[0][0] == '1' {}\n");
    let said = judge_on_one_cell(&User::new(), &attempt);
    said.has_verdict("Time Limit Exceeded").says("In an unoptimised build");
    said.shows("\nGrowth: endless").says("A loop never ends").lacks("Count:");
    said.shows(" show rust queues-and-sets\n");
    assert_first_line_has(&said, &attempt, "while grid[0][0]");
}

#[test]
#[ignore = "slow"]
fn the_verdict_on_a_given_input_is_about_that_input() {
    let user = User::new();
    user.write("mine.rs", islands_with("while grid.len() == 1 {} return -1;"));
    user.write("row.txt", "10".repeat(50));
    user.run("judge 200 mine.rs --input row.txt")
        .has_verdict("Time Limit Exceeded")
        .lacks("Growth");
}

#[test]
#[ignore = "slow"]
fn a_bare_loop_is_not_blamed_on_another_line() {
    let said = judge_on_one_cell(&User::new(), &islands_with("if grid.len() > 0 {\nloop {}\n}"));
    said.has_verdict("Time Limit Exceeded").says("Growth: endless").lacks(" goes:");
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn a_time_out_is_a_near_miss_only_if_the_large_tests_are_near_too() {
    // It reads the processor's clock, so that it takes 1.2 s on any machine.
    let user = User::new();
    let toil = user.foreign_code(
        "fn clock() -> std::ffi::c_long;",
        "let end = clock() + 1_200_000; while clock() < end {}",
    );
    let near = format!("if grid.len() == 4 && grid[0] == ['1', '1', '1', '1', '0'] {{ {toil} }}");
    let far = format!("{near} while grid.len() == 300 && grid[0].len() == 300 {{}}");
    for (code, is_near) in [(near, true), (far, false)] {
        let said = user.judge(200, islands_with(&code));
        said.has_verdict("Time Limit Exceeded").says("This one takes 1.2 s.");
        assert_eq!(said.out.contains("milder"), is_near, "{}", said.out);
    }
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn the_report_stands_when_sampling_fails_and_its_prints_come_last() {
    // 27 is the timer's signal, and 1 ignores it.
    let user = User::new();
    let deaf = user.foreign_code("fn signal(a: i32, b: usize) -> usize;", "signal(27, 1);");
    let stall = "while grid.len() > 0 { println!(\"again\"); }";
    let said = judge_on_one_cell(&user, &islands_with(&format!("{deaf} {stall}")));
    said.has_verdict("Time Limit Exceeded").lacks(" goes:").lacks("can cost");
    let (explanation, _) = said.out.split_once("It printed:\nagain\n").expect(&said.out);
    assert!(explanation.contains("The usual reasons"), "{}", said.out);
}

/// These depend on measured times, so `.ci/run` runs them alone.
mod timed {
    use super::*;

    /// Twice the courses take 8 times as long. The law's borders are at 3.4 and 16.
    #[test]
    #[ignore = "slow"]
    fn a_cube_is_named_and_is_counted_on_an_input_that_it_can_finish() {
        let cube = "for a in 0..n { for b in 0..n {\nfor c in 0..n { black_box(a + b + c); }\n} }";
        let before_the_search = format!("use std::hint::black_box; {cube} let mut unlocks");
        let attempt = mutant(207, "kahn", &[("let mut unlocks", &before_the_search)]);
        let user = User::new();
        user.write("mine.rs", &attempt);
        user.write("many.txt", "2000\n[]");
        let said = user.run("judge 207 mine.rs --input many.txt");
        said.has_verdict("Time Limit Exceeded").shows("\nGrowth: quadratic or worse");
        said.says("Count: on another input (").says("So the number of pushes is not the trouble");
        assert_first_line_has(&said, &attempt, "for c in 0..n");
    }

    /// Twice the courses take 4 times as long, and a note needs 2.7. The times are near 0.1 s, while
    /// a note needs 0.02 s and a time-out 1 s.
    #[test]
    #[ignore = "slow"]
    fn an_accepted_answer_that_copies_all_pairs_for_each_course_gets_a_note() {
        // Only a few tests have so many pairs, which keeps this one short.
        let copy = "if prerequisites.len() + 1 == n {
            std::hint::black_box(prerequisites.clone());
        } taken += 1;";
        let attempt = mutant(207, "kahn", &[("taken += 1;", copy)]);
        let said = User::new().judge(207, &attempt);
        said.has_verdict("Accepted").says("its time grows faster than its input. Growth:");
        said.lacks("Count:");
        assert_first_line_has(&said, &attempt, "prerequisites.clone()");
    }
}
