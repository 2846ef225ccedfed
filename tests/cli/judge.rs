//! `judge`: one attempt for each verdict, and the judge's other promises.

use std::time::Duration;

use pretty_assertions::assert_eq;

use crate::shipped::{edited, islands_with, problems, source};
use crate::user::{wait_until, Said, User};

fn line_of(source: &str, text: &str) -> usize {
    1 + source.lines().position(|line| line.contains(text)).unwrap()
}

/// Judges an attempt at 200 on a board of one cell, which is far quicker than the whole suite.
pub fn judge_on_one_cell(user: &User, attempt: &str) -> Said {
    user.write("mine.rs", attempt);
    user.write("one.txt", "1");
    user.run("judge 200 mine.rs --input one.txt")
}

#[test]
fn an_accepted_is_short_and_names_the_file_and_the_next_step() {
    let said = User::new().judge(200, source(200, "bfs"));
    said.has_verdict("Accepted").says("mine.rs passed").says("the interview answer takes");
    said.shows("paste 200 mine.rs\n").lacks("Note");
    assert!(said.out.lines().count() <= 12, "{}", said.out);
}

#[test]
fn a_wrong_answer_is_shrunk_marked_and_saved() {
    let user = User::new();
    let said =
        user.judge(130, edited(source(130, "border_bfs"), "[(0, c), (rows - 1, c)]", "[(0, c)]"));
    said.has_verdict("Wrong Answer").shows("X O X      X O X      X[X]X");
    said.shows("trace 130 mine.failed.txt --steps\n").lacks("|");
    assert_eq!(
        user.read("mine.failed.txt").unwrap(),
        "[[\"X\",\"X\",\"X\"],[\"X\",\"O\",\"X\"]]\n"
    );
}

#[test]
fn a_board_with_a_side_over_five_is_numbered() {
    let user = User::new();
    user.write("mine.rs", islands_with("return 0;"));
    user.write("wide.txt", "100001");
    user.run("judge 200 mine.rs --input wide.txt")
        .shows("     0 1 2 3 4 5\n    ------------\n  0| 1 0 0 0 0 1\n");
}

#[test]
#[ignore = "slow"]
fn a_cropped_board_shows_its_land() {
    let user = User::new();
    user.write("mine.rs", islands_with("return 0;"));
    user.write("wide.txt", "0".repeat(99) + "1");
    user.run("judge 200 mine.rs --input wide.txt").shows("Cropped").shows(" 0 0 0 1\n");
}

#[test]
#[ignore = "slow"]
fn a_cropped_grid_keeps_its_start_and_its_goal_in_sight() {
    let user = User::new();
    let wrong = "impl Solution { fn shortest_path_binary_matrix(_: Vec<Vec<i32>>) -> i32 { 0 } }";
    user.write("mine.rs", wrong);
    let mut grid = vec![vec![0; 50]; 50];
    (grid[0][0], grid[49][49]) = (1, 1);
    user.write("big.txt", format!("{grid:?}"));
    user.run("judge 1091 mine.rs --input big.txt").shows(" 0| 1 0 0").shows("0 0 1\n\nCropped");
}

#[test]
#[ignore = "slow"]
fn a_huge_wrong_number_does_not_crop_a_small_grid() {
    let user = User::new();
    let wrong = "impl Solution {
        fn update_matrix(_: Vec<Vec<i32>>) -> Vec<Vec<i32>> { vec![vec![i32::MAX, i32::MAX, 0]] }
    }";
    user.write("mine.rs", wrong);
    user.write("row.txt", "[[1,1,0]]");
    let said = user.run("judge 542 mine.rs --input row.txt");
    said.shows("  1 1 0      2 1 0     [2147483647 2147483647]         0\n").lacks("Cropped");
    said.shows("The whole grid has 2.");
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_draws_its_tree() {
    let user = User::new();
    user.write("mine.rs", edited(source(199, "bfs"), "let mut", "return vec![]; let mut"));
    user.write("tree.txt", "[1,null,2]");
    user.run("judge 199 mine.rs --input tree.txt").shows("  1 ─┐\n     2\n\nExpected: [1,2]");
}

#[test]
#[ignore = "slow"]
fn a_zero_for_an_o_is_pointed_out() {
    let attempt = edited(source(130, "border_bfs"), "{ 'O' }", "{ '0' }");
    User::new().judge(130, attempt).has_verdict("Wrong Answer").says("`0` is the digit zero");
}

