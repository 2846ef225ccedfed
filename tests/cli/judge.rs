//! `start` and `judge`: one attempt for each verdict, and the judge's other promises.

use std::time::Duration;

use pretty_assertions::assert_eq;

use crate::shipped::{edited, islands_with, problems, shipped, source};
use crate::user::User;

fn line_of(source: &str, text: &str) -> usize {
    1 + source.lines().position(|line| line.contains(text)).unwrap()
}

#[test]
fn the_interview_answers_are_accepted() {
    for problem in problems() {
        let said = User::new().run(&format!("judge {problem} --approach interview"));
        said.has_verdict("Accepted").shows("interview answer").shows("\ntotal ");
        assert!(!said.out.contains("Note"), "{}", said.out);
    }
}

#[test]
fn start_never_overwrites_and_its_blank_fails_at_its_own_line() {
    let user = User::new();
    user.run("start 127").shows("judge 127\n");
    let blank = user.read("attempts/word_ladder.rs").unwrap();
    user.write("attempts/word_ladder.rs", blank.clone() + "// mine");
    user.run("start 127").is_refused(
        "start 127 attempts/word_ladder_2.rs".replace('/', std::path::MAIN_SEPARATOR_STR).as_str(),
    );
    assert_eq!(user.read("attempts/word_ladder.rs").unwrap(), blank.clone() + "// mine");

    user.run("judge 127")
        .has_verdict("Runtime Error")
        .shows(&format!("word_ladder.rs:{}:9", line_of(&blank, "todo!")));
    assert!(user.read("attempts/word_ladder.failed.txt").is_some());
}

#[test]
fn a_wrong_answer_is_shrunk_marked_and_saved() {
    let user = User::new();
    let said =
        user.judge(130, edited(source(130, "border_bfs"), "[(0, c), (rows - 1, c)]", "[(0, c)]"));
    said.has_verdict("Wrong Answer").shows("X O X      X O X      X[X]X");
    assert_eq!(
        user.read("mine.failed.txt").unwrap(),
        "[[\"X\",\"X\",\"X\"],[\"X\",\"O\",\"X\"]]\n"
    );
}

#[test]
fn a_compile_error_points_at_the_users_line_and_saves_nothing() {
    let user = User::new();
    let attempt = islands_with("let broken: i32 = \"text\";");
    user.judge(200, &attempt)
        .has_verdict("Compile Error")
        .shows(&format!("mine.rs:{}:", line_of(&attempt, "broken")));
    assert_eq!(user.read("mine.failed.txt"), None);
}

#[test]
fn an_endless_loop_runs_out_of_time() {
    User::new()
        .judge(200, islands_with("while grid.len() > 0 { println!(\"again\"); }"))
        .has_verdict("Time Limit Exceeded")
        .shows("again\nagain\n");
}

#[test]
fn too_much_memory_is_stopped() {
    let attempt = islands_with("std::hint::black_box(vec![0_u8; 800 << 20]);");
    User::new().judge(200, attempt).has_verdict("Memory Limit Exceeded");
}

