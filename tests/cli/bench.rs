//! `bench` prints a whole table. Its figures are not tested: they depend on the machine.

use pretty_assertions::assert_eq;

use crate::shipped::shipped;
use crate::user::User;

/// 126 has the longest names of tests, and an approach that is too slow.
#[test]
#[ignore = "slow"]
fn every_quick_approach_has_a_column_with_a_ratio_in_each_row() {
    let out = User::new().run("bench 126").ok();
    assert_eq!(out.lines().find(|line| line.chars().count() > 80), None);
    let (title, rest) = out.split_once("\n\n").unwrap();
    let (legend, table) = rest.split_once("large test").unwrap();
    let legend = legend.trim();
    for approach in shipped().iter().filter(|approach| approach.problem == 126) {
        let (name, is_base) = (&approach.name, approach.role == "interview");
        assert_eq!(title.contains(&format!(" {name}'s")), is_base, "{name}");
        let has_a_letter = legend.split_whitespace().any(|word| word == name);
        assert_eq!(has_a_letter, !is_base && !approach.is_too_slow(), "{name}");
    }
    let is_full = |row: &str| row.matches('×').count() == legend.lines().count();
    assert!(table.lines().count() > 9 && table.lines().skip(1).all(is_full), "{table}");
    assert!(table.lines().last().unwrap().starts_with("worst "), "{table}");
}
