//! `show` prints each page whole, as plain text for 80 columns.

use std::fs;

use pretty_assertions::assert_eq;

use crate::docs::anchor;
use crate::shipped::{page, problems, root};
use crate::user::User;

/// The words of Markdown, without the targets of its links, its comments and its tags.
fn words(markdown: &str) -> Vec<String> {
    let mut text = markdown.to_owned();
    for (start, end) in [("](", ")"), ("<!--", "-->")] {
        while let Some((before, rest)) = text.split_once(start) {
            text = format!("{before} {}", rest.split_once(end).unwrap().1);
        }
    }
    for tag in ["details>", "summary>", "code>"] {
        text = text.replace(tag, " ");
    }
    text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).map(Into::into).collect()
}

#[track_caller]
fn assert_shows(markdown: &str, shown: &str) {
    let mut prose = shown.to_owned();
    for (i, part) in markdown.split("```").enumerate() {
        if i % 2 == 0 {
            // A table repeats its headings or breaks its cells, so only the words must be there.
            let shown = words(shown);
            let lost: Vec<_> = words(part).into_iter().filter(|it| !shown.contains(it)).collect();
            assert!(lost.is_empty(), "{lost:?} of {part}");
            continue;
        }
        let (_language, code) = part.split_once('\n').unwrap();
        let code = code.replace("cargo run -q --", "leetcode-bfs").replace(" --svg trace.svg", "");
        let indent = |line| format!("  {line}").trim_end().to_owned() + "\n";
        let code: String = code.lines().map(indent).collect();
        assert!(prose.contains(&code), "this code is not in {shown}:\n{code}");
        prose = prose.replacen(&code, "", 1);
    }
    assert_eq!(prose.lines().find(|line| line.chars().count() > 80), None);
    let outside_code: String = prose.split('`').step_by(2).collect();
    for mark in ["[", "http", ".md", ".svg", "<", "|", "**", " *", "#", "\u{a0}"] {
        assert!(!outside_code.contains(mark), "`{mark}` is in:\n{prose}");
    }
}

#[test]
fn a_statement_has_its_signature_and_examples_but_no_hint() {
    let user = User::new();
    for problem in problems() {
        let markdown = fs::read_to_string(page(problem, "README.md")).unwrap();
        let (statement, hints) = markdown.split_once("Solve it [on").unwrap();
        let said = user.run_installed(&format!("show {problem}"));
        said.shows(&format!("leetcode-bfs start {problem}\n")).lacks("Hints").lacks("Aim for");
        for title in hints.split("<summary>").skip(1) {
            said.lacks(title.split('<').next().unwrap());
        }
        assert_eq!(said.out.lines().find(|line| line.chars().count() > 80), None);
        // A long signature has a line for each parameter.
        let shown = said.ok().replace("(\n      ", "(").replace(",\n  )", ")");
        let shown = shown.replace("String,\n      ", "String, ");
        assert_shows(statement, &shown);
    }
}

#[test]
fn an_editorial_has_a_command_for_its_picture() {
    let user = User::new();
    for problem in problems() {
        let markdown = fs::read_to_string(page(problem, "editorial.md")).unwrap();
        let said = user.run_installed(&format!("show {problem} --editorial"));
        said.says("To see this: echo ").shows(&format!(" | leetcode-bfs trace {problem} "));
        assert_shows(&markdown, &said.ok());
    }
}

#[test]
fn every_section_of_the_rust_page_is_listed_and_shown() {
    let user = User::new();
    let markdown = fs::read_to_string(root().join("problems/rust.md")).unwrap();
    let list = user.run_installed("show rust");
    let mut sections = markdown.split("\n## ");
    assert_shows(sections.next().unwrap(), &list.out);
    for section in sections {
        let name = anchor(section.lines().next().unwrap());
        assert!(name.chars().all(|c| c.is_ascii_lowercase() || c == '-'), "{name} needs quotes");
        list.shows(&format!("\n  {name}\n"));
        assert_shows(section, &user.run_installed(&format!("show rust {name}")).ok());
    }
}

#[test]
fn a_table_keeps_each_cell_with_its_row() {
    let user = User::new();
    user.run("show rust from-python-to-rust")
        .shows("\nPython: `queue.popleft()`\n  Rust: `queue.pop_front()`\n");
    let editorial = user.run("show 200 --editorial").ok();
    let line_with = |words| editorial.lines().find(|line| line.contains(words)).unwrap();
    let [heading, row] = ["Right answer", "Joining diagonals"].map(line_with);
    assert_eq!(row.find("`10/01`"), heading.find("Input"));
    assert_eq!(&row[heading.find("Right").unwrap()..], "2");
}