#[test]
fn a_panic_quotes_its_whole_line() {
    let line = format!("let {} = grid[grid.len()][0];", "a_long_name_".repeat(8));
    let attempt = islands_with(&format!("\n{line}\n"));
    judge_on_one_cell(&User::new(), &attempt)
        .has_verdict("Runtime Error")
        .shows(&format!("\n  mine.rs:{}: {line}\nmine.rs fails", line_of(&attempt, &line)));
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
#[ignore = "slow"]
fn a_shipped_approach_is_judged_by_its_name_or_its_role() {
    // `tests/mistakes/shipped.rs` takes every approach through its suite.
    let user = User::new();
    for problem in problems() {
        let said = user.run(&format!("judge {problem} --approach fastest"));
        said.has_verdict("Accepted").lacks("Note");
    }
    let said = user.run("judge 200 --approach recursive_dfs");
    said.has_verdict("Accepted").says("more than the 2 MiB");
    assert_eq!(std::fs::read_dir(&user.folder).unwrap().count(), 1, "only `tmp`: nothing is saved");
}

#[test]
#[ignore = "slow"]
fn unusual_right_answers_are_accepted_with_a_note_on_what_they_hide() {
    let user = User::new();
    let overflow = format!("panics at mine.rs:{}:", line_of(&islands_with("HERE"), "HERE"));
    for (code, notes) in [
        (
            "std::hint::black_box(grid.iter().map(|_| 255_u8).sum::<u8>()); eprint!(\"Wrong Answer\");",
            [overflow.as_str(), "it prints"],
        ),
        ("if grid.len() == 300 { dbg!(grid.len() - 301); }", [&overflow, "it prints"]),
        (
            "std::hint::black_box(grid.len() - 5);
            if grid.len() * grid[0].len() <= 16 { std::thread::sleep(std::time::Duration::from_millis(5)); }",
            [&overflow, "skipped"],
        ),
    ] {
        user.judge(200, islands_with(code)).has_verdict("Accepted").says(notes[0]).says(notes[1]);
    }
    let harmless = "let _ = std::panic::catch_unwind(|| assert!(grid.len() < 4, \"caught\"));
        std::hint::black_box(vec![0_u8; if grid.len() == 300 { 80 << 20 } else { 0 }]);";
    user.judge(200, islands_with(harmless)).has_verdict("Accepted").lacks("Note");

    for order in ["ladders.sort();", "ladders.sort(); ladders.reverse();"] {
        let attempt = source(126, "layered_bfs");
        user.write("mine.rs", edited(attempt, "        ladders\n", &format!("{order} ladders")));
        user.write("two.txt", r#""aa" "bb" ["ab","ba","bb"]"#);
        user.run("judge 126 mine.rs --input two.txt").has_verdict("Accepted");
    }
}

#[test]
#[ignore = "slow"]
fn an_answer_that_is_wrong_only_while_it_is_timed_is_shrunk() {
    // The suite starts with an example of four rows. Any process that times it starts otherwise.
    let first_call =
        "static CALLS: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
        let is_first = CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed) == 0;";
    let on_a_repeat = "if is_first && grid.len() != 4 { return -1; }";
    // Only a slow attempt is timed on growing shapes.
    let on_a_shape = "if is_first && grid.len() < 4 { return -1; }
        if grid.len() == 300 && grid[0].len() == 300 && grid.iter().flatten().all(|&cell| cell == '1') {
            for i in 0..300_000_000_u32 { std::hint::black_box(i); }
        }";
    for mistake in [on_a_repeat, on_a_shape] {
        let said = User::new().judge(200, islands_with(&format!("{first_call} {mistake}")));
        said.has_verdict("Wrong Answer").says("the judge is timing").says("to 1×1");
    }
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn a_panic_in_the_search_for_prints_is_a_runtime_error() {
    let attempt = islands_with(
        "assert_eq!(std::fs::read_link(\"/proc/self/fd/1\").unwrap().as_os_str(), \"/dev/null\");",
    );
    User::new().judge(200, attempt).has_verdict("Runtime Error").says("to inspect it");
}

#[test]
#[ignore = "slow"]
fn crashes_are_named() {
    let user = User::new();
    let down = "fn down(n: u64) -> u64 { std::hint::black_box(down(n + 1)) + 1 }";
    for (code, words) in [
        (&*format!("{down} down(0);"), "Stack overflow: 64 MiB was not enough"),
        (
            &format!("{down} std::thread::spawn(|| down(0)).join().unwrap();"),
            "Stack overflow in a thread that the attempt started",
        ),
        ("std::process::exit(0);", "`exit`, with status 0"),
        ("std::process::abort();", "The program crashed"),
        ("std::thread::spawn(|| panic!(\"inner\")).join().unwrap();", ": inner"),
        ("std::hint::black_box(\"ab\".repeat(usize::MAX));", "Panicked at mine.rs:"),
        ("std::panic::set_hook(Box::new(|_| ())); panic!(\"mine\");", "its own panic hook: mine"),
    ] {
        judge_on_one_cell(&user, &islands_with(code)).has_verdict("Runtime Error").says(words);
    }
    let late = islands_with("if grid.len() == 9 { std::process::exit(3); }");
    user.judge(200, late).has_verdict("Runtime Error").says("`exit`, with status 3");
    let hoard = "let mut hoard = vec![]; while grid.len() > 0 { hoard.push(vec![0_u8; 8 << 20]); }";
    judge_on_one_cell(&user, &islands_with(hoard))
        .has_verdict("Memory Limit Exceeded")
        .says("256 MiB");
}

#[test]
#[ignore = "slow"]
fn a_late_crash_is_not_taken_for_a_small_stack() {
    let user = User::new();
    let counter =
        "static CALLS: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(1);
        let call = CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed);";
    for crash in ["std::process::abort()", "unsafe { (8 as *mut u8).write_volatile(0) }"] {
        let said =
            user.judge(200, islands_with(&format!("{counter} if call == 5000 {{ {crash} }}")));
        said.has_verdict("Runtime Error").says("crashed").says("fails test 5,000,").lacks("stack");
    }

    user.write("once", "");
    let once = format!("std::fs::remove_file({:?}).is_ok()", user.folder.join("once"));
    let by_chance = format!("if grid.len() == 300 && {once} {{ std::process::abort() }}");
    user.judge(200, islands_with(&by_chance)).has_verdict("Runtime Error");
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
        .says("state is kept between calls");
    assert_eq!(user.read("mine.failed.txt").unwrap(), "[[\"0\"]]\n[[\"0\"]]\n");
    user.run("judge 200 mine.rs --input mine.failed.txt").has_verdict("Wrong Answer");
    user.judge(200, islands_with(&format!("{counter} if earlier > 500 {{ return -1; }}")))
        .has_verdict("Wrong Answer")
        .says("state is kept between calls");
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
    // Only a random grid has such a first row.
    let mistake = "let has_a_gap = grid[0].windows(3).any(|cells| cells == ['1', '0', '1']);
        if grid.len() > 20 && grid[0].len() > 20 && has_a_gap { return -1; }";
    user.write("mine.rs", islands_with(mistake));
    let judges = ["", "", "--seed 2"]
        .map(|seed| user.command(&format!("judge 200 mine.rs {seed}")).spawn().unwrap());
    let [first, second, reseeded] =
        judges.map(|judge| String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap());
    assert!(first.contains("21×21"), "{first}");
    // Shrinking is stopped by a clock, so only the test that fails must repeat.
    let failing = |report: &str| {
        report.split_once("fails test").unwrap().1.split('`').next().unwrap().to_owned()
    };
    assert_eq!(failing(&first), failing(&second));
    assert_ne!(failing(&first), failing(&reseeded));
}

#[test]
#[ignore = "slow"]
fn a_killed_judge_leaves_nothing_behind() {
    let user = User::new();
    // It sleeps, so that the driver's own limit on time does not end it.
    let sign = user.folder.join("running");
    let nap = "std::thread::sleep(std::time::Duration::from_millis(50));";
    let code = format!("while std::fs::write({sign:?}, \"\").is_ok() {{ {nap} }}");
    user.write("mine.rs", islands_with(&code));
    let mut judge = user.command("judge 200 mine.rs").spawn().unwrap();
    wait_until(&|| sign.exists());
    judge.kill().unwrap();
    judge.wait().unwrap();
    wait_until(&|| user.temporary_files() == 0);
    // While the driver lives, it makes the file again.
    wait_until(&|| {
        let _ = std::fs::remove_file(&sign);
        std::thread::sleep(Duration::from_millis(500));
        !sign.exists()
    });
}
