//! Files as people keep them: `judge` and `paste` take each, or say what to change.

use pretty_assertions::assert_eq;

use crate::inputs::rng::Rng;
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
        declared("mod tests;"),
        format!("////////\n// mine\n#![allow(unused)]\n{between}"),
        format!("/*!\n * Mine\n */\n{between}"),
        format!("use crate::util::*;\n//leetcode submit region begin(x)\n{between}//leetcode submit region end(x)\n"),
        format!("use crate::util::*;\n// @leet start\n{between}// @leet end\n"),
        format!("// @leetup=code\n{between}// @leetup=code\nimpl super::Solution for Solution {{}}\n"),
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
    "const NAME: &str = \"\n//! text  \n#![x]\n\n\";\n",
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

        let mut kept: Vec<_> = code.split("pub struct Solution;\n").map(String::from).collect();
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
        assert_eq!(said.err, "", "{file}");
        said.lacks("GONE").lacks("rust-script");
        for text in kept {
            said.shows(text.trim_matches('\n'));
        }
        all += &format!("mod pasted_{round} {{ struct Solution;\n{} }}\n", said.ok());
    }
    assert_eq!(user.complaints(&all, &["--edition=2021", "-Awarnings"]), "");
}
