//! Wrong solutions, each an edit or two away from a shipped one, and what the judge must say.
//!
//! A problem's mistakes are modules of one attempt, which is compiled once and meets one suite. A
//! file beside the program chooses the one that runs. That needs the judge's private parts, so this
//! folder is a module of the command line's unit tests.

mod graphs;
mod grids;
mod shipped;
mod words;

use pretty_assertions::assert_eq;

use super::compile::{Compiler, Profile, Source};
use super::explain::shrink::shrink;
use super::report::verdict_of;
use super::run::{Failure, Mode, Program, TIME_LIMIT};
use super::suite::{Suite, Test, DEFAULT_SEED};
use super::suite_run::SuiteRun;
use crate::output::progress::Progress;
use crate::problems::{self, Problem};
use crate::value::{written, Case};

/// The judge has time for about this many cuts of a small case.
const MOST_CUTS: usize = 3000;

pub enum Expect {
    /// A Wrong Answer, whose input shrinks to at most this many cells, words or numbers.
    Wrong(usize),
    /// The same for a panic.
    Panic(usize),
    /// The verdict that the tests of this name give, whichever tests may come before them.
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

/// Edits match the code alone, with one space for every stretch of white space.
fn mutant(problem: &Problem, (name, approach, edits, _): &Mistake) -> String {
    let lines = problem.approach(approach).unwrap().source.lines();
    let words = lines.flat_map(|line| line.split("//").next().unwrap().split_whitespace());
    let mut code = words.collect::<Vec<_>>().join(" ");
    for (from, to) in *edits {
        assert!(code.contains(from), "{}, {name}: `{from}` is not in the source", problem.number);
        code = code.replacen(from, to, 1);
    }
    code
}

/// Each source is a module of it.
fn attempt(problem: &Problem, sources: &[String]) -> String {
    let signature = &problem.statement.signature;
    let call = format!("Solution::{}({})", signature.function, problem.names().join(", "));
    let (mut arms, mut modules) = (String::new(), String::new());
    for (i, source) in sources.iter().enumerate() {
        arms += &format!("{i} => source_{i}::{call},\n");
        modules += &format!("mod source_{i} {{ {source} }}\n");
    }
    format!(
        "use std::{{cell::RefCell, fs, rc::Rc}};
        static CHOSEN: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
        impl Solution {{ {} {{
            match CHOSEN.get_or_init(|| fs::read_to_string(\"chosen\").unwrap().parse().unwrap()) {{
                {arms} _ => unreachable!(),
            }}
        }} }}
        {modules}",
        signature.text
    )
}

fn program(problem: &Problem, sources: &[String], profile: Profile) -> Program {
    let source = Source::new("mine.rs".to_owned(), attempt(problem, sources));
    let compiler = Compiler::new(problem).unwrap();
    let compiled = compiler.compile(source, profile).unwrap();
    assert_eq!(compiled.errors().next().map(|error| &error.text), None);
    compiler.link(&compiled).unwrap()
}

fn check_all(number: u32, mistakes: &[Mistake]) {
    let problem = &problems::find(&number.to_string()).unwrap();
    let mutants: Vec<_> = mistakes.iter().map(|mistake| mutant(problem, mistake)).collect();
    let program = &program(problem, &mutants, Profile::LeetCode);
    let suite = &Suite::generate(problem, DEFAULT_SEED);
    shipped::check_all(problem, suite);
    let mut faults = Vec::new();
    for (i, (name, _, _, expect)) in mistakes.iter().enumerate() {
        program.scratch.write("chosen", i.to_string()).unwrap();
        if let Err(fault) = check(problem, program, suite, expect) {
            faults.push(format!("{name}: {fault}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn check(
    problem: &Problem,
    program: &Program,
    suite: &Suite,
    expect: &Expect,
) -> Result<(), String> {
    let failure_on =
        |tests: &[&Test]| program.run(Mode::BigStack, TIME_LIMIT, tests).map(|it| it.failure);
    if let FoundBy(name, verdict) = *expect {
        let group = suite.groups.iter().find(|group| group.name == name).ok_or("no such test")?;
        let failure = failure_on(&Vec::from_iter(&suite.tests[group.tests.clone()])).unwrap();
        return has_verdict(failure.as_ref(), verdict);
    }
    let run = SuiteRun::new(program, suite, &Progress::new()).unwrap();
    let (test, failure) = run.failure.unzip();
    let (verdict, most) = match *expect {
        Wrong(most) => (WRONG, most),
        Panic(most) => (PANIC, most),
        Limit if failure == Some(Failure::OutOfMemory) => return Ok(()),
        Limit => return has_verdict(failure.as_ref(), "Time Limit Exceeded"),
        _ => return has_verdict(failure.as_ref(), "Accepted"),
    };
    has_verdict(failure.as_ref(), verdict)?;

    let mut cuts = 0..MOST_CUTS;
    let must_stop = &mut |case: &Case| cuts.next().is_none() || items(case) <= most;
    let case = suite.tests[test.unwrap()].case.clone();
    let shrunk = shrink(problem, case, failure.unwrap(), must_stop, &|test| failure_on(&[test]));
    let case = shrunk.unwrap().case;
    if items(&case) > most {
        let name = &suite.group_of(test.unwrap()).name;
        return Err(format!("its input from `{name}` shrinks only to {} items", items(&case)));
    }
    let saved = written(&case).into_bytes();
    assert!(problem.allows(&case) && problem.read(saved) == Ok((vec![case], Vec::new())));
    Ok(())
}

fn has_verdict(failure: Option<&Failure>, expected: &str) -> Result<(), String> {
    match failure.map_or("Accepted", verdict_of) {
        verdict if verdict == expected => Ok(()),
        verdict => Err(format!("it gets {verdict}, and should get {expected}")),
    }
}

/// Its cells, words or numbers.
fn items(case: &Case) -> usize {
    let text = written(case);
    text.split(|c: char| !c.is_alphanumeric()).filter(|item| !["", "null"].contains(item)).count()
}

/// It is quick, so that a change to a solution shows at once which mistakes it has left behind.
#[test]
fn every_problem_has_mistakes_whose_edits_still_apply() {
    let all = problems::all();
    assert_eq!(all.len(), TABLES.len());
    for (problem, &(number, mistakes)) in all.iter().zip(TABLES) {
        assert_eq!(problem.number, number);
        for mistake in mistakes {
            mutant(problem, mistake);
        }
    }
}
