//! The inputs in each editorial's table of mistakes can be pasted into `run`.

use std::fs;

use pretty_assertions::assert_eq;

use crate::shipped::{page, problems};
use crate::user::User;

#[test]
fn the_input_of_each_mistake_runs_and_gives_the_answer_beside_it() {
    let user = User::new();
    for problem in problems() {
        let editorial = fs::read_to_string(page(problem, "editorial.md")).unwrap();
        let (_, table) = editorial.split_once("| Mistake |").unwrap();
        let mut inputs = 0;
        for row in table.lines().skip(2).take_while(|line| !line.is_empty()) {
            let cells: Vec<_> = row.split('|').map(str::trim).collect();
            // An input that is too large to write out is described in words.
            let Some(input) = cells[2].strip_prefix('`') else { continue };
            let printed = user.pipe(input.trim_end_matches('`'), &format!("run {problem}")).ok();
            inputs += 1;

            let answer = if cells[3] == "unchanged" { cells[2] } else { cells[3] };
            let is_a_value = answer.ends_with('`') && answer.starts_with('`');
            if is_a_value || answer.parse::<i32>().is_ok() {
                assert_eq!(bare(&printed), bare(answer), "{problem}: {row}");
            }
        }
        assert!(inputs >= 4, "{problem} has only {inputs} inputs");
    }
}

/// The tables write `[[0,1],[1,2]]` as `01/12`.
fn bare(value: &str) -> String {
    value.replace("],[", "/").replace(['[', ']', ',', '"', '`', ' ', '\n'], "")
}
