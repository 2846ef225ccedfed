//! The four problems, each with its statement, its family and its approaches.

use leetcode_bfs::{number_of_islands, surrounded_regions, word_ladder, word_ladder_ii};

use crate::error::{Error, Result};
use crate::families::boards::{self, Boards};
use crate::families::ladders::{self, Ladders};
use crate::output::text::quoted;
use crate::problem::{entries, Problem};

pub enum AnyProblem {
    Boards(Problem<Boards>),
    Ladders(Problem<Ladders>),
}

/// Evaluates `$body` with `$problem` bound to the problem inside, whichever its family.
macro_rules! with_problem {
    ($any:expr, $problem:ident => $body:expr) => {
        match $any {
            $crate::catalog::AnyProblem::Boards($problem) => $body,
            $crate::catalog::AnyProblem::Ladders($problem) => $body,
        }
    };
}
pub(crate) use with_problem;

/// In study order.
pub fn all() -> [AnyProblem; 4] {
    [
        AnyProblem::Boards(number_of_islands()),
        AnyProblem::Boards(surrounded_regions()),
        AnyProblem::Ladders(word_ladder()),
        AnyProblem::Ladders(word_ladder_ii()),
    ]
}

pub fn find(name: &str) -> Result<AnyProblem> {
    let found =
        all().into_iter().find(|any| with_problem!(any, problem => problem.answers_to(name)));
    found.ok_or_else(|| {
        Error::new(format!("there is no problem {}. Choose from:\n{}", quoted(name), choices()))
    })
}

pub fn choices() -> String {
    all().map(|any| with_problem!(any, problem => format!("  {}  {}", problem.number, problem.slug()))).join("\n")
}

pub fn number_of_islands() -> Problem<Boards> {
    Problem {
        number: 200,
        module: "number_of_islands",
        statement: include_str!("../../../problems/0200-number-of-islands/README.md"),
        family: Boards { goal: boards::Goal::CountIslands, open: '1', closed: '0', max_side: 300 },
        approaches: entries(number_of_islands::APPROACHES, |solve, board| {
            solve(board.cells()).into()
        }),
        call: "(grid: Vec<Vec<char>>) -> i32 { Solution::num_islands(grid) }",
    }
}

pub fn surrounded_regions() -> Problem<Boards> {
    Problem {
        number: 130,
        module: "surrounded_regions",
        statement: include_str!("../../../problems/0130-surrounded-regions/README.md"),
        family: Boards { goal: boards::Goal::Capture, open: 'O', closed: 'X', max_side: 200 },
        approaches: entries(surrounded_regions::APPROACHES, |solve, board| {
            let mut cells = board.cells();
            solve(&mut cells);
            cells.into()
        }),
        call: "(mut board: Vec<Vec<char>>) -> Vec<Vec<char>> { let () = Solution::solve(&mut board); board }",
    }
}

pub fn word_ladder() -> Problem<Ladders> {
    Problem {
        number: 127,
        module: "word_ladder",
        statement: include_str!("../../../problems/0127-word-ladder/README.md"),
        family: Ladders { goal: ladders::Goal::Length, max_words: 5000, max_letters: 10 },
        approaches: entries(word_ladder::APPROACHES, |solve, case| {
            solve(case.begin, case.end, case.words).into()
        }),
        call:
            "(w: (String, String, Vec<String>)) -> i32 { Solution::ladder_length(w.0, w.1, w.2) }",
    }
}

pub fn word_ladder_ii() -> Problem<Ladders> {
    Problem {
        number: 126,
        module: "word_ladder_ii",
        statement: include_str!("../../../problems/0126-word-ladder-ii/README.md"),
        family: Ladders { goal: ladders::Goal::AllLadders, max_words: 500, max_letters: 5 },
        approaches: entries(word_ladder_ii::APPROACHES, |solve, case| solve(case.begin, case.end, case.words).into()),
        call: "(w: (String, String, Vec<String>)) -> Vec<Vec<String>> { Solution::find_ladders(w.0, w.1, w.2) }",
    }
}
