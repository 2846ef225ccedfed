//! What `paste` prints must compile where LeetCode puts it.

use std::process::Command;

use leetcode_bfs::Role;
use pretty_assertions::assert_eq;

use crate::user::{shipped, User};

#[test]
fn every_approach_compiles_without_warnings_in_every_edition() {
    let user = User::new();
    let mut file = String::new();
    for (i, approach) in shipped().into_iter().enumerate() {
        let said = user.run(&format!("paste {} --approach {}", approach.problem, approach.name));
        assert_eq!(
            said.err.contains("too slow"),
            approach.role == Role::TooSlow,
            "{}",
            approach.name
        );
        // A module each stands in for a file each: none can see another, or anything of ours.
        file += &format!("pub mod pasted_{i} {{\npub struct Solution;\n{}}}\n", said.ok());
    }
    user.write("pasted.rs", file);

    let rustc = |arguments: &[&str]| {
        Command::new("rustc").args(arguments).current_dir(&user.folder).output().unwrap()
    };
    let has_2024 = rustc(&["--edition=2024", "--print=sysroot"]).status.success();
    for edition in
        ["2018", "2021", "2024"].into_iter().filter(|&edition| edition != "2024" || has_2024)
    {
        let output =
            rustc(&["--edition", edition, "--crate-type=lib", "--emit=metadata", "pasted.rs"]);
        assert_eq!(
            (String::from_utf8_lossy(&output.stderr).as_ref(), output.status.success()),
            ("", true),
            "edition {edition}"
        );
    }
}

#[test]
fn the_default_is_the_interview_answer_with_only_its_header_and_struct_changed() {
    let user = User::new();
    for approach in shipped().into_iter().filter(|approach| approach.role == Role::Interview) {
        let expected = approach.source.replace("pub struct Solution;\n", "").replace("//!", "//");
        assert_eq!(user.run(&format!("paste {}", approach.problem)).ok(), expected);
    }
}

#[test]
fn every_file_stands_alone_and_states_its_cost() {
    for approach in shipped() {
        for banned in ["crate::", "super::", "unsafe", "#![", "fn main", "std::io", "#[test]"] {
            assert!(!approach.source.contains(banned), "{} has `{banned}`", approach.name);
        }
        assert!(approach.source.contains("\n//! Time "), "{}", approach.name);
        assert_eq!(
            approach.source.contains("\n//! Too slow: "),
            approach.role == Role::TooSlow,
            "{}",
            approach.name
        );
    }
}
