//! Right answers that are too slow, and what the judge must make of their times.

use crate::judge::judge_on_one_cell;
use crate::shipped::{islands_with, mutant, source, Shipped};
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

/// Any growth will do. The judge's arithmetic has tests of its own, on made-up times.
const ANY: &str = "";
const ON_LEAVING: Shown = Cause("marked as it leaves the queue");
/// Makes each step costly, so that a verdict does not hang on the machine's speed. Each product
/// waits for the last, which makes the time steadier on a shared core than that of an empty loop.
const TOIL: &str = "std::hint::black_box((0..30_000).fold(r, |x, i| x.wrapping_mul(x) ^ i));";

/// No noise can make an explosion look like a power.
#[rustfmt::skip]
const EXPONENTIAL: &[Slip] = &[
    (200, "bfs", &[("grid[nr][nc] = '0';", ""), ("pop_front() {", "pop_front() { grid[r][c] = '0';")], "exponential", ON_LEAVING),
    (130, "border_bfs", &[("board[nr][nc] = SAFE;", ""), ("pop_front() {", "pop_front() { board[r][c] = SAFE;")], "exponential", ON_LEAVING),
    (127, "bfs_one_set", &[("words.remove(&word) {", "words.contains(&word) {"), ("if word == end {", "words.remove(&word); if word == end {")], "exponential", ON_LEAVING),
    (127, "bfs", &[("visited.insert(next)", "!visited.contains(next)"), ("pop_front() {", "pop_front() { visited.insert(word);")], "exponential", ON_LEAVING),
    (126, "path_queue", &[], "exponential", Cause("whole paths are queued")),
    (126, "bidirectional_bfs", &[("let mut stack = vec![end];", "let mut stack: Vec<_> = predecessors.keys().copied().collect();")], "exponential", Cause("listed forwards")),
];

/// These fail on a tiny input, so no measured time decides what they are called.
#[rustfmt::skip]
const ENDLESS: &[Slip] = &[
    (200, "bfs", &[("grid[nr][nc] = '0';", "grid[nr][nc] == '0';")], "endless", OwnLoop),
    (130, "border_bfs_mask", &[("&& !safe[nr][nc]", "")], "endless", OwnLoop),
    (127, "no_visited_set", &[], "endless", OwnLoop),
];

/// These are here for their lines. A `\n` puts the slip on a line of its own.
#[rustfmt::skip]
const COSTLY_LINES: &[Slip] = &[
    (130, "search_each_region", &[], ANY, OwnLoop),
    (200, "bfs", &[("while let", "let mut seen = Vec::new(); while let"), ("if nr < rows", "if\n!seen.contains(&(nr, nc))\n&& nr < rows"), ("queue.push_back", "seen.push((nr, nc)); queue.push_back")], ANY, Line("seen.contains")),
    (200, "bfs", &[("islands += 1;", "islands += 1;\nfor _ in 0..9 { std::hint::black_box(grid.clone()); }\n")], ANY, Line("grid.clone()")),
    (127, "bfs_one_set", &[("if word == end {", "\nfor _ in 0..12 { std::hint::black_box(words.clone()); }\nif word == end {")], ANY, Line("words.clone()")),
    (127, "bfs_one_set", &[("if word == end {", "for a in &words {\nfor b in &words { std::hint::black_box(a == b); }\n} if word == end {")], ANY, Line("for b in &words")),
    (200, "bfs", &[("let mut islands", "if grid.len() == 300 && grid[0].len() == 300 {\nloop { std::hint::black_box(0); }\n} let mut islands")], "unclear", Line("loop {")),
    (200, "bfs", &[("let mut islands", "\nstd::hint::black_box(vec![0_u8; 800 << 20]);\nlet mut islands")], "unclear", Line("800 << 20")),
];

/// The judge names these by the power of their times.
#[rustfmt::skip]
const POWERS: &[Slip] = &[
    (130, "search_each_cell", &[], "quadratic or worse", OwnLoop),
    (200, "bfs", &[("pop_front() {", "pop_front() {\nTOIL\n")], "linear", Line("0..30_000")),
    (200, "recursive_dfs", &[("grid[r][c] = '0';", "grid[r][c] = '0';\nlet _copy = std::hint::black_box(grid.to_vec());\n")], "quadratic or worse", Line("grid.to_vec()")),
];

