//! Names, help and bad usage.

use std::collections::BTreeSet;
use std::fs;

use pretty_assertions::assert_eq;

use crate::shipped::{root, shipped};
use crate::user::User;

#[test]
fn a_problem_goes_by_many_names() {
    let user = User::new();
    let url = "https://leetcode.cn/problems/word-ladder-ii/description/?envType=study";
    for name in [
        "126",
        "0126",
        "word-ladder-ii",
        "word_ladder_ii",
        "Word-Ladder-II",
        "problems/0126-word-ladder-ii/",
        url,
    ] {
        assert_eq!(user.pipe("a b b", &format!("run {name}")).ok(), "[[\"a\",\"b\"]]\n", "{name}");
    }
    for name in ["542", "01-matrix", "zero_one_matrix", "problems/0542-01-matrix"] {
        user.run(&format!("list {name}")).shows("542. 01 Matrix").lacks("Islands");
    }
    assert_eq!(user.pipe("a b b", "run leetcode.com/problems/word-ladder").ok(), "2\n");
}

#[test]
fn bad_usage_names_its_cause() {
    let user = User::new();
    user.write("grid.txt", "1");
    for (line, cause) in [
        ("", "a command is missing"),
        ("solve 130", "list, show, run, paste, start, hint, judge, trace, bench"),
        ("run", "PROBLEM is missing"),
        ("run 131", "130  surrounded-regions"),
        ("run 200 --approach dfs", "Choose from: bfs, "),
        ("run 200 --approach", "needs a value"),
        ("run 200 --approach=bfs --approach bfs", "given twice"),
        ("run 127 --classic=no", "takes no value"),
        ("run 200 --classic", "only one rule"),
        ("run 200 --seed 1", "no option `--seed`"),
        ("run 200 a b", "`b` is one argument too many"),
        ("run 200 absent.txt", "cannot read absent.txt"),
        ("trace 200 101/111", "echo 101/111 | "),
        ("run 200 tmp", "cannot read tmp"),
        ("run 127 --approach no_visited_set", "too slow to run without limits: a word is queued"),
        ("judge 200", "start 200"),
        ("judge 200 --seed many", "whole number"),
        ("judge 200 grid.txt --approach bfs", "not both"),
        ("judge 200 --approach bfs --input grid.txt --seed 2", "only one"),
        ("paste 200 grid.txt --approach bfs", "not both"),
        ("show 200 trees", "only `show rust` takes a SECTION"),
        ("show rust tres", "\n  trees\n"),
        ("show rust --editorial", "only a problem has an editorial"),
        ("hint 200 first", "whole number"),
        ("start 200 tmp", "is a folder"),
    ] {
        user.run(line).is_refused(cause);
    }
}

#[test]
fn help_is_everywhere() {
    let user = User::new();
    for command in ["list", "show", "run", "paste", "start", "hint", "judge", "trace", "bench"] {
        user.run("--help").shows(&format!("\n  {command} "));
        assert!(user
            .run(&format!("{command} --help"))
            .ok()
            .contains(&format!("Usage: leetcode-bfs {command}")));
    }
    assert_eq!(user.run("--version").ok(), format!("leetcode-bfs {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn list_shows_every_solution_file() {
    for approach in shipped().iter().filter(|approach| approach.role == "interview") {
        let siblings = shipped().iter().filter(|other| other.module == approach.module);
        let listed: BTreeSet<_> = siblings.map(|other| format!("{}.rs", other.name)).collect();
        let files = fs::read_dir(root().join("src").join(&approach.module)).unwrap();
        let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        assert_eq!(listed, names.filter(|name| name != "mod.rs" && name != "classic.rs").collect());
    }
}

#[test]
fn the_help_fits_80_columns() {
    let user = User::new();
    let commands = ["list", "show", "run", "paste", "start", "judge", "trace", "bench"];
    for line in commands.map(|it| format!("{it} -h")).into_iter().chain(["--help".into()]) {
        let out = user.run(&line).ok();
        assert_eq!(out.lines().find(|row| row.chars().count() > 80), None);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let user = User::new();
    user.write("big.txt", ("XO".repeat(100) + "\n").repeat(200));
    let mut child = user.command("run 130 big.txt").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
