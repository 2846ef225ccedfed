//! What `paste` prints must compile where LeetCode puts it.

use pretty_assertions::assert_eq;

use crate::shipped::shipped;
use crate::user::User;

#[test]
fn every_approach_compiles_without_warnings_in_every_edition() {
    let user = User::new();
    let mut file = String::new();
    for (i, approach) in shipped().iter().enumerate() {
        let said = user.run(&format!("paste {} --approach {}", approach.problem, approach.name));
        assert_eq!(said.err.contains("too slow"), approach.is_too_slow(), "{}", approach.name);
        // A module each stands in for a file each: none can see another, or anything of ours.
        file += &format!("pub mod pasted_{i} {{\npub struct Solution;\n{}}}\n", said.ok());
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
            approach.is_too_slow(),
            "{}",
            approach.name
        );
    }
}
