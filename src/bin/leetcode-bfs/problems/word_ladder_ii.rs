//! 126\. Word Ladder II

use leetcode_bfs::word_ladder_ii::APPROACHES;
use leetcode_bfs::Role;

use super::problem::{AnswerSize, Problem};
use super::shipped_approach::shipped;
use super::statement::Statement;
use crate::case::Puzzle;
use crate::families::ladders::probes::diamond_probe;
use crate::families::ladders::{words_within, Ladders, Narration, Search, LONGEST_LISTED};
use crate::families::{Probe, TestGroup};
use crate::generate::traps::{self, trap, Spot};
use crate::generate::words::ALPHABET;
use crate::generate::{extremes, Rng};
use crate::output::text::{commas, counted, huge};
use crate::value::Case;
use crate::value::Value;

const RULES: Ladders = Ladders { max_words: 500, max_letters: 5 };
/// The most words in an answer: LeetCode's limit, and ours.
const LEETCODE_ANSWER_WORDS: f64 = 1e5;
const MAX_ANSWER_WORDS: f64 = 1e7;
/// `trace` describes a longer answer, and does not write it out.
const MOST_TRACED_LETTERS: f64 = 1000.0;

/// In each chain of a trap. They make 2⁴⁰ paths, which no search can follow.
const DIAMONDS: usize = 40;
/// A diamond takes three words, so this many fill the list.
const MOST_DIAMONDS: usize = RULES.max_words / 3;
/// More than the 80 steps of a chain, so that a search gets through one before it finds the ladder.
const STEPS_BESIDE_CHAINS: usize = 150;

const EXAMPLE_TEST: &str = r#"
    // (begin, end, list, ladders in any order). Add rows of your own.
    let cases = [
ROWS
    ];
    for (begin, end, list, mut expected) in cases {
        let words = list.split_whitespace().map(String::from).collect();
        let ladders = Solution::find_ladders(begin.into(), end.into(), words);
        let mut actual: Vec<String> = ladders.iter().map(|ladder| ladder.join(" ")).collect();
        actual.sort();
        expected.sort();
        assert_eq!(actual, expected, "from {begin} to {end} with {list}");
    }
"#;

pub fn problem() -> Problem {
    let page = include_str!("../../../../problems/0126-word-ladder-ii/README.md");
    Problem {
        number: 126,
        module: "word_ladder_ii",
        statement: Statement::parse(page),
        domain: &RULES,
        approaches: shipped(APPROACHES),
        is_in_any_order: true,
        example_test: EXAMPLE_TEST,
        reference: |case| all_ladders(&Search::new(&crate::families::puzzle(case))),
        answer_size,
        recursion_depth: |case, role| match role {
            Role::Fastest => 0,
            _ => Search::new(&crate::families::puzzle(case)).levels.len(),
        },
        large_tests,
        probes: probes(),
        trace: |case, view| NARRATION.render(&Search::new(&crate::families::puzzle(case)), view),
    }
}

fn all_ladders(search: &Search) -> Value {
    let owned = |ladder: Vec<&str>| ladder.into_iter().map(String::from).collect();
    let mut ladders: Vec<Vec<String>> = search.ladders().map(owned).collect();
    ladders.sort_unstable();
    crate::value::convert::IntoValue::into_value(ladders)
}

const NARRATION: Narration = Narration {
    rule: "A word is not marked as it joins the queue. A level is marked whole, once all of it is \
        found, so several words can add the same one and be kept as its predecessors.",
    legend: "joins it, and is marked with its whole level",
    after_step: shared_words,
    answer: traced_answer,
};

/// The words that this level adds more than once, each with its predecessors.
fn shared_words(search: &Search, level: usize) -> String {
    const MOST: usize = 3;
    // With the indent and the arrow, they fit 80 columns.
    const WORD_WIDTH: usize = 20;
    const PARENTS_WIDTH: usize = 42;
    let added = search.levels.get(level + 1).into_iter().flatten();
    let mut shared = added.filter(|&&word| search.parents(word).len() > 1);
    let mut text = String::new();
    for &word in shared.by_ref().take(MOST) {
        let parents = words_within(search, &search.parents(word), PARENTS_WIDTH);
        text += &format!("          {} ← {parents}\n", words_within(search, &[word], WORD_WIDTH));
    }
    match shared.count() {
        0 => text,
        more => text + &format!("          and {} like that\n", counted(more, "more word")),
    }
}

fn traced_answer(search: &Search) -> String {
    let letters = search.answer_words() * search.puzzle.begin.len() as f64;
    if search.length() > LONGEST_LISTED || letters > MOST_TRACED_LETTERS {
        return format!("{}; see `run`.", search.ladders_found());
    }
    all_ladders(search).to_string()
}

