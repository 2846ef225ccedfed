//! Files as people keep them: `judge` and `paste` take each, or say what to change.

use pretty_assertions::assert_eq;

use crate::shipped::{edited, islands_with, source};
use crate::user::{Said, User};

fn plain() -> &'static str {
    source(200, "bfs")
}

fn declared(declaration: &str) -> String {
    edited(plain(), "pub struct Solution;", declaration)
}

fn free_function() -> String {
    let opened = edited(&declared(""), "impl Solution {", "");
    edited(&opened, "islands\n    }\n}", "islands }")
}

fn judge(user: &User, attempt: impl AsRef<[u8]>) -> Said {
    user.write("one.txt", "101");
    user.write("mine.rs", attempt);
    user.run("judge 200 mine.rs --input one.txt")
}

const MAIN_AND_TESTS: &str = r##"
/// Runs it.
fn main() { println!("}} {}", Solution::num_islands(vec![vec!['}']])); /* /* } */ } */ }
#[cfg(test)]
mod tests {
    use super::*;
    const TEXT: &'static str = r#"" }"#;
}
#[test]
fn alone() { let _ = ['\'', '"', '\\']; }"##;

fn right_files() -> Vec<String> {
    let (imports, rest) = plain().split_once("pub struct Solution;").unwrap();
    let between =
        imports.lines().filter(|line| !line.starts_with("//!")).collect::<String>() + rest;
    vec![
        declared(""),
        declared("/// Doc.\n#[derive(Default)]\nstruct Solution {\n}"),
        declared("/*\nstruct Solution;\n*/"),
        declared("#[cfg(test)] struct Solution;"),
        declared("use crate::Solution;"),
        edited(&declared(""), "use std::coll", "use super::*; use std::coll"),
        declared("fn one() {}\nmod inner {\nuse super::*;\npub fn two() { one() }\n}"),
        declared("mod driver { pub type Cell = char; }\npub type Own = crate::driver::Cell;"),
        format!("#![deny(warnings)]\n#![forbid(unsafe_code)]\n{}{MAIN_AND_TESTS} // end", plain()),
        edited(plain(), "pub fn num_islands", "fn num_islands"),
        free_function(),
        format!("{imports}// @lc code=start{rest}// @lc code=end\n"),
        format!(
            "use anyhow::Result;\nuse leetgo_rs::*;\nstruct Solution;\n// @lc code=begin\n{between}\
            // @lc code=end\nfn main() -> Result<()> {{ read_line()?; Ok(()) }}\n"
        ),
    ]
}

#[test]
#[ignore = "slow"]
fn right_files_are_judged() {
    let user = User::new();
    let windows = format!("\u{feff}{}", plain().replace('\n', "\r\n"));
    let mut files = right_files();
    files.extend([windows.clone(), declared("pub enum Solution {}")]);
    let mut files: Vec<_> = files.into_iter().map(String::into_bytes).collect();
    files.push([plain().as_bytes(), b"// caf\xe9"].concat());
    files.push(windows.encode_utf16().flat_map(u16::to_le_bytes).collect());
    for file in files {
        judge(&user, file).has_verdict("Accepted");
    }
    judge(&user, free_function()).says("LeetCode needs `num_islands` inside `impl Solution`");
}

#[test]
#[ignore = "slow"]
fn right_files_are_pasted_ready_for_leetcode() {
    let user = User::new();
    for file in right_files() {
        user.write("mine.rs", &file);
        let said = user.run("paste 200 mine.rs");
        assert_eq!(said.err, "", "{file}");
        said.lacks("fn main").lacks("test").lacks("Doc.").lacks("Runs it.");
        let call = "pub fn main() { Solution::num_islands(Vec::new()); }";
        let page = format!("pub struct Solution;\n{}{call}", said.ok());
        assert_eq!(user.complaints(&page, &["--edition=2021", "-Awarnings"]), "", "{page}");
    }
}

#[test]
fn paste_says_what_is_left_to_do() {
    let user = User::new();
    user.write("mine.rs", islands_with("use itertools::Itertools;"));
    let said = user.run("paste 200 mine.rs");
    assert!(said.err.contains("Left to do") && said.err.contains("`itertools`"), "{}", said.err);
    said.shows("fn sink").lacks("struct Solution");
}

#[test]
#[ignore = "slow"]
fn other_files_are_told_first_what_to_change_and_never_see_the_judges_code() {
    let user = User::new();
    let body = plain().replace("//!", "//");
    let allocator = "#[global_allocator] static MINE: std::alloc::System = std::alloc::System;";
    for (file, advice) in [
        (edited(plain(), "impl Solution", "impl super::Solution for Solution"), "reach outside"),
        (declared("use crate::util::Grid;"), ": use crate::util::Grid;"),
        (format!("mod first {{\n{body}}}\nmod second {{\n{body}}}"), "at the top level"),
        (declared("use itertools::Itertools;"), "LeetCode has the crate `itertools`"),
        (islands_with("rand::random::<u8>();"), "LeetCode has the crate `rand`"),
        (declared("extern crate regex;"), "LeetCode has the crate `regex`"),
        (declared("mod helper;"), "An attempt is one file"),
        (islands_with("include_str!(\"grid.txt\");"), "An attempt is one file"),
        (declared(allocator), "the judge brings the allocator"),
        (source(127, "bfs").to_owned(), "pub fn num_islands("),
        (edited(plain(), "-> i32", "-> usize"), "pub fn num_islands("),
        (edited(&free_function(), "-> i32", "-> usize"), "pub fn num_islands("),
        (edited(&declared(""), "sink(&mut", "Self::sink(&mut"), "named `sink`"),
        (plain().trim_end().trim_end_matches('}').to_owned(), "unclosed delimiter"),
        (plain().to_owned() + "fn", "expected identifier"),
    ] {
        let mut said = judge(&user, file);
        said.has_verdict("Compile Error");
        for glue in ["judges_call", "JUDGES_CALL", "include!", "entrant_", "leetcode-bfs-"] {
            said.lacks(glue);
        }
        said.out = said.out.lines().take(6).collect::<Vec<_>>().join("\n");
        said.says(advice);
    }
}
