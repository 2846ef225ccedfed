//! 130\. Surrounded Regions

use leetcode_bfs::surrounded_regions::APPROACHES;

use super::problem::{AnswerSize, Problem};
use super::shipped_approach::shipped;
use super::statement::Statement;
use crate::families::boards::probes::ONCE_FOR_EACH_ROUTE;
use crate::families::boards::{Boards, Drawing, Mark, Paint, SearchedBoard};
use crate::families::{Probe, View};
use crate::generate::shapes;
use crate::output::colour::Colour;
use crate::output::text::{commas, counted};
use crate::value::Case;
use crate::value::Value;

const RULES: Boards = Boards {
    open: 'O',
    closed: 'X',
    max_side: 200,
    look_alikes: &[('0', "the digit zero, not the letter O")],
    other_problems: &[("10", 200)],
};

const EXAMPLE_TEST: &str = r#"
    // (before, after), with rows joined by `/`. Add rows of your own.
    let cases = [
ROWS
    ];
    for (before, after) in cases {
        let mut board = before.split('/').map(|row| row.chars().collect()).collect();
        Solution::solve(&mut board);
        let rows: Vec<String> = board.iter().map(String::from_iter).collect();
        assert_eq!(rows.join("/"), after, "on {before}");
    }
"#;

pub fn problem() -> Problem {
    let page = include_str!("../../../../problems/0130-surrounded-regions/README.md");
    Problem {
        number: 130,
        module: "surrounded_regions",
        statement: Statement::parse(page),
        domain: &RULES,
        approaches: shipped(APPROACHES),
        is_in_any_order: false,
        example_test: EXAMPLE_TEST,
        reference: |case| survivors(&search(case)),
        answer_size: |_| AnswerSize::Allowed,
        recursion_depth: |case, role| SearchedBoard::recursion_depth(role, || search(case)),
        large_tests: |rng| RULES.large_tests(rng),
        probes: probes(),
        trace,
    }
}

fn search(case: &Case) -> SearchedBoard {
    SearchedBoard::from_border(&crate::families::board(case), RULES.open)
}

fn survivors(searched: &SearchedBoard) -> Value {
    let cell = |r, c| match searched.mark(r, c) {
        Mark::Reached { .. } => RULES.open,
        _ => RULES.closed,
    };
    let row = |r| (0..searched.cols).map(|c| cell(r, c)).collect();
    (0..searched.rows).map(row).map(Value::chars).collect()
}

fn probes() -> Vec<Probe> {
    let mut probes = RULES.probes("in a lake with one outlet", |n, _| shapes::lake_with_outlet(n));
    // A search for the way out goes furthest where there is none.
    probes.push(RULES.probe(
        "in a lake with no outlet",
        |n, _| shapes::lake(n),
        ONCE_FOR_EACH_ROUTE,
    ));
    probes
}

const WALL: &str = "#3f4652";
const CAPTURED: &str = "#f4845f";
const WAVES: [&str; 8] =
    ["#eefbe4", "#d5f2d0", "#b7e7c3", "#97dac1", "#79ccc8", "#63b9d3", "#5ca3da", "#668fe0"];
const LEGEND: &str = "  0 1 2  safe: the wave that reached this O. Count down to 0 for its way out.
  *      captured: an O that no wave reached
  .      wall: an X
";

fn trace(case: &Case, view: View) -> String {
    let searched = search(case);
    let safe = commas(searched.reached());
    let waves = counted(searched.waves(), "wave");
    let size = format!("{}×{}", searched.rows, searched.cols);
    let captured = searched.unreached();
    let drawing = Drawing {
        summary: format!("{size} board: {safe} safe after {waves}, {} captured", commas(captured)),
        paint,
        legend: LEGEND.to_owned(),
        swatches: &[
            (WAVES[3], "safe: bluer for later waves"),
            (CAPTURED, "captured"),
            (WALL, "wall"),
        ],
        answer: &|| survivors(&searched).to_string(),
        short_answer: format!(
            "{} captured; `run` prints the whole board.",
            counted(captured, "cell")
        ),
        searched: &searched,
        open: RULES.open,
    };
    drawing.render(view)
}

fn paint(searched: &SearchedBoard, mark: Mark) -> Paint {
    match mark {
        Mark::Closed => Paint::new('.', Colour::Grey, WALL),
        Mark::Unreached => Paint::new('*', Colour::Red, CAPTURED),
        Mark::Reached { wave, .. } => {
            Paint::new(wave, Colour::Cyan, WAVES[wave * WAVES.len() / searched.waves()])
        }
    }
}
