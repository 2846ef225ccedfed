//! `bench` prints a whole table. Its figures are not tested: they depend on the machine.

use pretty_assertions::assert_eq;

use crate::shipped::shipped;
use crate::user::User;

#[test]
#[ignore = "slow"]
fn every_quick_approach_has_a_column_with_a_ratio_in_each_row() {
    let out = User::new().run("bench").ok();
    for approach in shipped() {
        let report = &out[out.find(&format!("{}. ", approach.problem)).unwrap()..];
        let rows: Vec<_> = report.lines().skip(2).take_while(|line| !line.is_empty()).collect();
        let columns: Vec<_> = rows[0].split_whitespace().skip(2).collect();
        assert_eq!(
            columns.contains(&approach.name.as_str()),
            !approach.is_too_slow(),
            "{}",
            approach.name
        );
        assert_eq!(columns[0] == approach.name, approach.role == "interview", "{}", approach.name);
        assert!(
            rows.len() > 9
                && rows[1..].iter().all(|row| row.matches('×').count() >= columns.len() - 1),
            "{report}"
        );
    }
}
