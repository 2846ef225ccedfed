//! The text of a blank attempt.

use crate::answer::Answer;
use crate::case::{Board, Case, Puzzle};
use crate::problems::Problem;

pub fn text(problem: &Problem) -> String {
    let statement = &problem.statement;
    let mut header =
        format!("{}\nhttps://leetcode.com/problems/{}/\n\n", statement.title, problem.slug());
    header += &format!("{}\n\nConstraints:\n{}", statement.task, statement.constraints);
    let comment: String =
        header.lines().map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect();

    let rows: String = problem.examples().iter().map(|case| row(problem, case)).collect();
    let signature = statement.signature;
    let test = problem.example_test.replace("ROWS\n", &rows);
    format!(
        "{comment}
pub struct Solution; // `paste` leaves out this line and the tests.

impl Solution {{
    {signature} {{
        todo!()
    }}
}}

#[test]
#[rustfmt::skip] // Keeps one row a line.
fn examples() {{{test}}}
"
    )
}

fn row(problem: &Problem, case: &Case) -> String {
    let input = match case {
        Case::Board(Board(rows)) => format!("{:?}", rows.join("/")),
        Case::Puzzle(Puzzle { begin, end, words }) => {
            format!("{begin:?}, {end:?}, {:?}", words.join(" "))
        }
    };
    let output = match (problem.expected)(case) {
        Answer::Number(number) => number.to_string(),
        Answer::Board(rows) => format!("{:?}", rows.join("/")),
        Answer::Ladders(ladders) => {
            let joined: Vec<_> = ladders.iter().map(|ladder| ladder.join(" ")).collect();
            format!("vec!{joined:?}")
        }
    };
    format!("        ({input}, {output}),\n")
}
