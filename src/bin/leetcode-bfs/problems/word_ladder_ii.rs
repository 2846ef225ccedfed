//! 126\. Word Ladder II

use leetcode_bfs::Role;

use super::problem::{AnswerSize, Classic, Extras, Problem};
use super::shipped_approach::shipped;
use super::statement::statement;
use crate::domains::words::shapes::{self, chain_probe, diamond_probe, thinned};
use crate::domains::words::traps::{self, trap, Spot};
use crate::domains::words::{classic, extremes, Ladders, Puzzle, Words, ALPHABET, LADDERS};
use crate::domains::{Probe, Shape};
use crate::output::text::{commas, counted, fit, huge};
use crate::rng::Rng;
use crate::trace::View;
use crate::value::{Case, Value};

const RULES: Words = Words { max_words: 500, max_letters: 5 };
/// The most words in an answer: LeetCode's limit, and ours.
const LEETCODE_ANSWER_WORDS: f64 = 1e5;
const MAX_ANSWER_WORDS: f64 = 1e7;
/// `trace` describes an answer of more words, and does not write it out.
const MOST_TRACED_WORDS: f64 = 100.0;

pub fn problem() -> Problem {
    Problem {
        number: 126,
        module: "word_ladder_ii",
        statement: statement!("0126-word-ladder-ii"),
        domain: &RULES,
        approaches: shipped(leetcode_bfs::word_ladder_ii::APPROACHES),
        search: |case| Ladders::of(case).search,
        places: "words",
        reference: |case| all(&Ladders::of(case)),
        trace,
        shapes,
        hardness: &[LADDERS],
        hard_cases: include_str!("hard_cases/126.txt"),
        probes: probes(),
        extras: Extras {
            is_in_any_order: true,
            recursion_depth: Some(|case, role| match role {
                Role::Fastest => 0,
                _ => Ladders::of(case).search.levels(),
            }),
            answer_size: Some(answer_size),
            classic: Some(Classic { adapt: classic::adapt, remark: classic::remark }),
        },
    }
}

fn all(ladders: &Ladders) -> Value {
    ladders.all().map(|ladder| ladder.into_iter().map(Value::text).collect::<Value>()).collect()
}

fn answer_size(case: &Case) -> AnswerSize {
    let ladders = Ladders::of(case);
    let words = ladders.count() * ladders.length() as f64;
    if words > MAX_ANSWER_WORDS {
        return AnswerSize::TooBigToBuild(format!(
            "the answer would be {} ladders of {} words: {} words in all, where the limit is {}. \
            Problem 127 gives the length alone",
            huge(ladders.count()),
            commas(ladders.length()),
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

fn trace(case: &Case, view: View) -> String {
    const RULE: &str = "A word is not marked as it joins the queue. A level is marked whole, once \
        all of it is found, so several words can add the same one and be kept as its predecessors.";
    let ladders = Ladders::of(case);
    let answer = if ladders.count() * ladders.length() as f64 > MOST_TRACED_WORDS {
        format!("{}; see `run`.", ladders.in_words())
    } else {
        all(&ladders).in_order(true).to_string()
    };
    ladders.trace(RULE, Some(&|level| shared_words(&ladders, level)), answer, view)
}

/// The words that this level adds more than once, each with its predecessors.
fn shared_words(ladders: &Ladders, level: usize) -> String {
    const MOST: usize = 3;
    let mut shared = ladders.search.added_by(level);
    shared.retain(|&word| ladders.predecessors(word).len() > 1);
    let names = |words: &[usize], width| {
        fit(words.iter().map(|&word| ladders.words[word].to_owned()), words.len(), width)
    };
    let mut text = String::new();
    for &word in shared.iter().take(MOST) {
        let predecessors = names(&ladders.predecessors(word), 42);
        text += &format!("          {} ← {predecessors}\n", names(&[word], 20));
    }
    if shared.len() > MOST {
        text += &format!("          and {} like that\n", counted(shared.len() - MOST, "more word"));
    }
    text
}

fn probes() -> Vec<Probe> {
    let dead_ends = |puzzle| diamond_probe("among dead ends that part and meet again", puzzle);
    vec![
        chain_probe(RULES.max_words, RULES.max_letters),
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

fn shapes(rng: &mut Rng) -> Vec<Shape> {
    let mut shapes = shapes::common(RULES.max_words, RULES.max_letters, rng);
    // Traps first: queueing whole paths fails on those by far, and on big answers narrowly.
    shapes.extend(traps::shapes(RULES.max_words));
    let mut add = |name, puzzle: Puzzle, what: &str| shapes.push(thinned(name, what, puzzle));

    let dense = extremes::crowd_with_tail(&[&ALPHABET[..19], ALPHABET, "a", "a"]);
    add("most neighbours", dense, "494 words with 43 neighbours each, and a tail");
    let cube = extremes::corner_to_corner(&["abc", "abc", "abc", "abcd", "abcd"]);
    add("cube", cube, "432 words, with the ends in opposite corners");
    add("blocks", extremes::blocks(), "two blocks of words, with 2,303 links between levels");
    let fan_out = extremes::funnel().reversed();
    add("fan out", fan_out, "720 ladders, with 120 different second words");
    add("fan in", extremes::funnel(), "720 ladders that reach the end from 120 different words");
    add("most ladders", extremes::detours(), "11,000 ladders of 9 words");
    let what = "256 ladders of 390 words, which part and meet again eight times";
    add("biggest answer", extremes::long_ladders(rng), what);
    shapes
}
