//! The docs say what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;

use crate::user::{shipped, User, PROBLEMS};

fn folder(problem: u32) -> PathBuf {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("problems"))
        .unwrap()
        .map(Result::unwrap);
    folders
        .into_iter()
        .find(|entry| entry.file_name().to_string_lossy().starts_with(&format!("0{problem}-")))
        .unwrap()
        .path()
}

#[test]
fn each_statement_is_an_input_that_gives_its_own_outputs() {
    for problem in PROBLEMS {
        let statement = fs::read_to_string(folder(problem).join("README.md")).unwrap();
        let outputs = statement
            .split("Output:")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap().replace([' ', '\n'], "") + "\n");
        assert_eq!(
            User::new().pipe(&statement, &format!("run {problem}")).ok(),
            outputs.collect::<String>()
        );
        assert_eq!(statement.matches("<details>").count(), 3);
    }
}

fn pages() -> Vec<(PathBuf, String)> {
    let own = ["README.md", "problems/README.md"]
        .map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join(name));
    let others = PROBLEMS
        .into_iter()
        .flat_map(|problem| ["README.md", "editorial.md"].map(|name| folder(problem).join(name)));
    own.into_iter()
        .chain(others)
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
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
        let editorial = fs::read_to_string(folder(approach.problem).join("editorial.md")).unwrap();
        assert!(
            editorial.contains(&format!("\n| [`{}`]", approach.name)),
            "{} has no row",
            approach.name
        );
    }
}
