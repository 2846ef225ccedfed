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
    said.out = said.out.split("\n\n").next().unwrap().to_owned();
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
        (edited(plain(), "impl Solution", "impl super::Solution for Solution"), "reach outside"),
        (islands_with("use crate::util::Grid;"), ": use crate::util::Grid;"),
        (format!("mod first {{\n{body}}}\nmod second {{\n{body}}}"), "at the top level"),
        (islands_with("use itertools::Itertools;"), "LeetCode has the crate `itertools`"),
        (islands_with("rand::random::<u8>();"), "LeetCode has the crate `rand`"),
        (islands_with("extern crate regex;"), "LeetCode has the crate `regex`"),
        (islands_with("helper::f();") + "mod helper;", "An attempt is one file"),
        (islands_with("include_str!(\"grid.txt\");"), "An attempt is one file"),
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

const VARIABLES: &str = "use std::collections::*; let (r, k) = (grid.len(), 1_i32);
    let (mut word, mut list) = (String::new(), vec![String::new()]);
    let mut set: HashSet<String> = HashSet::new(); let mut queue = VecDeque::from([0]);\n";

/// The first word of the section, and other spellings than the page's own.
#[rustfmt::skip]
const SLIPS: &[(&str, &[&str])] = &[
    ("stepping", &["r + k;", "grid[k].len();", "k < r;", "-r;", "grid[-1].len();", "for i in 0..3 { i.wrapping_sub(1); }", "for d in [1_isize].iter() { r + d; }"]),
    ("a-closure", &["let f = move |n: i32| f(n);", "fn inner() -> usize { grid.len() }"]),
    ("lending", &["for w in list {} list.len();", "let row = grid[0];", "sink(grid, 0, 0);", "sink(&grid, 0, 0);", "fn f(g: &mut Vec<u8>) { f(&mut g) }", "fn f(_: Vec<u8>) {} f(&mut Vec::<u8>::new());"]),
    ("changing-a", &["for w in &set { set.remove(w); }", "for row in &grid { row[0] = '0'; }"]),
    ("changing-one", &["word[..1] + 'a';", "word.as_bytes()[0] = b'a';", "for c in word {}", "word.chars()[0];", "set.contains(&String::from_utf8(vec![]));", "let b = word.as_bytes(); b[0] = 1;", "word.into_bytes()[0] = 'a';"]),
    ("looking-up", &["set.remove(word);", "set.contains(&&word);", "set.add(word);", "set.insert(&word);", "if word in set {}"]),
    ("vec-as", &["list.pop(0);", "queue.popleft();", "queue.append(1);", "list.remove(&word);", "list.push_back(word);"]),
];

/// Errors that look like those, and are not.
const OTHERS: &[&str] = &["snk(&mut grid, 0, 0);", "gird.len();", "return r;", "grid[0][0] == 1;"];

#[test]
#[ignore = "slow"]
fn a_snag_is_known_in_its_usual_spellings_and_nothing_else_is() {
    let user = User::new();
    // `paste` gives the judge's advice too, and is quicker.
    let advice = |code| {
        user.write("mine.rs", islands_with(&format!("{VARIABLES}{code}\n")));
        user.run("paste 200 mine.rs").err
    };
    for (section, spellings) in SLIPS {
        for code in *spellings {
            let advice = advice(code);
            assert!(advice.contains(&format!("problems/rust.md#{section}")), "{advice}");
        }
    }
    for code in OTHERS {
        let advice = advice(code);
        assert!(advice.contains("Left to do:\nerror"), "{advice}");
    }
}
