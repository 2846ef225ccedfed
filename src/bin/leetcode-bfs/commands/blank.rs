//! The text of a blank attempt.

use crate::families::strings;
use crate::problems::Problem;
use crate::value::Case;
use crate::value::Value as Answer;

pub fn text(problem: &Problem) -> String {
    let statement = &problem.statement;
    let mut header =
        format!("{}\nhttps://leetcode.com/problems/{}/\n\n", statement.title, problem.slug());
    header += &format!("{}\n\nConstraints:\n{}", statement.task, statement.constraints);
    let comment: String =
        header.lines().map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect();

    let rows: String = problem.examples().iter().map(|case| row(problem, case)).collect();
    let signature = statement.signature.text;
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
    let input = match &case[..] {
        [begin, end, words] => format!("{begin}, {end}, {:?}", strings(words).join(" ")),
        _ => format!("{:?}", strings(&case[0]).join("/")),
    };
    let output = match problem.expected(case) {
        Answer::List(ladders) if problem.is_in_any_order => {
            let joined: Vec<_> = ladders.iter().map(|ladder| strings(ladder).join(" ")).collect();
            format!("vec!{joined:?}")
        }
        rows @ Answer::List(_) => format!("{:?}", strings(&rows).join("/")),
        number => number.to_string(),
    };
    format!("        ({input}, {output}),\n")
}
