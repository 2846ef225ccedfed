//! A case of two ends and a list, as the generators build it.

use super::spelling::{respell, ALPHABET};
use crate::rng::Rng;
use crate::value::convert::IntoValue;
use crate::value::Case;

#[derive(Clone)]
pub struct Puzzle {
    pub begin: String,
    pub end: String,
    pub words: Vec<String>,
}

impl Puzzle {
    pub fn new(begin: &str, end: &str, words: Vec<String>) -> Self {
        Self { begin: begin.to_owned(), end: end.to_owned(), words }
    }

    pub fn of(case: &Case) -> Self {
        let (begin, end, words) = parts(case);
        Self::new(begin, end, words.into_iter().map(String::from).collect())
    }

    /// A word may leave the list, and one joins that is a letter away from another. The new letter
    /// mostly comes from a third word, so that ladders meet.
    pub fn changed(mut self, rng: &mut Rng) -> Self {
        let position = rng.below(self.begin.len());
        let borrowed = rng.pick(&self.words).as_bytes()[position];
        let letter = if rng.chance(80) { borrowed } else { *rng.pick(ALPHABET.as_bytes()) };
        let moves_the_end = rng.chance(15);
        let source: &String = if moves_the_end { &self.end } else { rng.pick(&self.words) };
        let word = respell(source, position, letter);
        if rng.chance(70) {
            self.words.swap_remove(rng.below(self.words.len()));
        }
        if moves_the_end {
            self.end.clone_from(&word);
        }
        if !self.words.contains(&word) {
            self.words.push(word);
        }
        self
    }

    /// The positions change places, and the alphabet turns at each. The ends may change places too.
    pub fn disguised(self, rng: &mut Rng) -> Self {
        let mut sources: Vec<_> = (0..self.begin.len()).map(|it| (it, rng.below(26))).collect();
        rng.shuffle(&mut sources);
        let renamed = |word: &String| {
            let number = |position: usize| usize::from(word.as_bytes()[position] - b'a');
            let letter = |&(position, turn)| ALPHABET.as_bytes()[(number(position) + turn) % 26];
            sources.iter().map(letter).map(char::from).collect()
        };
        let mut words: Vec<String> = self.words.iter().map(renamed).collect();
        rng.shuffle(&mut words);
        let puzzle = Self { begin: renamed(&self.begin), end: renamed(&self.end), words };
        if rng.chance(50) {
            puzzle.reversed()
        } else {
            puzzle
        }
    }

    /// The same ladders, from the other end.
    pub fn reversed(self) -> Self {
        let Self { begin, end, mut words } = self;
        if !words.contains(&begin) {
            words.retain(|word| *word != end);
            words.push(begin.clone());
        }
        Self { begin: end, end: begin, words }
    }
}

impl From<Puzzle> for Case {
    fn from(Puzzle { begin, end, words }: Puzzle) -> Self {
        vec![begin.into_value(), end.into_value(), words.into_value()]
    }
}

/// The begin word, the end word and the list of a case.
pub fn parts(case: &Case) -> (&str, &str, Vec<&str>) {
    (case[0].as_str(), case[1].as_str(), case[2].strings())
}
