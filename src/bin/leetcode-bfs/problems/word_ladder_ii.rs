//! 126\. Word Ladder II

use leetcode_bfs::word_ladder_ii::APPROACHES;
use leetcode_bfs::Role;

use super::problem::Problem;
use super::shipped_approach::shipped;
use super::statement::Statement;
use crate::answer::Answer;
use crate::case::{Case, Puzzle};
use crate::error::{Error, Result};
use crate::families::ladders::probes::diamond_probe;
use crate::families::ladders::{spell, Ladders, Narration, Search, LONGEST_LISTED};
use crate::families::{Probe, TestGroup};
use crate::generate::extremes::{self, crowd_with_tail, reversed};
use crate::generate::words::{self, cube, trap, Maze, Spot, ALPHABET};
use crate::generate::Rng;
use crate::output::text::{commas, counted, huge};

const RULES: Ladders = Ladders { max_words: 500, max_letters: 5 };
/// The most words in an answer: LeetCode's limit, and ours.
const LEETCODE_ANSWER_WORDS: f64 = 1e5;
const MAX_ANSWER_WORDS: f64 = 1e7;
/// `trace` describes a longer answer, and does not write it out.
const MOST_TRACED_LETTERS: f64 = 1000.0;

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
        family: &RULES,
        approaches: shipped(APPROACHES, |solve, case| {
            let Puzzle { begin, end, words } = case.into_puzzle();
            solve(begin, end, words).into()
        }),
        call: (
            "fn((String, String, Vec<String>)) -> Vec<Vec<String>>",
            "|words| Solution::find_ladders(words.0, words.1, words.2)",
        ),
        example_test: EXAMPLE_TEST,
        expected: |case| all_ladders(&Search::new(case.puzzle())),
        check_answer_size,
        recursion_depth: |case, role| match role {
            Role::Fastest => 0,
            _ => Search::new(case.puzzle()).levels.len(),
        },
        large_tests,
        probes: probes(),
        trace: |case, view| NARRATION.render(&Search::new(case.puzzle()), view),
    }
}

