//! `list` says which attempts are accepted, and what is next.

use std::fs;

use pretty_assertions::assert_eq;

use crate::shipped::{shipped, source};
use crate::user::User;

const ATTEMPT: &str = "attempts/binary_tree_right_side_view.rs";
const RECORD: &str = "attempts/.accepted/binary_tree_right_side_view.txt";

/// What follows the module in the title row of 199.
fn word(user: &User) -> String {
    let said = user.run("list 199");
    assert_eq!(said.err, "");
    said.ok().lines().next().unwrap().split(')').nth(1).unwrap().trim().to_owned()
}

#[test]
fn a_record_of_format_3_counts_only_for_the_very_text() {
    let user = User::new();
    user.write(RECORD, "mine\n");
    assert_eq!(word(&user), "");
    for (text, expected) in
        [("mine\n", "accepted"), ("\u{feff}mine\r\n", "accepted"), ("mine \n", "started")]
    {
        user.write(ATTEMPT, text);
        assert_eq!(word(&user), expected, "{text:?}");
    }
    user.write(ATTEMPT, "mine\n");
    for broken in [&b""[..], b"min", b"\xff\xfe\x00"] {
        user.write(RECORD, broken);
        assert_eq!(word(&user), "started");
    }
}

#[test]
fn the_last_line_counts_and_names_the_first_problem_that_is_left() {
    let user = User::new();
    let last_line = || {
        let list = user.run_installed("list").ok();
        assert_eq!(list.lines().find(|row| row.chars().count() > 80), None);
        list.lines().last().unwrap().to_owned()
    };
    let accept = |module: &str| {
        user.write(&format!("attempts/{module}.rs"), "mine");
        user.write(&format!("attempts/.accepted/{module}.txt"), "mine");
    };
    assert_eq!(last_line(), "0 of 12 accepted. Next: leetcode-bfs start 200");
    accept("number_of_islands");
    accept("word_ladder");
    assert_eq!(last_line(), "2 of 12 accepted. Next: leetcode-bfs start 130");
    user.write("attempts/surrounded_regions.rs", "");
    assert_eq!(last_line(), "2 of 12 accepted. Next: leetcode-bfs judge 130");
    shipped().iter().for_each(|approach| accept(&approach.module));
    assert_eq!(last_line(), "12 of 12 accepted. You have finished the course.");
}

#[test]
fn folders_of_formats_1_and_2_are_listed_and_left_unchanged() {
    let format_1 = [ATTEMPT, "attempts/binary_tree_right_side_view.failed.txt"];
    let format_2 = [&format_1[..], &["attempts/Cargo.toml", "attempts/word_ladder_1.rs"]].concat();
    for files in [&format_1[..], &format_2] {
        let user = User::new();
        files.iter().for_each(|name| user.write(name, name));
        assert_eq!(word(&user), "started");
        assert_eq!(fs::read_dir(user.folder.join("attempts")).unwrap().count(), files.len());
        files.iter().for_each(|name| assert_eq!(user.read(name).unwrap(), *name));
    }
}

#[test]
#[ignore = "slow"]
fn only_the_attempt_that_passes_all_the_tests_is_recorded() {
    let user = User::new();
    let answer = source(199, "bfs");
    user.run("start 199").ok();
    let manifest = user.read("attempts/Cargo.toml");
    user.write(ATTEMPT, answer);
    user.write("case.txt", "[1]");
    user.run("judge 199 --input case.txt").has_verdict("Accepted");
    user.run("judge 199 --approach bfs").has_verdict("Accepted");
    assert_eq!((word(&user), user.read(RECORD)), ("started".to_owned(), None));

    user.run("judge 199").has_verdict("Accepted").shows("show 199 --editorial\n").lacks(".md");
    assert_eq!(word(&user), "accepted");
    let kept_try = "attempts/binary_tree_right_side_view_1.rs";
    user.write(kept_try, format!("{answer}// An earlier try.\n"));
    user.run(&format!("judge 199 {kept_try}")).has_verdict("Accepted");
    assert_eq!(word(&user), "accepted");
    assert_eq!(fs::read_dir(user.folder.join("attempts/.accepted")).unwrap().count(), 1);
    assert_eq!(user.read("attempts/Cargo.toml"), manifest);

    user.run("start 199 --again").ok();
    assert_eq!(word(&user), "started");
    assert!(!user.read("attempts/Cargo.toml").unwrap().contains("accepted"));
}

#[test]
#[ignore = "slow"]
fn a_record_that_cannot_be_written_costs_only_the_word() {
    let user = User::new();
    user.write(ATTEMPT, source(199, "bfs"));
    user.write("attempts/.accepted", "the user's own file");
    let said = user.run("judge 199");
    said.has_verdict("Accepted").shows("paste 199");
    assert!(said.err.contains("cannot be recorded"), "{}", said.err);
    assert_eq!(word(&user), "started");
    assert_eq!(user.read("attempts/.accepted").unwrap(), "the user's own file");
}
