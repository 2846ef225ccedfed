//! Files as people keep them: `judge` and `paste` take each, or say what to change.

use pretty_assertions::assert_eq;

use crate::inputs::rng::Rng;
use crate::paste::declarations;
use crate::shipped::{edited, islands_with, shipped, source};
use crate::user::{Said, User};

pub fn plain() -> &'static str {
    source(200, "bfs")
}

pub fn declared(declaration: &str) -> String {
    edited(plain(), "pub struct Solution;", declaration)
}

pub fn free_function() -> String {
    let opened = edited(&declared(""), "impl Solution {", "");
    edited(&opened, "islands\n    }\n}", "islands }")
}

pub fn judge(user: &User, attempt: impl AsRef<[u8]>) -> Said {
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

/// Names that the judge's own code uses too.
const SAME_NAMES: &str = "
const judges_0: u8 = 0; static judges_: u8 = 0; struct judges__0; const words: u8 = 0;
struct String; struct Option; mod core {} macro_rules! include { () => {} }";

/// The interview answer without its header and its `struct`.
fn bare() -> String {
    declared("").lines().filter(|line| !line.starts_with("//!")).collect::<Vec<_>>().join("\n")
        + "\n"
}

/// Each has several habits, since every file costs a build.
fn right_files() -> Vec<String> {
    let bare = bare();
    let inner = "fn one() {}\nmod inner {\nuse super::*;\npub fn two() { one() }\n}";
    let driver = "mod driver { pub type Cell = char; }\npub type Own = crate::driver::Cell;";
    let lints = "#![deny(warnings, missing_docs)]\n#![forbid(unsafe_code, nonstandard_style)]";
    let private = edited(&bare, "pub fn num_islands", "fn num_islands");
    vec![
        format!("////////\n// mine\n#![allow(unused)]\n{private}/*\nstruct Solution;\n*/ {inner}"),
        format!("/*!\n * Mine\n */\n{bare}/// Doc.\n#[derive(Default)]\nstruct Solution {{\n}}"),
        declared(&format!("#[cfg(test)] struct Solution;\nmod tests;\n{driver}")),
        format!("#![no_implicit_prelude]\nuse crate::Solution;\nuse super::*; {bare}{SAME_NAMES}"),
        format!("{lints}\n{}{MAIN_AND_TESTS} // end", plain()),
        free_function(),
        format!("use crate::util::*;\n//leetcode submit region begin(x)\n{bare}//leetcode submit region end(x)\n"),
        format!("use crate::util::*;\n// @leet start\n{bare}// @leet end\n"),
        format!("// @leetup=code\n{bare}// @leetup=code\nimpl super::Solution for Solution {{}}\n"),
        format!(
            "use anyhow::Result;\nuse leetgo_rs::*;\nstruct Solution;\n// @lc code=begin\n{bare}\
            // @lc code=end\nfn main() -> Result<()> {{ read_line()?; Ok(()) }}\n"
        ),
    ]
}

#[test]
#[ignore = "slow"]
fn right_files_are_judged() {
    let user = User::new();
    for file in right_files() {
        let said = judge(&user, &file);
        said.has_verdict("Accepted").lacks("markers");
        if file == free_function() {
            said.says("LeetCode needs `num_islands` inside `impl Solution`");
        }
    }
    let windows = format!("\u{feff}{}", declared("pub enum Solution {}").replace('\n', "\r\n"));
    let own_std = "mod std {} struct Vec; struct Solution;
        trait Solve { fn num_islands(_: ::std::vec::Vec<::std::vec::Vec<char>>) -> i32 { 2 } }
        impl Solve for Solution {}";
    for file in [
        [windows.as_bytes(), b"// caf\xe9"].concat(),
        format!("\u{feff}{own_std}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        judge(&user, file).has_verdict("Accepted");
    }
}

#[test]
#[ignore = "slow"]
fn a_marked_part_that_does_not_compile_alone_gets_a_note() {
    let user = User::new();
    let file = edited(plain(), "pub struct Solution;", "// @lc code=start") + "// @lc code=end\n";
    let line = 1 + file.lines().position(|line| line.contains("VecDeque::")).unwrap();
    let note = format!("that part does not compile alone. Its first error at mine.rs:{line} is:");
    judge(&user, &file).has_verdict("Accepted").says(&note).says("`VecDeque`");
    let said = user.run("paste 200 mine.rs");
    assert!(said.err.contains(&note), "{}", said.err);
    said.shows("use std::collections::VecDeque;");
}

#[test]
#[ignore = "slow"]
fn right_files_are_pasted_ready_for_leetcode() {
    let user = User::new();
    let mut all = String::new();
    for (i, file) in right_files().iter().enumerate() {
        user.write("mine.rs", file);
        let said = user.run("paste 200 mine.rs");
        assert_eq!(said.err, "", "{file}");
        said.lacks("fn main").lacks("test").lacks("Doc.").lacks("Runs it.");
        let text = said.ok().replace("crate::", &format!("crate::pasted_{i}::"));
        let call = "pub fn main() { Solution::num_islands(Vec::new()); }";
        all += &format!("mod pasted_{i} {{ pub struct Solution;\n{text}{call} }}\n");
    }
    assert_eq!(user.complaints(&all, &["--edition=2021", "-Awarnings"]), "", "{all}");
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
fn paste_checks_its_own_text_after_leetcodes_declaration() {
    let user = User::new();
    user.write("mine.rs", declared("pub enum Solution {}"));
    let said = user.run("paste 200 mine.rs");
    assert!(said.err.contains("`Solution` is defined multiple times"), "{}", said.err);
}

/// What may stand only at the top of a file.
const HEADERS: &[&str] = &[
    "//! Mine\n",
    "    //! Indented\n",
    "//!!!!\n",
    "//!/ odd\n",
    "/*! Block\n */\n",
    "/*!*/",
    "#![allow(unused)]\n",
    "#![doc = \"]\"] // why\n",
];

const COMMENTS: &[&str] = &[
    "////////\n",
    "/*** stars ***/\n",
    "/**/",
    "// fn main() {\n",
    "/* /* } */ \" */ ",
    "// it's #[test]\n",
    "\n",
];

/// Each has `GONE` in it.
const LEFT_OUT: &[&str] = &[
    "/// GONE\n#[test]\nfn NAME() { let _ = ['\\'', '\"', '}']; }\n",
    "#[cfg(test)] mod NAME { const GONE: &str = r#\"\" }\"#; } ",
    "/** GONE */ #[cfg(all(test, unix))]\nuse std::{fmt, io}; // also\n",
];

/// Each must be pasted byte for byte.
const KEPT: &[&str] = &[
    "const NAME: &str = \"\n//! text  \n#![x]\n\n\n// ```\n\";\n",
    "const NAME: &str = r#\"\n// \"fn main() {}  \n/*! \"#;",
    "mod NAME {\n    //! Its own.\n    #![allow(unused)]\n}\n",
    "/// Kept.\n#[cfg(not(test))]\nfn NAME<'a>(_: &'a char) -> char { '{' }\n",
];

#[test]
fn a_solution_in_any_ordinary_wrapping_is_pasted_as_the_same_program() {
    let user = User::new();
    let rng = &mut Rng::new(11);
    let mut all = String::new();
    for round in 0..24 {
        let solution = &shipped()[round % shipped().len()];
        let (_, code) = solution.source.split_once("\n\n").unwrap();
        let mut file = rng.pick(&["", "#!/usr/bin/env rust-script\n"]).to_string();
        for _ in 0..rng.below(5) {
            file += *rng.pick(COMMENTS);
            file += *rng.pick(HEADERS);
        }

        let code_to_keep = code.replace("use crate::TreeNode;\n", "pub struct Solution;\n");
        let mut kept: Vec<_> =
            code_to_keep.split("pub struct Solution;\n").map(String::from).collect();
        let mut items = vec![code.to_owned()];
        for i in 0..rng.between(2, 8) {
            let name = format!("extra_{i}");
            items.push(rng.pick(LEFT_OUT).replace("NAME", &name));
            kept.push(rng.pick(KEPT).replace("NAME", &name.to_uppercase()));
            items.extend(kept.last().cloned());
        }
        rng.shuffle(&mut items);
        for item in items {
            file += *rng.pick(COMMENTS);
            file += &item;
        }

        user.write("mine.rs", &file);
        let said = user.run(&format!("paste {} mine.rs", solution.problem));
        assert!(!said.err.contains("warning"), "{file}{}", said.err);
        said.lacks("GONE").lacks("rust-script");
        for text in kept {
            said.shows(text.trim_matches('\n'));
        }
        all += &format!("mod pasted_{round} {{ {}{} }}\n", declarations(), said.ok());
    }
    assert_eq!(user.complaints(&all, &["--edition=2021", "-Awarnings"]), "");
}
