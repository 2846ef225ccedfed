//! A Compile Error says first what to change, and never shows the judge's own code.

use crate::files::{declared, free_function, judge, plain};
use crate::shipped::{edited, islands_with};
use crate::user::{Said, User};

fn compile_error(user: &User, file: &str) -> Said {
    let said = judge(user, file);
    said.has_verdict("Compile Error");
    for glue in ["judges_", "JUDGES_CALL", "include!", "attempt_", "leetcode-bfs-"] {
        said.lacks(glue);
    }
    said
}

/// With only what comes before the compiler's errors.
fn advice_on(user: &User, file: &str) -> Said {
    let mut said = compile_error(user, file);
    said.out = said.out.split("\n\nerror").next().unwrap().to_owned();
    said
}

#[test]
#[ignore = "slow"]
fn a_file_that_needs_more_than_itself_is_told_what_to_change() {
    let user = User::new();
    let body = plain().replace("//!", "//");
    let allocator = "#[global_allocator] static MINE: std::alloc::System = std::alloc::System;";
    let adapter = "impl super::Solution for Solution {\n    fn num_islands() {}\n}\n";
    let last_line = plain().lines().count() + 3;
    for (file, advice) in [
        (
            edited(plain(), "impl Solution", "impl super::Solution for Solution"),
            "show rust one-file",
        ),
        (islands_with("use crate::util::Grid;"), ": use crate::util::Grid;"),
        (format!("mod first {{\n{body}}}\nmod second {{\n{body}}}"), "at the top level"),
        (islands_with("use itertools::Itertools;"), "also has the crates"),
        (islands_with("rand::random::<u8>();"), "also has the crates"),
        (islands_with("extern crate regex;"), "also has the crates"),
        (islands_with("helper::f();") + "mod helper;", "your one file alone"),
        (islands_with("include_str!(\"grid.txt\");"), "your one file alone"),
        (declared("mod helper;"), "Delete these lines"),
        (declared("use itertools::Itertools;"), "Delete these lines"),
        (declared("use utils::parse;\nfn main() { parse(); }"), ": fn main() { parse(); }"),
        (plain().to_owned() + adapter, &format!("that block, down to line {last_line}")),
        (declared(allocator), "the judge brings the allocator"),
    ] {
        advice_on(&user, &file).says(advice);
    }
}

#[test]
#[ignore = "slow"]
fn another_signature_is_shown_beside_leetcodes() {
    let user = User::new();
    let other_name = "fn helper() {}\nimpl Solution {\n/// Doc.\npub fn count_islands() {}\n}";
    advice_on(&user, other_name)
        .says("The judge needs this function in `impl Solution`")
        .says("The file has: mine.rs:4: fn count_islands() mine.rs:1: fn helper()");
    for file in [plain(), &free_function()] {
        let file = edited(file, "-> i32", "-> usize");
        let line = 1 + file.lines().position(|line| line.contains("-> usize")).unwrap();
        advice_on(&user, &file)
            .says(&format!("at mine.rs:{line} "))
            .says("Yours: fn num_islands(mut grid: Vec<Vec<char>>) -> usize")
            .says("LeetCode's: fn num_islands(grid: Vec<Vec<char>>) -> i32");
    }
    let solve = |rest| user.judge(130, format!("impl Solution {{\npub fn solve{rest} }}"));
    solve("(board: &mut Vec<Vec<char>>) -> i32 { 0 }")
        .says("mine.rs:2")
        .says("must return nothing");
    solve("(board: &Vec<Vec<char>>) { board.clear() }").says("Yours: fn solve(board: &Vec<");
}

#[test]
#[ignore = "slow"]
fn the_compilers_own_errors_and_help_are_shown_whole() {
    let user = User::new();
    let misspelt = edited(&declared(""), "sink(&mut", "Self::sinks(&mut");
    for (file, error) in [
        (misspelt + "impl Solution { fn sink() {} }", "help: there is an associated function"),
        (plain().trim_end().trim_end_matches('}').to_owned(), "unclosed delimiter"),
        (plain().to_owned() + "fn", "expected identifier"),
        (plain().to_owned() + "//! The end.", "expected outer doc comment"),
    ] {
        compile_error(&user, &file).says(error);
    }
    let said = judge(&user, islands_with(&"gird.len();\n".repeat(9)));
    said.says("more errors");
    assert_eq!(said.out.matches("error[").count(), said.out.matches("help:").count());
}

#[test]
#[ignore = "slow"]
fn code_of_the_older_edition_is_called_that() {
    let user = User::new();
    let file = islands_with("grid[0].iter().enumerate().filter(|(_, &c)| c == '?').count();");
    if user.has_edition_2024() {
        advice_on(&user, &file).says("compiles under Rust's edition 2021").says("LeetCode");
    } else {
        judge(&user, &file).has_verdict("Accepted");
    }
}

#[test]
#[ignore = "slow"]
fn an_error_that_only_a_whole_build_finds_is_not_blamed_on_the_edition() {
    let file = islands_with("let r: usize = 0; grid[r - 1][0] = '0';");
    advice_on(&User::new(), &file).lacks("edition").says("cannot go below zero");
}

#[test]
#[ignore = "slow"]
fn only_the_first_error_gets_its_cure_under_its_whole_line() {
    let user = User::new();
    // The line holds the words of other errors, and runs past the edge of the screen.
    let line = "let long_name_for_the_cell = \"[E0382] a `&` reference\".len(); grid[0][0] = 0;";
    let later = "grid[0][1] = 0;\ngrid[-1].len();\nwhile grid {}";
    let file = islands_with(&format!("\n{line}\n{later}\n"));
    let number = 1 + file.lines().position(|it| it == line).unwrap();
    let said = advice_on(&user, &file);
    said.shows(&format!("Compile Error\nmine.rs:{number}: {line}\nA `char` such as `'1'` is not"))
        .shows("\n  - if grid[r][c] == 1 {}\n  + if grid[r][c] == '1' {}\n")
        .shows(" show rust characters-and-bytes");
    assert_eq!(said.out.matches("For more: ").count(), 1);
    assert!(said.out.lines().count() <= 24, "{}", said.out);
}

#[test]
#[ignore = "slow"]
fn a_warning_is_shown_once_for_its_line() {
    let file = islands_with("let (mut a, mut b) = (1, 2); if a < b { return 0; }");
    let said = judge(&User::new(), file);
    assert_eq!(said.out.matches("does not need to be mutable").count(), 1, "{}", said.out);
}
