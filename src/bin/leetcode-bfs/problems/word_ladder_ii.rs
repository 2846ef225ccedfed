//! 126\. Word Ladder II

use leetcode_bfs::word_ladder_ii::APPROACHES;
use leetcode_bfs::Role;

use super::entry::entries;
use super::record::Problem;
use super::statement::Statement;
use crate::answer::Answer;
use crate::case::{Case, Puzzle};
use crate::error::{Error, Result};
use crate::families::ladders::{Ladders, Search};
use crate::families::Tests;
use crate::generate::words::{self, cube, Maze, Spot};
use crate::generate::Rng;
use crate::output::text::{commas, huge};

const RULES: Ladders = Ladders { max_words: 500, max_letters: 5 };
/// The most words in an answer: LeetCode's limit, and ours.
const LEETCODE_ANSWER_WORDS: f64 = 1e5;
const MAX_ANSWER_WORDS: f64 = 1e7;
/// `trace` describes a longer answer, and does not write it out.
const MOST_TRACED_LETTERS: f64 = 1000.0;

pub fn problem() -> Problem {
    let page = include_str!("../../../../problems/0126-word-ladder-ii/README.md");
    Problem {
        number: 126,
        module: "word_ladder_ii",
        statement: Statement::parse(page),
        family: &RULES,
        approaches: entries(APPROACHES, |solve, case| {
            let Puzzle { begin, end, words } = case.into_puzzle();
            solve(begin, end, words).into()
        }),
        call: "(w: (String, String, Vec<String>)) -> Vec<Vec<String>> { \
            Solution::find_ladders(w.0, w.1, w.2) }",
        expected: |case| all_ladders(&Search::new(case.puzzle())),
        check_answer_size,
        recursion_depth: |case, role| match role {
            Role::Fastest => 0,
            _ => Search::new(case.puzzle()).levels.len(),
        },
        large_tests,
        trace: |case, view| Search::new(case.puzzle()).render(view, traced_answer),
    }
}

fn all_ladders(search: &Search) -> Answer {
    let owned = |ladder: Vec<&str>| ladder.into_iter().map(String::from).collect();
    Answer::from(search.ladders().map(owned).collect::<Vec<Vec<String>>>())
}

fn traced_answer(search: &Search) -> String {
    if search.answer_words() * search.puzzle.begin.len() as f64 > MOST_TRACED_LETTERS {
        return format!("{}, too long to write out here.", search.ladders_found());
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
    let limit = huge(LEETCODE_ANSWER_WORDS);
    let remark = format!("the answer has {} words, past LeetCode's limit of {limit}", huge(words));
    Ok((words > LEETCODE_ANSWER_WORDS).then_some(remark))
}

fn large_tests(rng: &mut Rng) -> Vec<Tests> {
    let mut tests = RULES.large_tests(rng);
    // Traps first: queueing whole paths fails on those by far, and on big answers narrowly.
    tests.extend(traps(rng));
    tests.extend(many_ladders(rng));
    tests
}

/// Answers near the limit of 100,000 words.
fn many_ladders(rng: &mut Rng) -> Vec<Tests> {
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
    vec![
        Tests::one("most ladders", "thousands of short ladders that cross one another", crowded),
        Tests::one(
            "biggest answer",
            "256 ladders of 390 words, which part at eight diamonds",
            long,
        ),
    ]
}

/// One ladder or none, beside 2⁴⁰ shortest paths that are on no ladder.
fn traps(rng: &mut Rng) -> Vec<Tests> {
    const DIAMONDS: &str = "chains of 40 diamonds, each doubling the paths,";
    let mut tests = Vec::new();
    let spots = [
        ("the begin", &[Spot::Begin][..]),
        ("the end", &[Spot::End]),
        ("the middle", &[Spot::Middle]),
        ("both ends", &[Spot::Begin, Spot::End]),
    ];
    for (place, diamonds) in spots {
        for (suffix, fan) in
            [("", None), (", wide begin", Some(Spot::Begin)), (", wide end", Some(Spot::End))]
        {
            let shape =
                format!("one plain ladder, and {DIAMONDS} that hang off {place} and lead nowhere");
            tests.push(Tests::one(
                &format!("dead ends at {place}{suffix}"),
                &shape,
                words::trap(diamonds, fan, rng),
            ));
        }
    }

    let mut maze = Maze::new(5, rng);
    let begin = maze.root.clone();
    let end = maze.corridor(&begin, 150);
    let tips = [&begin, &end].map(|word| maze.diamonds(word, 40));
    maze.bridge(&tips[0], &tips[1]);
    tests.push(Tests::one(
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
    let mut severed = maze.finish(&end);
    severed.words.retain(|word| *word != gap);
    tests.push(Tests::one(
        "no ladder",
        &format!("{DIAMONDS} that hang off two ends with nothing between them"),
        severed,
    ));
    tests
}