#[test]
fn a_missing_compiler_is_named() {
    let user = User::new();
    let output = user.command("judge 200 --approach bfs").env("PATH", "").output().unwrap();
    assert_eq!((output.status.code(), user.temporary_files()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no `rustc`"));
}

#[test]
#[ignore = "slow"]
fn every_approach_gets_the_verdict_of_its_role() {
    let user = User::new();
    for approach in shipped() {
        let said = user.run(&format!("judge {} --approach {}", approach.problem, approach.name));
        match approach.role.as_str() {
            "too slow" if said.out.starts_with("Memory") => {
                said.has_verdict("Memory Limit Exceeded")
            }
            "too slow" => said.has_verdict("Time Limit Exceeded"),
            "deep stack" if approach.problem == 200 => {
                said.has_verdict("Accepted").shows("more than the 2 MiB")
            }
            _ => said.has_verdict("Accepted"),
        };
    }
    assert_eq!(std::fs::read_dir(&user.folder).unwrap().count(), 1, "only `tmp`: nothing is saved");
}

#[test]
#[ignore = "slow"]
fn every_blank_compiles_and_fails() {
    let user = User::new();
    for problem in problems() {
        user.run(&format!("start {problem} new/{problem}.rs"))
            .shows(&format!("judge {problem} new/{problem}.rs"));
        user.run(&format!("judge {problem} new/{problem}.rs"))
            .has_verdict("Runtime Error")
            .shows("todo!()");
    }
}

#[test]
#[ignore = "slow"]
fn files_are_taken_as_people_keep_them() {
    let user = User::new();
    let plain = source(200, "bfs");
    let declared = |declaration: &str| edited(plain, "pub struct Solution;", declaration);
    let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    let own_main = "fn main() { println!(\"{}\", Solution::num_islands(vec![])); }\n#[cfg(test)]\nmod tests {\n    use super::*;\n}";
    user.write("one.txt", "101");
    for attempt in [
        declared("").into_bytes(),
        declared("#[derive(Default)]\nstruct Solution {\n}").into_bytes(),
        declared("/*\nstruct Solution;\n*/").into_bytes(),
        declared("use crate::Solution;").into_bytes(),
        declared("use super::*;").into_bytes(),
        declared("mod driver { pub type Cell = char; }\npub type Own = crate::driver::Cell;")
            .into_bytes(),
        format!("#![deny(warnings)]\n#![forbid(unsafe_code)]\n{plain}{own_main} // no line end")
            .into_bytes(),
        edited(plain, "pub fn num_islands", "fn num_islands").into_bytes(),
        [plain.as_bytes(), b"// caf\xe9"].concat(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
    ] {
        user.write("mine.rs", attempt);
        user.run("judge 200 mine.rs --input one.txt").has_verdict("Accepted");
    }
}

#[test]
#[ignore = "slow"]
fn unusual_right_answers_are_accepted() {
    let user = User::new();
    for code in [
        "println!(\"{}\", grid.len()); eprint!(\"Wrong Answer\");",
        "let _ = std::panic::catch_unwind(|| panic!(\"caught\"));",
        "std::hint::black_box(vec![0_u8; if grid.len() == 300 { 80 << 20 } else { 0 }]);",
        "assert_eq!(std::hint::black_box(0_usize) - 1, usize::MAX);",
    ] {
        user.judge(200, islands_with(code)).has_verdict("Accepted");
    }
    let slow_to_start = islands_with("std::thread::sleep(std::time::Duration::from_millis(5));");
    user.judge(200, slow_to_start).has_verdict("Accepted").shows("skipped");
    user.judge(
        126,
        edited(
            source(126, "layered_bfs"),
            "        ladders\n",
            "ladders.sort(); ladders.reverse(); ladders",
        ),
    )
    .has_verdict("Accepted");
}

#[test]
#[ignore = "slow"]
fn crashes_are_named() {
    let user = User::new();
    for (code, verdict, words) in [
        (
            "fn down(n: u64) -> u64 { std::hint::black_box(down(n + 1)) + 1 } down(0);",
            "Runtime Error",
            "Stack overflow",
        ),
        ("std::process::exit(0);", "Runtime Error", "`exit`, with status 0"),
        ("if grid.len() == 9 { std::process::exit(3); }", "Runtime Error", "`exit`, with status 3"),
        ("std::process::abort();", "Runtime Error", "Test 1 of"),
        ("std::thread::spawn(|| panic!(\"inner\")).join().unwrap();", "Runtime Error", ": inner"),
        (
            "std::hint::black_box(\"ab\".repeat(usize::MAX));",
            "Runtime Error",
            "Panicked at mine.rs:",
        ),
        (
            "let mut hoard = vec![]; while grid.len() > 0 { hoard.push(vec![0_u8; 8 << 20]); }",
            "Memory Limit Exceeded",
            "256 MiB",
        ),
        (
            "if grid.len() > 200 && grid[0].len() > 200 { loop {} }",
            "Time Limit Exceeded",
            "It is 300×300, all `1` inside a wall",
        ),
    ] {
        user.judge(200, islands_with(code)).has_verdict(verdict).shows(words);
    }
    let unclosed = user.judge(200, source(200, "bfs").trim_end().trim_end_matches('}'));
    assert!(!unclosed
        .has_verdict("Compile Error")
        .shows("unclosed delimiter")
        .out
        .contains("include!"));
    user.judge(127, source(200, "bfs")).has_verdict("Compile Error").shows("pub fn ladder_length(");
}

#[test]
#[ignore = "slow"]
fn kept_state_is_named_and_its_saved_input_repeats_it() {
    let user = User::new();
    let counter =
        "static CALLS: std::sync::atomic::AtomicI32 = std::sync::atomic::AtomicI32::new(0);
        let earlier = CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed);";
    user.judge(200, islands_with(&format!("{counter} if earlier > 0 {{ return 7; }}")))
        .has_verdict("Wrong Answer")
        .shows("state is kept between calls");
    assert_eq!(user.read("mine.failed.txt").unwrap(), "[[\"0\"]]\n[[\"0\"]]\n");
    user.run("judge 200 mine.rs --input mine.failed.txt").has_verdict("Wrong Answer");
    user.judge(200, islands_with(&format!("{counter} if earlier > 500 {{ return -1; }}")))
        .has_verdict("Wrong Answer")
        .shows("state is kept between calls");
}

#[test]
#[ignore = "slow"]
fn a_given_input_is_judged_alone_with_its_prints() {
    let user = User::new();
    user.write(
        "mine.rs",
        islands_with("println!(\"rows: {}\", grid.len()); if grid.len() == 2 { return 9; }"),
    );
    user.write("one.txt", "101");
    user.write("two.txt", "101\n101");
    user.run("judge 200 mine.rs --input one.txt").has_verdict("Accepted").shows("rows: 1");
    user.run("judge 200 mine.rs --input two.txt")
        .has_verdict("Wrong Answer")
        .shows("1 0 1\n  1 0 1")
        .shows("rows: 2");
    assert_eq!(user.read("mine.failed.txt"), None);
}

#[test]
#[ignore = "slow"]
fn runs_repeat_even_two_at_once_and_a_seed_changes_them() {
    let user = User::new();
    user.write("mine.rs", islands_with("if grid.len() > 20 && grid[0].len() > 20 { return -1; }"));
    let judges = ["", "", "--seed 2"]
        .map(|seed| user.command(&format!("judge 200 mine.rs {seed}")).spawn().unwrap());
    let [first, second, reseeded] =
        judges.map(|judge| String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap());
    assert!(first.contains("to 21×21") && first != reseeded, "{first}");
    assert_eq!(first, second);
}

#[test]
#[ignore = "slow"]
fn a_killed_judge_leaves_nothing_behind() {
    let user = User::new();
    let wait_until = |done: &dyn Fn() -> bool| {
        (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            done()
        })
    };
    let sign = user.folder.join("running");
    user.write(
        "mine.rs",
        islands_with(&format!("while std::fs::write({sign:?}, \"\").is_ok() {{}}")),
    );
    let mut judge = user.command("judge 200 mine.rs").spawn().unwrap();
    assert!(wait_until(&|| sign.exists()));
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(wait_until(&|| user.temporary_files() == 0));
    // While the driver lives, it makes the file again at once.
    assert!(wait_until(&|| std::fs::remove_file(&sign).is_err()));
}
