//! The family of 127 and 126: two ends and a list of words.

mod compare;
mod cuts;
mod picture;
mod read;
mod search;
mod suite;
mod trace;

use std::collections::HashSet;

use leetcode_bfs::Role;

use crate::answer::{self, Answer};
use crate::error::{Error, Result};
use crate::families::{Cut, Family, Tests};
pub use crate::generate::words::Puzzle;
use crate::generate::Rng;
use crate::input::{Parsed, Syntax, Value};
use crate::output::text::{commas, counted, huge, quoted};
use search::Search;

/// The most words in an answer to 126: LeetCode's limit, and ours.
const LEETCODE_ANSWER_WORDS: f64 = 1e5;
const MAX_ANSWER_WORDS: f64 = 1e7;

pub struct Ladders {
    pub goal: Goal,
    pub max_words: usize,
    pub max_letters: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Length,
    AllLadders,
}

impl Ladders {
    /// How many words the answer lists, found without listing them.
    fn answer_words(&self, puzzle: &Puzzle) -> f64 {
        match self.goal {
            Goal::Length => 0.0,
            Goal::AllLadders => Search::new(puzzle).answer_words(),
        }
    }
}

impl Family for Ladders {
    type Case = Puzzle;

    const SYNTAX: Syntax = Syntax {
        names: &[
            &["beginword", "begin", "start", "startword", "source", "from"],
            &["endword", "end", "target", "targetword", "to", "e"],
            &["wordlist", "dict", "worddict", "dictionary", "words", "list", "wordset"],
        ],
        is_data: |word| word.chars().all(char::is_alphabetic),
    };

    fn sample(&self) -> String {
        "hit cog hot dot dog lot log cog".to_owned()
    }

    fn read<'a>(&self, values: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Puzzle>> {
        read::puzzles(values)
    }

    fn write(puzzle: &Puzzle) -> String {
        format!("\"{}\"\n\"{}\"\n{}", puzzle.begin, puzzle.end, answer::strings(&puzzle.words))
    }

    fn strings(puzzle: &Puzzle) -> Vec<String> {
        [&puzzle.begin, &puzzle.end].into_iter().chain(&puzzle.words).cloned().collect()
    }

    fn describe(puzzle: &Puzzle) -> String {
        format!(
            "{} of {}",
            counted(puzzle.words.len(), "word"),
            counted(puzzle.begin.len(), "letter")
        )
    }

    fn broken_constraints(&self, puzzle: &Puzzle) -> Vec<String> {
        let Puzzle { begin, end, words } = puzzle;
        let mut broken = Vec::new();
        let sizes = [
            ("the list has", words.len(), "word", self.max_words),
            ("the words have", begin.len(), "letter", self.max_letters),
        ];
        for (subject, count, noun, most) in
            sizes.into_iter().filter(|&(_, count, _, most)| !(1..=most).contains(&count))
        {
            broken.push(format!(
                "{subject} {}, outside LeetCode's limit of 1 to {}",
                counted(count, noun),
                commas(most)
            ));
        }
        if begin == end {
            broken.push("the two ends are the same word, which LeetCode rules out".to_owned());
        }
        let mut misfits = words.iter().filter(|word| word.len() != begin.len());
        if let Some(first) = misfits.next() {
            broken.push(format!(
                "skipped {} of another length than the ends, such as {}",
                counted(1 + misfits.count(), "word"),
                quoted(first)
            ));
        }
        let mut seen = HashSet::new();
        if let Some(repeat) = words.iter().find(|word| !seen.insert(*word)) {
            broken.push(format!(
                "{} is listed more than once, which LeetCode rules out; it counts once",
                quoted(repeat)
            ));
        }
        let answer_words = self.answer_words(puzzle);
        if answer_words > LEETCODE_ANSWER_WORDS {
            broken.push(format!(
                "the answer has {} words, past LeetCode's limit of {}",
                huge(answer_words),
                huge(LEETCODE_ANSWER_WORDS)
            ));
        }
        broken
    }

    fn check_answer_size(&self, puzzle: &Puzzle) -> Result<()> {
        let search = (self.goal == Goal::AllLadders).then(|| Search::new(puzzle));
        let Some(search) = search.filter(|search| search.answer_words() > MAX_ANSWER_WORDS) else {
            return Ok(());
        };
        Err(Error::new(format!(
            "the answer would be {} ladders of {} words: {} words in all, where the limit is {}. Problem 127 gives the length alone",
            huge(search.ladder_count()),
            commas(search.length()),
            huge(search.answer_words()),
            huge(MAX_ANSWER_WORDS),
        )))
    }

    fn recursion_depth(&self, puzzle: &Puzzle, role: Role) -> usize {
        if self.goal == Goal::AllLadders && role != Role::Fastest {
            Search::new(puzzle).levels.len()
        } else {
            0
        }
    }

    const CLASSIC: Option<fn(&mut Puzzle)> = Some(|puzzle| {
        if !puzzle.words.contains(&puzzle.end) {
            puzzle.words.push(puzzle.end.clone());
        }
    });

    fn surprise(puzzle: &Puzzle) -> Option<String> {
        if puzzle.words.contains(&puzzle.end) {
            return None;
        }
        let Puzzle { begin, end, words } = puzzle.clone();
        let length = leetcode_bfs::word_ladder::classic::Solution::ladder_length(begin, end, words);
        (length > 0).then(|| {
            let (end, length) = (quoted(&puzzle.end), counted(length as usize, "word"));
            format!("the end word {end} is not listed, so there is no ladder today. The 2014 rule finds one of {length}: add --classic")
        })
    }

    fn expected(&self, puzzle: &Puzzle) -> Answer {
        Search::new(puzzle).answer(self.goal)
    }

    fn small_tests(&self, rng: &mut Rng) -> Vec<Tests<Puzzle>> {
        suite::small(self, rng)
    }

    fn large_tests(&self, rng: &mut Rng) -> Vec<Tests<Puzzle>> {
        suite::large(self, rng)
    }

    fn cuts<'c>(&'c self, puzzle: &'c Puzzle) -> Vec<Cut<'c, Puzzle>> {
        cuts::of(puzzle)
    }

    fn compare(puzzle: &Puzzle, expected: &Answer, actual: Option<&Answer>) -> String {
        compare::differences(puzzle, expected, actual)
    }

    fn trace(&self, puzzle: &Puzzle) -> String {
        trace::text(self.goal, puzzle, &Search::new(puzzle))
    }

    fn picture(&self, puzzle: &Puzzle) -> String {
        picture::svg(puzzle, &Search::new(puzzle))
    }
}