fn slips() -> impl Iterator<Item = &'static Slip> {
    [EXPONENTIAL, ENDLESS, COSTLY_LINES, POWERS].into_iter().flatten()
}

/// Whether a test here judges this approach as it stands, so that no other need do so.
pub fn is_judged_for_growth(approach: &Shipped) -> bool {
    let is_it = |&(problem, name, edits, ..): &Slip| {
        problem == approach.problem && name == approach.name && edits.is_empty()
    };
    approach.is_too_slow() && slips().any(is_it)
}

fn attempt(&(problem, approach, edits, ..): &Slip) -> String {
    mutant(problem, approach, edits).replace("TOIL", TOIL)
}

/// The texts of the costly lines in a report, each checked against its place in `attempt`.
fn costly_lines(report: &str, attempt: &str) -> Vec<String> {
    let Some((_, listing)) = report.split_once(" goes:\n") else { return Vec::new() };
    let is_listed = |line: &&str| line.starts_with(' ') && !line.starts_with("  See ");
    let listing: Vec<_> = listing.lines().take_while(is_listed).collect();
    let mut texts = Vec::new();
    for pair in listing.chunks(2) {
        let (_, number) = pair[0].split(',').next().unwrap().split_once("mine.rs:").unwrap();
        let line = attempt.lines().nth(number.parse::<usize>().unwrap() - 1).unwrap().trim();
        let shown = pair[1].trim();
        // A mutant has most of its code on one line, which is too long to show.
        let is_shown =
            if line.len() > 200 { line.starts_with(&shown[..200]) } else { line == shown };
        assert!(is_shown && line != "}", "{report}");
        texts.push(line.to_owned());
    }
    assert!((1..=3).contains(&texts.len()), "{report}");
    assert!(report.contains("\n  See problems/rust.md#queues-and-sets\n"), "{report}");
    texts
}

#[track_caller]
fn assert_first_line_has(said: &Said, attempt: &str, code: &str) {
    let lines = costly_lines(&said.out, attempt);
    assert!(lines.first().is_some_and(|line| line.contains(code)), "{}", said.out);
}

/// A shared machine can change its speed in mid-curve, so an attempt gets up to three tries.
fn judge_for_growth(user: &User, problem: u32, attempt: &str, growth: &str) -> Said {
    for _ in 0..2 {
        let said = user.judge(problem, attempt);
        if said.out.contains(&format!("Growth: {growth}")) {
            return said;
        }
    }
    user.judge(problem, attempt)
}

/// Judges a slip, and returns the first screen of its report.
fn check(user: &User, slip @ (problem, _, _, growth, shown): &Slip) -> Said {
    let attempt = attempt(slip);
    let mut said = judge_for_growth(user, *problem, &attempt, growth);
    let limit = if said.out.starts_with("Memory") { "Memory" } else { "Time" };
    said.has_verdict(&format!("{limit} Limit Exceeded")).lacks("trace ");
    let whole = said.out.clone();
    said.out = whole.lines().take(24).collect::<Vec<_>>().join("\n") + "\n";
    said.shows(&format!("\nGrowth: {growth}"));
    let has_a_table = !["Growth: endless", "Growth: unclear"].iter().any(|it| whole.contains(it));
    assert_eq!(said.out.contains("interview answer"), has_a_table, "{whole}");
    match shown {
        Cause(cause) => {
            said.shows("\nLikely cause: ").says(cause).lacks(" goes:");
        }
        Line(code) => assert_first_line_has(&said, &attempt, code),
        OwnLoop => {
            assert!(!costly_lines(&said.out, &attempt).is_empty(), "{whole}");
            let is_endless = *growth == "endless";
            said.says(if is_endless { "stuck in a loop" } else { "run again and again" });
        }
    }
    said
}

