//! `start`, `hint`, and the package that the attempts make.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::shipped::{edited, page, problems, source};
use crate::user::{said_by, Said, User};

const BLANK: &str = "attempts/number_of_islands.rs";

fn run_in(user: &User, folder: &str, line: &str) -> Said {
    said_by(user.command(line).current_dir(user.folder.join(folder)))
}

#[test]
fn start_never_overwrites_and_its_blank_fails_at_its_own_line() {
    let user = User::new();
    let said = user.run("start 200");
    said.shows("show 200\n").shows("judge 200\n").shows("hint 200\n").shows("show rust\n");
    said.says("Open the folder attempts");
    let mine = user.read(BLANK).unwrap() + "// mine";
    assert!(mine.contains("// - The grid has 1 to 300 rows"), "{mine}");
    user.write(BLANK, &mine);
    user.run("start 200").is_refused("start 200 --again");
    assert_eq!(user.read(BLANK).unwrap(), mine);

    let line = 1 + mine.lines().position(|line| line.contains("todo!")).unwrap();
    user.run("judge 200").has_verdict("Runtime Error").shows(&format!("islands.rs:{line}:9"));
    assert!(user.read("attempts/number_of_islands.failed.txt").is_some());
}

#[test]
fn starting_again_loses_nothing() {
    let user = User::new();
    user.write("attempts/number_of_islands_1.rs", "first");
    user.write("attempts/number_of_islands_2.failed.txt", "stray");
    user.write(BLANK, "second");
    user.write("attempts/number_of_islands.failed.txt", "its input");
    user.run("start 200 --again").shows("number_of_islands_3.rs");
    let kept = ["1.rs", "2.failed.txt", "3.rs", "3.failed.txt"];
    let kept = kept.map(|end| user.read(&format!("attempts/number_of_islands_{end}")).unwrap());
    assert_eq!(kept, ["first", "stray", "second", "its input"]);
    assert!(user.read(BLANK).unwrap().contains("todo!()"));
}

#[test]
fn a_kept_try_keeps_its_extension() {
    let user = User::new();
    for (file, kept) in [("mine.txt", "mine_1.txt"), ("bare", "bare_1")] {
        user.write(file, "first");
        user.run(&format!("start 200 {file} --again")).ok();
        assert_eq!(user.read(kept).unwrap(), "first");
    }
}

#[test]
fn our_answer_is_not_taken_for_the_attempt_nor_the_attempt_for_an_input() {
    let user = User::new();
    let before = user.run("paste 200");
    assert_eq!(before.err, "");
    user.run("start 200").ok();
    let after = user.run("paste 200");
    assert!(after.err.contains("not your attempt") && after.err.contains(BLANK), "{}", after.err);
    assert_eq!(after.ok(), before.ok());
    assert_eq!(user.run("paste 200 --approach interview").err, "");
    for command in ["run", "trace"] {
        user.run(&format!("{command} 200 {BLANK}")).is_refused(&format!("200 {BLANK} --input"));
    }
}

#[test]
fn a_suggested_command_has_the_bare_name_only_if_path_finds_this_program() {
    let user = User::new();
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_leetcode-bfs"));
    let hint = |folder| said_by(user.command("hint 200").env("PATH", folder));
    hint(program.parent().unwrap()).shows("\n  leetcode-bfs hint 200 2");
    user.write(program.file_name().unwrap().to_str().unwrap(), "another program");
    hint(&user.folder).shows("hint 200 2").lacks("\n  leetcode-bfs hint");
}

#[test]
#[ignore = "slow"]
fn attempts_are_found_from_a_subfolder() {
    let user = User::new();
    user.run("start 200").ok();
    user.write("notes/deep/empty", "");
    run_in(&user, "attempts", "start 127").shows("--manifest-path Cargo.toml --test word_ladder");
    run_in(&user, "notes/deep", "start 130").ok();
    for file in ["attempts/word_ladder.rs", "attempts/surrounded_regions.rs"] {
        assert!(user.read(file).is_some(), "{file}");
    }
    let found = "../../attempts/number_of_islands.rs".replace('/', std::path::MAIN_SEPARATOR_STR);
    run_in(&user, "notes/deep", "judge 200").has_verdict("Runtime Error").shows(&found);
}

