//! 200\. Number of Islands

use leetcode_bfs::number_of_islands::APPROACHES;

use super::problem::{AnswerSize, Problem};
use super::shipped_approach::shipped;
use super::statement::Statement;
use crate::families::boards::{Boards, Drawing, Mark, Paint, SearchedBoard};
use crate::families::View;
use crate::generate::shapes;
use crate::output::colour::Colour::{self, Blue, Cyan, Green, Grey, Magenta, Red, Yellow};
use crate::output::text::counted;
use crate::value::Case;
use crate::value::Value;

const RULES: Boards = Boards {
    open: '1',
    closed: '0',
    max_side: 300,
    look_alikes: &[('O', "the letter O, not the digit zero")],
    other_problems: &[("XO", 130)],
};

const EXAMPLE_TEST: &str = r#"
    // (grid, islands), with rows joined by `/`. Add rows of your own.
    let cases = [
ROWS
    ];
    for (rows, expected) in cases {
        let grid = rows.split('/').map(|row| row.chars().collect()).collect();
        assert_eq!(Solution::num_islands(grid), expected, "on {rows}");
    }
"#;

pub fn problem() -> Problem {
    let page = include_str!("../../../../problems/0200-number-of-islands/README.md");
    Problem {
        number: 200,
        module: "number_of_islands",
        statement: Statement::parse(page),
        domain: &RULES,
        approaches: shipped(APPROACHES),
        is_in_any_order: false,
        example_test: EXAMPLE_TEST,
        reference: |case| Value::Number(search(case).floods as i32),
        answer_size: |_| AnswerSize::Allowed,
        recursion_depth: |case, role| SearchedBoard::recursion_depth(role, || search(case)),
        large_tests: |rng| RULES.large_tests(rng),
        probes: RULES.probes("on open land", |n, _| shapes::draw(n, n, |_, _| true)),
        trace,
    }
}

fn search(case: &Case) -> SearchedBoard {
    SearchedBoard::by_scan(&crate::families::board(case), RULES.open)
}

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const COLOURS: [Colour; 6] = [Green, Yellow, Cyan, Magenta, Blue, Red];
const FILLS: [&str; 7] =
    ["#74c476", "#e8a066", "#b39ddb", "#f28e8e", "#4fc3c7", "#c9a27e", "#8fb3f0"];
const WATER: &str = "#e3eef7";
const LEGEND: &str =
    "  A B C  land: a letter for each island, in the order that the scan meets them
  .      water
";

fn trace(case: &Case, view: View) -> String {
    let searched = search(case);
    let land = counted(searched.reached(), "cell");
    let islands = counted(searched.floods, "island");
    let mut legend = LEGEND.to_owned();
    if searched.floods > LETTERS.len() {
        legend += &format!("The letters start again after {} islands.\n", LETTERS.len());
    }
    let drawing = Drawing {
        summary: format!("{}×{} grid: {land} of land in {islands}", searched.rows, searched.cols),
        paint,
        legend,
        swatches: &[(FILLS[0], "land: islands take the colours in turn"), (WATER, "water")],
        answer: &|| searched.floods.to_string(),
        short_answer: searched.floods.to_string(),
        searched: &searched,
        open: RULES.open,
    };
    drawing.render(view)
}

fn paint(_: &SearchedBoard, mark: Mark) -> Paint {
    let Mark::Reached { flood, .. } = mark else { return Paint::new('.', Grey, WATER) };
    let letter = char::from(LETTERS[flood % LETTERS.len()]);
    Paint::new(letter, COLOURS[flood % COLOURS.len()], FILLS[flood % FILLS.len()])
}