#[test]
fn every_edit_still_applies_and_compiles() {
    let module = |(i, slip)| format!("mod slip_{i} {{ {} }}\n", attempt(slip));
    let file: Vec<_> = slips().enumerate().map(module).collect();
    assert_eq!(User::new().complaints(&file.concat(), &["--edition=2021", "-Awarnings"]), "");
}

#[test]
#[ignore = "slow"]
fn an_exponential_search_is_named_and_its_saved_input_fails_again() {
    let user = User::new();
    for slip @ (problem, ..) in EXPONENTIAL {
        let said = check(&user, slip);
        let again = user.run(&format!("judge {problem} mine.rs --input mine.failed.txt"));
        assert_eq!(again.status, 1, "{}\n{}", said.out, again.out);
    }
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
fn an_endless_search_is_named() {
    for slip in ENDLESS {
        check(&User::new(), slip);
    }
}

#[test]
#[ignore = "slow"]
fn the_costly_line_comes_first() {
    for slip in COSTLY_LINES {
        check(&User::new(), slip);
    }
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
    assert_first_line_has(&said, &attempt, "while grid[0][0]");
}

#[test]
#[ignore = "slow"]
fn the_verdict_on_a_given_input_is_about_that_input() {
    let user = User::new();
    user.write("mine.rs", islands_with("while grid.len() == 1 {} return -1;"));
    user.write("row.txt", "10".repeat(50));
    user.run("judge 200 mine.rs --input row.txt").has_verdict("Time Limit Exceeded");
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
fn the_report_stands_when_sampling_fails() {
    // 27 is the timer's signal, and 1 ignores it.
    let user = User::new();
    let deaf = user.foreign_code("fn signal(a: i32, b: usize) -> usize;", "signal(27, 1);");
    let stall = "while grid.len() == 300 && grid == vec![vec!['1'; 300]; 300] {}";
    let said = user.judge(200, islands_with(&format!("{deaf} {stall}")));
    said.has_verdict("Time Limit Exceeded").lacks(" goes:").says("for copying").says("`remove(0)`");
    said.says("It is 300×300, all `1`.");
}

#[test]
#[ignore = "slow"]
fn no_growth_is_claimed_for_a_problem_without_a_size() {
    let attempt = "impl Solution { pub fn open_lock(_: Vec<String>, _: String) -> i32 {
        std::hint::black_box(vec![0_u8; 800 << 20]).len() as i32
    } }";
    let said = User::new().judge(752, attempt);
    said.has_verdict("Memory Limit Exceeded").says("Growth: not measured").lacks("timed");
    assert_first_line_has(&said, attempt, "800 << 20");
}

#[test]
#[ignore = "slow"]
fn prints_come_after_the_explanation() {
    let attempt = islands_with("while grid.len() > 0 { println!(\"again\"); }");
    let said = judge_on_one_cell(&User::new(), &attempt);
    said.has_verdict("Time Limit Exceeded")
        .shows("\nGrowth: endless")
        .shows("It printed:\nagain\n")
        .lacks("can cost");
    assert!(said.out.find("Likely cause:") < said.out.find("It printed:"));
}

#[test]
#[ignore = "slow"]
fn an_exponential_time_out_saves_an_input_that_fails_for_that_reason() {
    // Stands for a test that passes the limit by chance.
    let stall = "if grid.len() == 4 && grid[0].len() == 6 { loop {} } let mut islands";
    let exponential = attempt(&EXPONENTIAL[0]);
    let user = User::new();
    let said = user.judge(200, exponential.replace("let mut islands", stall));
    said.has_verdict("Time Limit Exceeded").says("An input that fails by far is saved");
    user.write("mine.rs", exponential);
    assert_eq!(user.run("judge 200 mine.rs --input mine.failed.txt").status, 1);
}

/// These depend on measured times, so `.ci/run` runs them alone.
mod timed {
    use super::*;

    #[test]
    #[ignore = "slow"]
    fn a_line_is_told_from_a_square() {
        for slip in POWERS {
            check(&User::new(), slip);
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
        let said = judge_for_growth(&User::new(), 127, all_pairs, "quadratic or worse");
        said.has_verdict("Accepted").shows("\nGrowth: quadratic or worse");
        assert_first_line_has(&said, all_pairs, "let apart");
    }
}
