//! Right answers that are too slow, and what the judge must make of their times.

use crate::shipped::{islands_with, mutant};
use crate::user::User;

/// Problem, approach, the edits that slow it, its growth, and part of the likely cause.
type Slip =
    (u32, &'static str, &'static [(&'static str, &'static str)], &'static str, &'static str);

const ON_LEAVING: &str = "marked as it leaves the queue";
/// Makes each step costly, so that a verdict does not hang on the machine's speed.
const TOIL: &str = "for i in 0..100_000_u32 { std::hint::black_box(i); }";

#[rustfmt::skip]
const SLIPS: &[Slip] = &[
    (200, "bfs", &[("grid[nr][nc] = '0';", ""), ("pop_front() {", "pop_front() { grid[r][c] = '0';")], "exponential", ON_LEAVING),
    (130, "border_bfs", &[("board[nr][nc] = SAFE;", ""), ("pop_front() {", "pop_front() { board[r][c] = SAFE;")], "exponential", ON_LEAVING),
    (127, "bfs_one_set", &[("words.remove(&word) {", "words.contains(&word) {"), ("if word == end {", "words.remove(&word); if word == end {")], "exponential", ON_LEAVING),
    (127, "bfs", &[("visited.insert(next)", "!visited.contains(next)"), ("pop_front() {", "pop_front() { visited.insert(word);")], "exponential", ON_LEAVING),
    (126, "path_queue", &[], "exponential", "whole paths are queued"),
    (126, "bidirectional_bfs", &[("let mut stack = vec![end];", "let mut stack: Vec<_> = predecessors.keys().copied().collect();")], "exponential", "listed forwards"),
    (200, "bfs", &[("grid[nr][nc] = '0';", "grid[nr][nc] == '0';")], "endless", "warning: unused comparison"),
    (130, "border_bfs_mask", &[("&& !safe[nr][nc]", "")], "endless", "goes round in a loop"),
    (127, "no_visited_set", &[], "endless", "goes round in a loop"),
    (130, "search_each_cell", &[], "quadratic", "a new search starts from every `O`"),
    (130, "search_each_region", &[], "quadratic", "a new search starts from every `O`"),
    (200, "bfs", &[("while let", "let mut seen = Vec::new(); while let"), ("if nr < rows", "if !seen.contains(&(nr, nc)) && nr < rows"), ("queue.push_back", "seen.push((nr, nc)); queue.push_back")], "quadratic", "kept in a `Vec`"),
    (200, "bfs", &[("islands += 1;", "islands += 1; for _ in 0..9 { std::hint::black_box(grid.clone()); }")], "quadratic", "copies the board"),
    (127, "bfs_one_set", &[("if word == end {", "for _ in 0..12 { std::hint::black_box(words.clone()); } if word == end {")], "quadratic", "a pass over the list"),
    (200, "bfs", &[("pop_front() {", "pop_front() { println!(\"{r}\"); TOIL")], "linear", "It prints"),
    (200, "bfs", &[("pop_front() {", "pop_front() { TOIL")], "linear", "each step costs too much"),
    (200, "bfs", &[("let mut islands", "if grid.len() == 300 && grid[0].len() == 300 { loop {} } let mut islands")], "unclear", "None stands out"),
    (200, "bfs", &[("let mut islands", "std::hint::black_box(vec![0_u8; 800 << 20]); let mut islands")], "unclear", "a fixed, huge size"),
];

fn attempt(&(problem, approach, edits, ..): &Slip) -> String {
    mutant(problem, approach, edits).replace("TOIL", TOIL)
}

#[test]
fn every_edit_still_applies_and_compiles() {
    let module = |(i, slip)| format!("mod slip_{i} {{ {} }}\n", attempt(slip));
    let file: Vec<_> = SLIPS.iter().enumerate().map(module).collect();
    assert_eq!(User::new().complaints(&file.concat(), &["--edition=2021", "-Awarnings"]), "");
}

#[test]
#[ignore = "slow"]
fn each_kind_of_slowness_is_named_on_the_first_screen() {
    let user = User::new();
    for slip @ &(problem, _, _, growth, cause) in SLIPS {
        let mut said = user.judge(problem, attempt(slip));
        // A shared machine can change its speed in mid-curve, so each gets a second try.
        if !said.out.contains(&format!("Growth: {growth}")) || said.out.contains("test's shape") {
            said = user.judge(problem, attempt(slip));
        }
        assert!(said.out.lines().next().unwrap().ends_with("Limit Exceeded"), "{}", said.out);
        said.out = said.out.lines().take(24).collect::<Vec<_>>().join("\n");
        said.shows(&format!("\nGrowth: {growth}")).shows("\nLikely cause: ").says(cause);
        if growth == "exponential" && problem == 200 {
            said.says("The waste already shows on this small input");
        }
        if growth == "exponential" {
            let again = user.run(&format!("judge {problem} mine.rs --input mine.failed.txt"));
            assert_eq!(again.status, 1, "{}\n{}", said.out, again.out);
        }
    }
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
    said.has_verdict("Accepted")
        .shows("\nGrowth: quadratic")
        .says("compared with every other word");
}

#[test]
#[ignore = "slow"]
fn prints_come_after_the_explanation() {
    let said =
        User::new().judge(200, islands_with("while grid.len() > 0 { println!(\"again\"); }"));
    said.has_verdict("Time Limit Exceeded")
        .shows("\nGrowth: endless")
        .shows("It printed:\nagain\n");
    assert!(said.out.find("Likely cause:") < said.out.find("It printed:"));
}
