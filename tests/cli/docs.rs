//! The docs say what the program does.

use std::fs;
use std::path::PathBuf;

use pretty_assertions::assert_eq;

use crate::shipped::{page, problems, root, shipped};
use crate::user::User;

fn pages() -> Vec<(PathBuf, String)> {
    let guides = ["README.md", "rust.md", "commands.md", "judge.md"];
    let mut paths = vec![root().join("README.md")];
    paths.extend(guides.map(|name| root().join("problems").join(name)));
    for problem in problems() {
        paths.extend(["README.md", "editorial.md"].map(|name| page(problem, name)));
    }
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn piped_examples_print_what_is_shown_and_draw_the_pictures() {
    let mut examples = 0;
    for (path, page) in pages() {
        for example in page.split("echo ").skip(1) {
            let (input, rest) = example.split_once(" | cargo run -q -- ").unwrap();
            let (line, shown) = rest.split("```").next().unwrap().split_once('\n').unwrap();
            let user = User::new();
            let printed = user.pipe(input.trim_matches('"'), line).ok();
            match user.read("trace.svg") {
                Some(picture) => assert_eq!(
                    picture,
                    fs::read_to_string(path.with_file_name("trace.svg")).unwrap()
                ),
                None => assert_eq!(printed, shown),
            }
            examples += 1;
        }
    }
    assert!(examples >= problems().len() + 2);
}

#[test]
fn links_lead_somewhere_and_every_approach_has_one() {
    for (path, page) in pages() {
        let links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{} links to {link}", path.display());
            if !wanted.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|heading| anchor(heading) == wanted), "no heading for {link}");
            }
        }
    }
    for approach in shipped() {
        let editorial = fs::read_to_string(page(approach.problem, "editorial.md")).unwrap();
        assert!(
            editorial.contains(&format!("\n| [`{}`]", approach.name)),
            "{} has no row",
            approach.name
        );
    }
}

#[test]
fn each_editorial_holds_the_interview_answer_as_paste_prints_it() {
    let user = User::new();
    for problem in problems() {
        let editorial = fs::read_to_string(page(problem, "editorial.md")).unwrap();
        let (_, section) = editorial.split_once("## The interview answer\n").unwrap();
        let block = section.split("```").nth(1).unwrap();
        assert_eq!(block, format!("rust\n{}", user.run(&format!("paste {problem}")).ok()));
    }
}

/// A stock zsh or cmd takes a `#` for an argument.
#[test]
fn no_command_has_a_comment() {
    for (path, page) in pages() {
        for block in page.split("```sh\n").skip(1) {
            assert!(!block.split("```").next().unwrap().contains('#'), "{}", path.display());
        }
    }
}

pub fn anchor(heading: &str) -> String {
    heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-")
}
