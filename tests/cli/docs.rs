//! The docs say what the program does.

use std::fs;
use std::path::PathBuf;

use pretty_assertions::assert_eq;

use crate::shipped::{page, problems, root, shipped};
use crate::user::User;

fn pages() -> Vec<(PathBuf, String)> {
    let mut paths = ["README.md", "problems/README.md", "problems/commands.md"]
        .map(|name| root().join(name))
        .to_vec();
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
            let printed = user.pipe(input, line).ok();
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
    assert!(examples >= 6);
}

#[test]
fn links_lead_somewhere_and_every_approach_has_one() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https:") && !target.is_empty()) {
            assert!(path.with_file_name(target).exists(), "{} links to {target}", path.display());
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
