//! The code on `problems/rust.md` does what the page says, and each error leads to its section.

// A report shows three sections at most. With the judge's own code, one run of the compiler tries
// every error on the page.
#[allow(dead_code)]
#[path = "../../src/bin/leetcode-bfs/judge/compile"]
mod compile {
    pub mod item;
    pub mod message;
    pub mod mismatch;
    pub mod sections;
    pub mod span;
}

use std::process::Command;

use pretty_assertions::assert_eq;

use crate::paste::declarations;
use crate::user::{said_by, User};
use compile::message::Message;
use compile::sections::{heading_for, lines_under};

const PAGE: &str = include_str!("../../problems/rust.md");

fn blocks<'t>(text: &'t str, language: &str) -> Vec<&'t str> {
    let fence = format!("```{language}\n");
    text.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

/// Each example's heading and code, without the lines that start with `other_sign`.
fn examples(other_sign: char) -> Vec<(&'static str, String)> {
    let mut examples = Vec::new();
    for section in PAGE.split("\n## ") {
        let heading = section.lines().next().unwrap();
        for example in blocks(section, "diff").iter().flat_map(|block| block.split("\n\n")) {
            let kept = example.lines().filter(|line| !line.starts_with(other_sign));
            examples.push((heading, kept.map(|line| &line[1..]).collect::<Vec<_>>().join("\n")));
        }
    }
    assert!(examples.len() > 100);
    examples
}

/// A function with the page's variables and then `code`.
fn function(number: usize, code: &str) -> String {
    let variables = blocks(PAGE, "rust")[0];
    format!("fn f{number}() -> i32 {{ struct Solution; {variables} {{\n{code}\n(); }} 0 }}\n")
}

fn complaints(user: &User, file: &str) -> String {
    user.complaints(file, &["--edition=2021", "-Awarnings"])
}

/// The heading that each code's first error leads to. Some errors hide others, so the codes that
/// have shown none are compiled again.
fn headings(codes: &[&str]) -> Vec<Option<&'static str>> {
    let user = User::new();
    let mut headings = vec![None; codes.len()];
    let mut waiting: Vec<_> = (0..codes.len()).collect();
    while let Some(&first) = waiting.first() {
        let mut file = declarations();
        let mut places = Vec::new();
        for &i in &waiting {
            let first_line = file.lines().count() + 1;
            file += &function(i, codes[i]);
            places.push((i, first_line..=file.lines().count()));
        }
        let errors = Message::all_in(&complaints(&user, &file), "checked.rs", "checked.rs");
        assert!(!errors.is_empty(), "this compiles: {}", codes[first]);
        for error in errors {
            let line = error.line.expect(&error.text);
            let &(i, _) = places.iter().find(|(_, lines)| lines.contains(&line)).unwrap();
            if waiting.contains(&i) {
                waiting.retain(|&other| other != i);
                headings[i] = heading_for(&error, &file);
            }
        }
    }
    headings
}

#[test]
fn the_whole_search_runs() {
    let user = User::new();
    user.write("page.rs", format!("fn main() {{ {} }}", blocks(PAGE, "rust")[1]));
    let mut rustc = Command::new("rustc");
    said_by(rustc.args(["--edition=2021", "-Dwarnings", "page.rs"]).current_dir(&user.folder)).ok();
    said_by(&mut Command::new(user.folder.join("page"))).ok();
}

#[test]
fn every_cure_and_the_table_from_python_compile() {
    let mut codes: Vec<_> = examples('-').into_iter().map(|(_, code)| code).collect();
    for row in lines_under("From Python to Rust").filter(|row| row.starts_with("| `")) {
        let (_, rust) = row.split_once(" | ").unwrap();
        codes.extend(rust.split('`').skip(1).step_by(2).map(|it| it.replace("\\|", "|") + ";"));
    }
    let functions: String = codes.iter().enumerate().map(|(i, code)| function(i, code)).collect();
    assert_eq!(complaints(&User::new(), &(declarations() + &functions)), "");
}

/// Errors that the page does not show in this form.
const OTHER_FORMS: &[(&str, &str)] = &[
    ("From Python to Rust", "len(words);"),
    ("From Python to Rust", "for i in range(3) {}"),
    ("From Python to Rust", "queue.popleft();"),
    ("From Python to Rust", "let found = True;"),
    ("From Python to Rust", "print(k);"),
    ("From Python to Rust", "str(k);"),
    ("From Python to Rust", "let steps: int = 0;"),
    ("TreeNode", "let copy: TreeNode = node.borrow().clone();"),
    ("Moves", "let mut nodes = vec![node]; for n in nodes {} nodes.len();"),
    ("Integer types", "for d in [1_isize].iter() { r + d; }"),
    ("Integer types", "let line: VecDeque<(i32, i32)> = queue;"),
    ("Stepping to a neighbour", "-r;"),
    ("Variables and mut", "{ let visit = |n: i32| n; }\nvisit(1);"),
    ("Closures and inner functions", "let walk = move |n: i32| walk(n);"),
    ("Queues and sets", "words.push_back(word);"),
    ("References", "seen.contains(&&word);"),
    ("String and str", "word[..1] + \"a\";"),
    ("The letters of a String", "seen.contains(&String::from_utf8(vec![]));"),
];

const MISSPELT: &[&str] = &[
    "gird.len();",
    "snk(&mut grid, 0, 0);",
    "wrod = String::new();",
    "queue.push_bak((r, c));",
    "numbers.pop().unwarp();",
    "VecDequ::new();",
    "Solution::snk();",
    "use std::collections::Hashset;",
    "use std::collection::BTreeMap;",
    "let next = current;",
];

#[test]
fn every_error_leads_to_its_section_and_a_misspelt_name_to_none() {
    let examples = examples('+');
    let mut expected: Vec<_> = examples.iter().map(|(at, code)| (&**code, Some(*at))).collect();
    expected.extend(OTHER_FORMS.iter().map(|&(heading, code)| (code, Some(heading))));
    expected.extend(MISSPELT.iter().map(|&code| (code, None)));
    let codes: Vec<_> = expected.iter().map(|&(code, _)| code).collect();
    let found: Vec<_> = codes.iter().copied().zip(headings(&codes)).collect();
    let wrong: Vec<_> = expected.iter().zip(&found).filter(|(a, b)| a != b).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");

    for heading in found.iter().filter_map(|&(_, heading)| heading) {
        let [advice, after] = lines_under(heading).take(2).collect::<Vec<_>>()[..] else {
            panic!()
        };
        assert!(advice.ends_with('.') && !advice.contains(". ") && after.is_empty(), "{advice}");
    }
}
