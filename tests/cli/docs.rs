//! The docs say what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;

use crate::user::{User, PROBLEMS};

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
