//! Wrong solutions, each an edit or two away from a shipped one, and what the judge must say.
//!
//! A problem's mistakes are modules of one attempt, which is compiled once. A variable of the
//! environment chooses the one that runs.

mod graphs;
mod grids;
mod words;

use std::fs;

use pretty_assertions::assert_eq;

use crate::shipped::{edited, mutant, page, problems, source};
use crate::user::{said_by, User};

pub enum Expect {
    /// A Wrong Answer, whose saved input has at most this many cells, words or numbers.
    Wrong(usize),
    /// The same for a panic.
    Panic(usize),
    /// A verdict from the test of this name, or from a large test that is made smaller. The mistake
    /// needs a large input, so little shrinks.
    FoundBy(&'static str, &'static str),
    /// Out of time or out of memory, whichever comes first on this machine.
    Limit,
    /// It is wasteful, but right and far within the limit.
    Accepted,
}
use Expect::*;

const WRONG: &str = "Wrong Answer";
const PANIC: &str = "Runtime Error";

/// The mistake, the approach, the edits that make it, and the verdict.
type Mistake = (&'static str, &'static str, &'static [(&'static str, &'static str)], Expect);

/// Gives each table a slow test, and lists them all in `TABLES`.
macro_rules! tables {
    ($($test:ident: $problem:literal, $table:expr;)*) => {
        const TABLES: &[(u32, &[Mistake])] = &[$(($problem, $table)),*];
        $(
            #[test]
            #[ignore = "slow"]
            fn $test() {
                check_all($problem, $table);
            }
        )*
    };
}

tables! {
    number_of_islands: 200, grids::NUMBER_OF_ISLANDS;
    surrounded_regions: 130, grids::SURROUNDED_REGIONS;
    shortest_path_in_binary_matrix: 1091, grids::SHORTEST_PATH_IN_BINARY_MATRIX;
    rotting_oranges: 994, grids::ROTTING_ORANGES;
    zero_one_matrix: 542, grids::ZERO_ONE_MATRIX;
    level_order_traversal: 102, graphs::LEVEL_ORDER_TRAVERSAL;
    right_side_view: 199, graphs::RIGHT_SIDE_VIEW;
    course_schedule: 207, graphs::COURSE_SCHEDULE;
    open_the_lock: 752, words::OPEN_THE_LOCK;
    word_ladder: 127, words::WORD_LADDER;
    obstacles_elimination: 1293, grids::OBSTACLES_ELIMINATION;
    word_ladder_ii: 126, words::WORD_LADDER_II;
}

fn modules(problem: u32, mistakes: &[Mistake]) -> String {
    let module = |(i, (_, approach, edits, _)): (usize, &Mistake)| {
        format!("mod mistake_{problem}_{i} {{ {} }}\n", mutant(problem, approach, edits))
    };
    mistakes.iter().enumerate().map(module).collect()
}

fn attempt(problem: u32, mistakes: &[Mistake]) -> String {
    let statement = fs::read_to_string(page(problem, "README.md")).unwrap();
    let signature = statement.lines().find(|line| line.starts_with("pub fn ")).unwrap();
    let words: Vec<_> = signature.split(['(', ' ']).collect();
    let names: Vec<_> = words.iter().filter_map(|word| word.strip_suffix(':')).collect();
    let call = format!("Solution::{}({})", words[2], names.join(", "));
    let arm = |i| format!("{i} => mistake_{problem}_{i}::{call},\n");
    let arms: String = (0..mistakes.len()).map(arm).collect();
    format!(
        "#![allow(warnings)]
        use std::{{cell::RefCell, rc::Rc}};
        static CHOSEN: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
        impl Solution {{ {signature} {{
            match CHOSEN.get_or_init(|| std::env::var(\"MISTAKE\").unwrap().parse().unwrap()) {{
                {arms} _ => unreachable!(),
            }}
        }} }}
        {}",
        modules(problem, mistakes)
    )
}

fn check_all(problem: u32, mistakes: &[Mistake]) {
    let user = User::new();
    user.write("mine.rs", attempt(problem, mistakes));
    for (i, (name, _, _, expect)) in mistakes.iter().enumerate() {
        println!("{problem}: {name}");
        let mut judge = user.command(&format!("judge {problem} mine.rs"));
        let said = said_by(judge.env("MISTAKE", i.to_string()));
        said.has_verdict(match *expect {
            Wrong(_) => WRONG,
            Panic(_) => PANIC,
            FoundBy(_, verdict) => verdict,
            Limit if said.out.starts_with("Memory") => "Memory Limit Exceeded",
            Limit => "Time Limit Exceeded",
            Accepted => "Accepted",
        });
        match *expect {
            Wrong(most) | Panic(most) => {
                let saved = user.read("mine.failed.txt").unwrap();
                let items = saved.split(|c: char| !c.is_alphanumeric());
                let size = items.filter(|item| !["", "null"].contains(item)).count();
                assert!(size <= most, "the saved input has {size} items:\n{}", said.out);
            }
            FoundBy(test, _) => {
                // The middle sizes come first, unless a slow machine makes them wait.
                if !said.out.contains("`middle sizes`") {
                    said.says(&format!("`{test}`. It is"));
                }
            }
            Limit => {}
            Accepted => continue,
        }
        let replay = user.run(&format!("run {problem} mine.failed.txt"));
        let has_no_note = replay.err.is_empty() || replay.err.contains("--classic");
        assert!(replay.status == 0 && has_no_note, "{replay:?}");
    }
}

/// It is quick, so that a change to a solution shows at once which mistakes it has left behind.
#[test]
fn every_problem_has_mistakes_whose_edits_still_apply_and_compile() {
    assert_eq!(problems(), TABLES.iter().map(|&(problem, _)| problem).collect());
    let mut file = include_str!("../../../src/tree_node.rs").to_owned();
    file.extend(TABLES.iter().map(|&(problem, mistakes)| modules(problem, mistakes)));
    assert_eq!(User::new().complaints(&file, &["--edition=2021", "-Awarnings"]), "");
}

#[test]
#[ignore = "slow"]
fn missing_extra_and_repeated_ladders_are_told_apart() {
    let user = User::new();
    let answer = r#"["a b", "a b", "a c b"].map(|ladder| ladder.split(' ').map(String::from).collect()).to_vec()"#;
    user.write("mine.rs", edited(source(126, "layered_bfs"), "        ladders\n", answer));
    user.write("two.txt", "\"a\" \"b\" [\"b\",\"c\"]");
    user.write("other.txt", "\"a\" \"c\" [\"c\"]");
    user.run("judge 126 mine.rs --input two.txt")
        .shows("Extra: 1 ladder\n  a → c → b\n\nRepeated: 1 ladder\n  a → b\n");
    user.run("judge 126 mine.rs --input other.txt")
        .shows("Missing: 1 ladder\n  a → c\n\nExtra: 2 ladders");
}
