//! Right answers that are too slow, and what the judge must make of their times.

use crate::shipped::{islands_with, mutant, source};
use crate::user::{Said, User};

/// Problem, approach, the edits that slow it, its growth, and what the report must show.
type Slip = (u32, &'static str, &'static [(&'static str, &'static str)], &'static str, Shown);

enum Shown {
    /// Part of the likely cause, and no line.
    Cause(&'static str),
    /// Part of one of the costly lines.
    Line(&'static str),
    /// Whichever lines of its own loop the search spends most in.
    OwnLoop,
}
use Shown::{Cause, Line, OwnLoop};

const ON_LEAVING: Shown = Cause("marked as it leaves the queue");
/// Makes each step costly, so that a verdict does not hang on the machine's speed.
const TOIL: &str = "for i in 0..100_000_u32 { std::hint::black_box(i); }";

/// A `\n` puts the slip on a line of its own.
#[rustfmt::skip]
const SLIPS: &[Slip] = &[
    (200, "bfs", &[("grid[nr][nc] = '0';", ""), ("pop_front() {", "pop_front() { grid[r][c] = '0';")], "exponential", ON_LEAVING),
    (130, "border_bfs", &[("board[nr][nc] = SAFE;", ""), ("pop_front() {", "pop_front() { board[r][c] = SAFE;")], "exponential", ON_LEAVING),
    (127, "bfs_one_set", &[("words.remove(&word) {", "words.contains(&word) {"), ("if word == end {", "words.remove(&word); if word == end {")], "exponential", ON_LEAVING),
    (127, "bfs", &[("visited.insert(next)", "!visited.contains(next)"), ("pop_front() {", "pop_front() { visited.insert(word);")], "exponential", ON_LEAVING),
    (126, "path_queue", &[], "exponential", Cause("whole paths are queued")),
    (126, "bidirectional_bfs", &[("let mut stack = vec![end];", "let mut stack: Vec<_> = predecessors.keys().copied().collect();")], "exponential", Cause("listed forwards")),
    (200, "bfs", &[("grid[nr][nc] = '0';", "grid[nr][nc] == '0';")], "endless", OwnLoop),
    (130, "border_bfs_mask", &[("&& !safe[nr][nc]", "")], "endless", OwnLoop),
    (127, "no_visited_set", &[], "endless", OwnLoop),
    (130, "search_each_cell", &[], "quadratic", OwnLoop),
    (130, "search_each_region", &[], "quadratic", OwnLoop),
    (200, "bfs", &[("while let", "let mut seen = Vec::new(); while let"), ("if nr < rows", "if\n!seen.contains(&(nr, nc))\n&& nr < rows"), ("queue.push_back", "seen.push((nr, nc)); queue.push_back")], "quadratic", Line("seen.contains")),
    (200, "bfs", &[("islands += 1;", "islands += 1;\nfor _ in 0..9 { std::hint::black_box(grid.clone()); }\n")], "quadratic", Line("grid.clone()")),
    (127, "bfs_one_set", &[("if word == end {", "\nfor _ in 0..12 { std::hint::black_box(words.clone()); }\nif word == end {")], "quadratic", Line("words.clone()")),
    (127, "bfs_one_set", &[("if word == end {", "for a in &words {\nfor b in &words { std::hint::black_box(a == b); }\n} if word == end {")], "cubic", Line("for b in &words")),
    (200, "bfs", &[("pop_front() {", "pop_front() {\nTOIL\n")], "linear", Line("0..100_000")),
    (200, "bfs", &[("let mut islands", "if grid.len() == 300 && grid[0].len() == 300 {\nloop { std::hint::black_box(0); }\n} let mut islands")], "unclear", Line("loop {")),
    (200, "bfs", &[("let mut islands", "\nstd::hint::black_box(vec![0_u8; 800 << 20]);\nlet mut islands")], "unclear", Line("800 << 20")),
    (200, "recursive_dfs", &[("grid[r][c] = '0';", "grid[r][c] = '0';\nlet _copy = std::hint::black_box(grid.to_vec());\n")], "quadratic", Line("grid.to_vec()")),
];

fn attempt(&(problem, approach, edits, ..): &Slip) -> String {
    mutant(problem, approach, edits).replace("TOIL", TOIL)
}

/// The texts of the costly lines in a report, each checked against its place in `attempt`.
fn costly_lines(report: &str, attempt: &str) -> Vec<String> {
    let Some((_, listing)) = report.split_once(" goes:\n") else { return Vec::new() };
    let listing: Vec<_> = listing.lines().take_while(|line| line.starts_with(' ')).collect();
    let mut texts = Vec::new();
    for pair in listing.chunks(2) {
        let (_, number) = pair[0].split(',').next().unwrap().split_once("mine.rs:").unwrap();
        let line = attempt.lines().nth(number.parse::<usize>().unwrap() - 1).unwrap().trim();
        assert!(line.starts_with(pair[1].trim().trim_end_matches('…')) && line != "}", "{report}");
        texts.push(line.to_owned());
    }
    assert!((1..=3).contains(&texts.len()), "{report}");
    texts
}

#[track_caller]
fn assert_first_line_has(said: &Said, attempt: &str, code: &str) {
    let lines = costly_lines(&said.out, attempt);
    assert!(lines.first().is_some_and(|line| line.contains(code)), "{}", said.out);
}

#[test]
fn every_edit_still_applies_and_compiles() {
    let module = |(i, slip)| format!("mod slip_{i} {{ {} }}\n", attempt(slip));
    let file: Vec<_> = SLIPS.iter().enumerate().map(module).collect();
    assert_eq!(User::new().complaints(&file.concat(), &["--edition=2021", "-Awarnings"]), "");
}

#[test]
#[ignore = "slow"]
fn a_time_out_on_a_ladder_saves_an_input_that_has_one() {
    let user = User::new();
    user.judge(126, source(126, "path_queue")).says("It is one ladder");
    assert_ne!(user.run("run 126 mine.failed.txt").ok(), "[]\n");
}

#[test]
#[ignore = "slow"]
fn memory_that_is_kept_between_calls_is_called_that() {
    let attempt = islands_with("std::hint::black_box(vec![false; 90_000].leak());\n");
    let said = User::new().judge(200, &attempt);
    said.has_verdict("Memory Limit Exceeded").says("memory is kept from call to call");
    said.says("passes alone, so judge your fix on all the tests").lacks("Growth");
    assert_first_line_has(&said, &attempt, "leak()");
}

/// It compiles to one instruction.
#[test]
#[ignore = "slow"]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_loop_that_changes_nothing_shows_its_line_on_a_given_input() {
    let user = User::new();
    let attempt = islands_with("\nwhile grid[0][0] == '1' {}\n");
    user.write("mine.rs", &attempt);
    user.write("one.txt", "1");
    let said = user.run("judge 200 mine.rs --input one.txt");
    assert_first_line_has(said.has_verdict("Time Limit Exceeded"), &attempt, "while grid[0][0]");
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn the_report_stands_when_sampling_fails() {
    // 27 is the timer's signal, and 1 ignores it.
    let user = User::new();
    let deaf = user.foreign_code("fn signal(a: i32, b: usize) -> usize;", "signal(27, 1);");
    let stall = "while grid.len() == 300 && grid[0].len() == 300 {}";
    let said = user.judge(200, islands_with(&format!("{deaf} {stall}")));
    said.has_verdict("Time Limit Exceeded").lacks(" goes:").says("for copying").says("`remove(0)`");
}

#[test]
#[ignore = "slow"]
fn prints_come_after_the_explanation() {
    let said =
        User::new().judge(200, islands_with("while grid.len() > 0 { println!(\"again\"); }"));
    said.has_verdict("Time Limit Exceeded")
        .shows("\nGrowth: endless")
        .shows("It printed:\nagain\n")
        .lacks("can cost");
    assert!(said.out.find("Likely cause:") < said.out.find("It printed:"));
}

/// These depend on measured times, so `.ci/run` runs them alone.
mod timed {
    use super::*;

    #[test]
    #[ignore = "slow"]
    fn each_kind_of_slowness_is_named_on_the_first_screen() {
        let user = User::new();
        for slip @ (problem, _, _, growth, shown) in SLIPS {
            let attempt = attempt(slip);
            let mut said = user.judge(*problem, &attempt);
            // A shared machine can change its speed in mid-curve, so each gets a second try.
            if !said.out.contains(&format!("Growth: {growth}")) || said.out.contains("test's shape")
            {
                said = user.judge(*problem, &attempt);
            }
            assert!(said.out.lines().next().unwrap().ends_with("Limit Exceeded"), "{}", said.out);
            said.lacks("trace ");
            said.out = said.out.lines().take(24).collect::<Vec<_>>().join("\n");
            said.shows(&format!("\nGrowth: {growth}"));
            let has_a_table = !["endless", "unclear"].contains(growth);
            assert_eq!(said.out.contains("interview answer"), has_a_table, "{}", said.out);
            match shown {
                Cause(cause) => {
                    said.shows("\nLikely cause: ").says(cause).lacks(" goes:");
                    let again =
                        user.run(&format!("judge {problem} mine.rs --input mine.failed.txt"));
                    assert_eq!(again.status, 1, "{}\n{}", said.out, again.out);
                }
                Line(code) => assert_first_line_has(&said, &attempt, code),
                OwnLoop => {
                    assert!(!costly_lines(&said.out, &attempt).is_empty(), "{}", said.out);
                    let is_endless = *growth == "endless";
                    said.says(if is_endless {
                        "goes round in a loop"
                    } else {
                        "run again and again"
                    });
                }
            }
        }
    }

    #[test]
    #[ignore = "slow"]
    fn an_accepted_answer_that_compares_all_pairs_gets_a_note() {
        let all_pairs = "impl Solution {
        pub fn ladder_length(begin: String, end: String, mut list: Vec<String>) -> i32 {
            let mut queue = std::collections::VecDeque::from([(begin, 1)]);
            while let Some((word, length)) = queue.pop_front() {
                if word == end { return length; }
                list.retain(|next| {
                    let apart = word.bytes().zip(next.bytes()).filter(|(a, b)| a != b).count();
                    if apart == 1 { queue.push_back((next.clone(), length + 1)); }
                    apart != 1
                });
            }
            0
        }
    }";
        let said = User::new().judge(127, all_pairs);
        said.has_verdict("Accepted").shows("\nGrowth: quadratic");
        assert_first_line_has(&said, all_pairs, "let apart");
    }

    #[test]
    #[ignore = "slow"]
    fn an_exponential_time_out_saves_an_input_that_fails_for_that_reason() {
        // Stands for a test that passes the limit by chance.
        let stall = "if grid.len() == 4 && grid[0].len() == 6 { loop {} } let mut islands";
        let exponential = attempt(&SLIPS[0]);
        let user = User::new();
        let said = user.judge(200, exponential.replace("let mut islands", stall));
        said.has_verdict("Time Limit Exceeded").says("An input that fails by far is saved");
        user.write("mine.rs", exponential);
        assert_eq!(user.run("judge 200 mine.rs --input mine.failed.txt").status, 1);
    }
}