fn all_ladders(search: &Search) -> Answer {
    let owned = |ladder: Vec<&str>| ladder.into_iter().map(String::from).collect();
    Answer::from(search.ladders().map(owned).collect::<Vec<Vec<String>>>())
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
    let added = search.levels.get(level + 1).into_iter().flatten();
    let mut shared = added.filter(|&&word| search.parents(word).len() > 1);
    let mut text = String::new();
    for &word in shared.by_ref().take(MOST) {
        let parents = spell(search, &search.parents(word), 42);
        text += &format!("          {} ← {parents}\n", spell(search, &[word], 20));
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

fn check_answer_size(case: &Case) -> Result<Option<String>> {
    let search = Search::new(case.puzzle());
    let words = search.answer_words();
    if words > MAX_ANSWER_WORDS {
        return Err(Error::new(format!(
            "the answer would be {} ladders of {} words: {} words in all, where the limit is {}. \
            Problem 127 gives the length alone",
            huge(search.ladder_count()),
            commas(search.length()),
            huge(words),
            huge(MAX_ANSWER_WORDS),
        )));
    }
    Ok((words > LEETCODE_ANSWER_WORDS).then(|| {
        let (words, limit) = (huge(words), huge(LEETCODE_ANSWER_WORDS));
        format!("the answer has {words} words, past LeetCode's limit of {limit}")
    }))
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
        // Last, since the tests that fail first have a ladder, and so must the saved input.
        dead_ends(diamonds_to_nowhere),
    ]
}

/// The end word is listed, and cut off.
fn diamonds_to_nowhere(count: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = Maze::new(5, rng);
    let tip = maze.diamonds(&maze.root.clone(), count);
    let gap = maze.corridor(&tip, 1);
    let end = maze.corridor(&gap, 1);
    maze.finish_without(&gap, &end)
}

fn large_tests(rng: &mut Rng) -> Vec<TestGroup> {
    let mut tests = RULES.large_tests(&["abcdef"; 3], rng);
    // Traps first: queueing whole paths fails on those by far, and on big answers narrowly.
    tests.extend(traps(rng));
    let what = "a chain of 166 diamonds, with 2¹⁶⁶ paths that stop short of the end";
    tests.push(TestGroup::one("most dead ends", what, diamonds_to_nowhere(166, rng)));
    tests.extend(many_ladders(rng));
    tests
}

/// The most neighbours, predecessors and ladders, and answers near the limit of 100,000 words.
fn many_ladders(rng: &mut Rng) -> Vec<TestGroup> {
    // Three cubes that share corners hold too many ladders, so take what fits.
    let mut spare = [cube("ab", 5), cube("bc", 5), cube("cd", 5)].concat();
    rng.shuffle(&mut spare);
    let mut crowded = Puzzle {
        begin: "aaaaa".to_owned(),
        end: "ddddd".to_owned(),
        words: vec!["ddddd".to_owned()],
    };
    for word in spare {
        if !crowded.words.contains(&word) {
            crowded.words.push(word);
            if Search::new(&crowded).answer_words() > LEETCODE_ANSWER_WORDS {
                crowded.words.pop();
            }
        }
    }

    let mut maze = Maze::new(5, rng);
    let tip = maze.diamonds(&maze.root.clone(), 8);
    let end = maze.corridor(&tip, 373);
    let long = maze.finish(&end);
    let dense = crowd_with_tail(&[&ALPHABET[..19], ALPHABET, "a", "a"]);
    let mut links = words::product(&["abc", "abc", "abc", "abcd", "abcd"]);
    let links = extremes::puzzle(&links.remove(0), "cccdd", links);
    let funnel = extremes::funnel();
    vec![
        TestGroup::one("most neighbours", "494 words with 43 neighbours each, and a tail", dense),
        TestGroup::one("cube", "432 words, with the ends in opposite corners", links),
        TestGroup::one(
            "blocks",
            "two blocks of words, with 2,303 links between levels",
            extremes::blocks(),
        ),
        TestGroup::one(
            "fan out",
            "720 ladders, with 120 different second words",
            reversed(funnel.clone()),
        ),
        TestGroup::one("fan in", "720 ladders that reach the end from 120 different words", funnel),
        TestGroup::one("crossing ladders", "thousands of ladders that cross one another", crowded),
        TestGroup::one("most ladders", "11,000 ladders of 9 words", extremes::detours()),
        TestGroup::one(
            "biggest answer",
            "256 ladders of 390 words, which part at eight diamonds",
            long,
        ),
    ]
}

/// One ladder or none, beside 2⁴⁰ shortest paths that are on no ladder.
fn traps(rng: &mut Rng) -> Vec<TestGroup> {
    const DIAMONDS: &str = "chains of 40 diamonds";
    let mut tests = Vec::new();
    let spots = [
        ("the begin", &[Spot::Begin][..]),
        ("the end", &[Spot::End]),
        ("the middle", &[Spot::Middle]),
        ("both ends", &[Spot::Begin, Spot::End]),
    ];
    for (place, diamonds) in spots {
        for (wide, fan) in [("", None), ("begin", Some(Spot::Begin)), ("end", Some(Spot::End))] {
            let mut name = format!("dead ends at {place}");
            let mut what = format!("one ladder, and {DIAMONDS} that hang off {place}");
            if fan.is_some() {
                name += &format!(", wide {wide}");
                what += &format!(
                    "; spare neighbours of the {wide} make a two-ended search favour \
                    the other side"
                );
            }
            tests.push(TestGroup::one(&name, &what, trap(40, diamonds, fan, rng)));
        }
    }

    let mut maze = Maze::new(5, rng);
    let begin = maze.root.clone();
    let end = maze.corridor(&begin, 150);
    let tips = [&begin, &end].map(|word| maze.diamonds(word, 40));
    maze.bridge(&tips[0], &tips[1]);
    tests.push(TestGroup::one(
        "longer ladders",
        &format!("one plain ladder, and {DIAMONDS} that link the ends too, but by more steps"),
        maze.finish(&end),
    ));

    let mut maze = Maze::new(5, rng);
    let begin = maze.root.clone();
    let gap = maze.corridor(&begin, 1);
    let end = maze.corridor(&gap, 1);
    maze.diamonds(&begin, 40);
    maze.diamonds(&end, 40);
    tests.push(TestGroup::one(
        "no ladder",
        &format!("{DIAMONDS} that hang off two ends with nothing between them"),
        maze.finish_without(&gap, &end),
    ));
    tests
}