#[test]
fn a_first_start_beside_a_statement_writes_at_the_top_of_the_clone() {
    let user = User::new();
    user.write("problems/commands.md", "");
    user.write("problems/0200-number-of-islands/editorial.md", "");
    run_in(&user, "problems/0200-number-of-islands", "start 200").ok();
    let pasted = user.run(&format!("paste 200 {BLANK}"));
    assert_eq!((pasted.status, &*pasted.err), (0, "warning: a `todo!()` is left to fill in\n"));
}

#[test]
fn hints_come_one_at_a_time_as_plain_text() {
    let user = User::new();
    for problem in problems() {
        let statement = fs::read_to_string(page(problem, "README.md")).unwrap();
        let titles: Vec<_> = statement.split("<summary>").skip(1).collect();
        assert!(!titles.is_empty(), "{problem} has no hint");
        for (number, rest) in (1..).zip(&titles) {
            let said = user.run(&format!("hint {problem} {number}"));
            said.says(rest.split('<').next().unwrap()).lacks("](").lacks("</").lacks("**");
            if number < titles.len() {
                said.says(&format!("hint {problem} {}", number + 1));
            } else {
                said.says("That is the last");
            }
        }
    }
    user.run("hint 200").says("Hint 1 of 3").says("Aim for O(");
    user.run("hint 200 0").is_refused("hints 1 to 3");
    user.run("hint 200 4").is_refused("no hint 4");
}

#[test]
#[ignore = "slow"]
fn a_blanks_own_test_fails_until_it_is_filled_in() {
    let user = User::new();
    user.write("attempts/broken.rs", "fn");
    for problem in problems() {
        let advice = user.run(&format!("start {problem}")).ok();
        let line = advice.lines().find_map(|line| line.strip_prefix("  cargo ")).unwrap();
        let cargo_test = || {
            let mut cargo = Command::new(env!("CARGO"));
            said_by(
                cargo
                    .args(line.split(' '))
                    .current_dir(&user.folder)
                    .env_remove("CARGO_TARGET_DIR")
                    // These only shorten the test.
                    .envs([("CARGO_PROFILE_TEST_DEBUG", "0"), ("CARGO_INCREMENTAL", "0")])
                    .env("RUST_BACKTRACE", "0"),
            )
        };
        cargo_test().shows("not yet implemented").shows("1 failed");
        user.run(&format!("judge {problem}")).has_verdict("Runtime Error").shows("todo!()");

        let file = format!("attempts/{}.rs", line.rsplit(' ').next().unwrap());
        let blank = user.read(&file).unwrap();
        let (declarations, rest) = blank.split_once("impl Solution").unwrap();
        let test = &rest[rest.find("#[test]").unwrap()..];
        let answer = user.run(&format!("paste {problem}")).ok();
        user.write(&file, format!("{declarations}mod answer {{ use super::*;\n{answer}}}\n{test}"));
        cargo_test().shows("1 passed");
    }
}

/// As the first release wrote them.
#[test]
#[ignore = "slow"]
fn an_attempt_and_a_saved_input_of_format_1_still_open() {
    let user = User::new();
    let remark = "pub struct Solution; // Leave this line out when you paste into LeetCode.";
    user.write(
        "attempts/word_ladder.rs",
        edited(source(127, "bfs"), "pub struct Solution;", remark),
    );
    user.write("attempts/word_ladder.failed.txt", "\"a\"\n\"b\"\n[\"b\"]\n");
    user.run("judge 127 --input attempts/word_ladder.failed.txt").has_verdict("Accepted");
    user.run("paste 127 attempts/word_ladder.rs")
        .shows("fn ladder_length")
        .lacks("Leave this line");
}
