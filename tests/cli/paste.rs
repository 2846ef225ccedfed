//! What `paste` prints must compile where LeetCode puts it.

use pretty_assertions::assert_eq;

use crate::shipped::{islands_with, shipped};
use crate::user::User;

/// What LeetCode puts before the pasted text. It imports nothing.
pub fn declarations() -> String {
    let link = "Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>";
    format!(
        "pub struct Solution;
        #[derive(Debug, PartialEq, Eq)]
        pub struct TreeNode {{ pub val: i32, pub left: {link}, pub right: {link} }}
        impl TreeNode {{ pub fn new(val: i32) -> Self {{ Self {{ val, left: None, right: None }} }} }}\n"
    )
}

#[test]
fn every_approach_compiles_without_warnings_in_every_edition() {
    let user = User::new();
    let mut file = String::new();
    for (i, approach) in shipped().iter().enumerate() {
        let said = user.run(&format!("paste {} --approach {}", approach.problem, approach.name));
        assert_eq!(said.err.contains("too slow"), approach.is_too_slow(), "{}", approach.name);
        let has_tree = approach.source.contains("TreeNode");
        assert_eq!(said.err.contains("replace all the text"), has_tree, "{}", approach.name);
        said.lacks("```").lacks("\n\n\n");
        // A module each stands in for a file each: none can see another, or anything of ours.
        file += &format!("pub mod pasted_{i} {{\n{}{}}}\n", declarations(), said.ok());
    }
    let has_2024 = user.has_edition_2024();
    for edition in ["2018", "2021", "2024"].into_iter().filter(|&year| year != "2024" || has_2024) {
        assert_eq!(user.complaints(&file, &["--edition", edition]), "", "edition {edition}");
    }
}

#[test]
fn the_default_is_the_interview_answer_with_only_its_header_and_struct_changed() {
    let user = User::new();
    for approach in shipped().iter().filter(|approach| approach.role == "interview") {
        let mut expected = approach.source.replace("//!", "//");
        for gone in ["pub struct Solution;\n", "use crate::TreeNode;\n", "// ```text\n", "// ```\n"]
        {
            expected = expected.replace(gone, "").replace("\n\n\n", "\n\n");
        }
        assert_eq!(user.run(&format!("paste {}", approach.problem)).ok(), expected);
    }
}

#[test]
#[ignore = "slow"]
fn a_paste_that_does_not_compile_says_whose_compiler_it_was() {
    let user = User::new();
    user.write("mine.rs", islands_with("while grid {}"));
    let said = user.run("paste 200 mine.rs");
    for words in
        ["your own compiler", "`rand`, `regex` and `itertools`", "+ while !queue.is_empty()"]
    {
        assert!(said.err.contains(words), "{}", said.err);
    }
}

#[test]
fn every_file_stands_alone_and_states_its_cost() {
    for approach in shipped() {
        let source = approach.source.replace("use crate::TreeNode;", "");
        for banned in ["crate::", "super::", "unsafe", "#![", "fn main", "std::io", "#[test]"] {
            assert!(!source.contains(banned), "{} has `{banned}`", approach.name);
        }
        assert!(approach.source.contains("\n//! Time "), "{}", approach.name);
        assert_eq!(
            approach.source.contains("\n//! Too slow: "),
            approach.is_too_slow(),
            "{}",
            approach.name
        );
    }
}