fn answer_size(case: &Case) -> AnswerSize {
    let puzzle = crate::families::puzzle(case);
    let search = Search::new(&puzzle);
    let words = search.answer_words();
    if words > MAX_ANSWER_WORDS {
        return AnswerSize::TooBigToBuild(format!(
            "the answer would be {} ladders of {} words: {} words in all, where the limit is {}. \
            Problem 127 gives the length alone",
            huge(search.ladder_count()),
            commas(search.length()),
            huge(words),
            huge(MAX_ANSWER_WORDS),
        ));
    }
    if words <= LEETCODE_ANSWER_WORDS {
        return AnswerSize::Allowed;
    }
    let limit = huge(LEETCODE_ANSWER_WORDS);
    let remark = format!("the answer has {} words, past LeetCode's limit of {limit}", huge(words));
    AnswerSize::PastLeetCodesLimit(remark)
}

fn probes() -> Vec<Probe> {
    const CAUSE: &str = "So every path is built, even those that lead nowhere. That happens when \
        whole paths are queued, when ladders are listed forwards or by a bounded depth-first \
        search, or when a word is queued once for each predecessor.";
    let dead_ends =
        |puzzle| diamond_probe("among dead ends that part and meet again", puzzle, CAUSE);
    vec![
        RULES.chain_probe(),
        dead_ends(|count, rng| trap(count, &[Spot::Begin], None, rng)),
        dead_ends(|count, rng| trap(count, &[Spot::Begin, Spot::End], None, rng)),
        dead_ends(|count, rng| trap(count, &[Spot::Begin], Some(Spot::End), rng)),
        dead_ends(|count, rng| trap(count, &[Spot::End], Some(Spot::Begin), rng)),
        dead_ends(|count, rng| trap(count, &[Spot::Middle], None, rng)),
        // The first shape that explodes gives the saved input. That must have a ladder if the
        // failing test has one, as the early tests do. So the shape with no ladder is last.
        dead_ends(traps::diamonds_to_nowhere),
    ]
}

fn large_tests(rng: &mut Rng) -> Vec<TestGroup> {
    let mut tests = RULES.large_tests(&["abcdef"; 3], rng);
    // Traps first: queueing whole paths fails on those by far, and on big answers narrowly.
    tests.extend(hanging_dead_ends(rng));
    let mut add = |name, puzzle: Puzzle, what: &str| tests.push(TestGroup::one(name, what, puzzle));

    let chains = format!("chains of {DIAMONDS} diamonds");
    let longer =
        format!("one plain ladder, and {chains} that link the ends too, but by more steps");
    add("longer ladders", traps::longer_ladders(STEPS_BESIDE_CHAINS, DIAMONDS, rng), &longer);
    let apart = format!("{chains} that hang off two ends with nothing between them");
    add("no ladder", traps::no_ladder(DIAMONDS, rng), &apart);
    let what = "a chain of 166 diamonds, with 2¹⁶⁶ paths that stop short of the end";
    add("most dead ends", traps::diamonds_to_nowhere(MOST_DIAMONDS, rng), what);

    let dense = extremes::crowd_with_tail(&[&ALPHABET[..19], ALPHABET, "a", "a"]);
    add("most neighbours", dense, "494 words with 43 neighbours each, and a tail");
    let cube = extremes::corner_to_corner(&["abc", "abc", "abc", "abcd", "abcd"]);
    add("cube", cube, "432 words, with the ends in opposite corners");
    add("blocks", extremes::blocks(), "two blocks of words, with 2,303 links between levels");
    let fan_out = extremes::reversed(extremes::funnel());
    add("fan out", fan_out, "720 ladders, with 120 different second words");
    add("fan in", extremes::funnel(), "720 ladders that reach the end from 120 different words");
    let fits = |puzzle: &Puzzle| Search::new(puzzle).answer_words() <= LEETCODE_ANSWER_WORDS;
    let crossing = extremes::crossing_cubes(fits, rng);
    add("crossing ladders", crossing, "thousands of ladders that cross one another");
    add("most ladders", extremes::detours(), "11,000 ladders of 9 words");
    let what = "256 ladders of 390 words, which part at eight diamonds";
    add("biggest answer", extremes::long_ladders(rng), what);
    tests
}

/// One ladder, beside 2⁴⁰ shortest paths that are on no ladder.
fn hanging_dead_ends(rng: &mut Rng) -> Vec<TestGroup> {
    let spots = [
        ("the begin", &[Spot::Begin][..]),
        ("the end", &[Spot::End]),
        ("the middle", &[Spot::Middle]),
        ("both ends", &[Spot::Begin, Spot::End]),
    ];
    let mut tests = Vec::new();
    for (place, diamonds) in spots {
        let name = format!("dead ends at {place}");
        let what = format!("one ladder, and chains of {DIAMONDS} diamonds that hang off {place}");
        tests.push(TestGroup::one(&name, &what, trap(DIAMONDS, diamonds, None, rng)));
        for (wide, fan) in [("begin", Spot::Begin), ("end", Spot::End)] {
            let name = format!("{name}, wide {wide}");
            let what = format!(
                "{what}; spare neighbours of the {wide} make a two-ended search favour the \
                other side"
            );
            tests.push(TestGroup::one(&name, &what, trap(DIAMONDS, diamonds, Some(fan), rng)));
        }
    }
    tests
}
