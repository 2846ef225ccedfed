//! Grows a word graph that has no edges but the ones asked for.
//!
//! Words have at most twelve letters. Each step away from a word uses up one of its positions, and each
//! diamond two.

use std::collections::HashMap;

use super::puzzle::Puzzle;
use super::spelling::{random_word, respell, ALPHABET};
use crate::rng::Rng;

pub struct WordMaze<'r> {
    pub root: String,
    words: Vec<String>,
    /// How many words fit each wildcard pattern.
    patterns: HashMap<u64, usize>,
    rng: &'r mut Rng,
}

impl<'r> WordMaze<'r> {
    pub fn new(length: usize, rng: &'r mut Rng) -> Self {
        let root = random_word(ALPHABET.as_bytes(), length, rng);
        let mut maze =
            Self { root: root.clone(), words: Vec::new(), patterns: HashMap::new(), rng };
        maze.attach(&[(root, 0)]);
        maze
    }

    /// A path of `steps` words from `start`. Returns its last.
    pub fn corridor(&mut self, start: &str, steps: usize) -> String {
        let mut last = start.to_owned();
        let mut made = 0;
        while made < steps {
            let (_, next) = self.neighbour(&last);
            if self.attach(&[(next.clone(), 1)]) {
                last = next;
                made += 1;
            }
        }
        last
    }

    /// A chain of diamonds, each of which doubles the shortest paths from `start`. Returns its tip.
    pub fn diamonds(&mut self, start: &str, count: usize) -> String {
        let mut last = start.to_owned();
        let mut made = 0;
        while made < count {
            let (i, left) = self.neighbour(&last);
            let (j, right) = self.neighbour(&last);
            let tip = respell(&left, j, right.as_bytes()[j]);
            if i != j && self.attach(&[(left, 1), (right, 1), (tip.clone(), 0)]) {
                last = tip;
                made += 1;
            }
        }
        last
    }

    /// About `count` dead ends beside `word`, all at one position.
    pub fn fan(&mut self, word: &str, count: usize) {
        let first = self.corridor(word, 1);
        let position = word.bytes().zip(first.bytes()).take_while(|(a, b)| a == b).count();
        let mut members = 2;
        for letter in ALPHABET.bytes() {
            if members <= count && self.attach(&[(respell(word, position, letter), members)]) {
                members += 1;
            }
        }
    }

    /// A path of a few words from `start` to `target`.
    pub fn bridge(&mut self, start: &str, target: &str) {
        let mut start = start.to_owned();
        loop {
            let mut positions: Vec<_> =
                (0..start.len()).filter(|&i| start[i..=i] != target[i..=i]).collect();
            self.rng.shuffle(&mut positions);
            let mut word = start.clone();
            let mut path = Vec::new();
            for (step, &i) in positions.iter().enumerate().skip(1) {
                word = respell(&word, i, target.as_bytes()[i]);
                let touches = usize::from(step == 1) + usize::from(step == positions.len() - 1);
                path.push((word.clone(), touches));
            }
            if self.attach(&path) {
                return;
            }
            start = self.corridor(&start, 1);
        }
    }

    /// From the root, which is not listed, to `end`.
    pub fn finish(self, end: &str) -> Puzzle {
        let mut words = self.words[1..].to_vec();
        self.rng.shuffle(&mut words);
        Puzzle::new(&self.root, end, words)
    }

    /// The same with `gap` taken out, which cuts off what lies beyond it.
    pub fn finish_without(self, gap: &str, end: &str) -> Puzzle {
        let mut puzzle = self.finish(end);
        puzzle.words.retain(|word| word != gap);
        puzzle
    }

    /// Changes one letter at random. Returns its position, and the new word.
    fn neighbour(&mut self, word: &str) -> (usize, String) {
        let position = self.rng.below(word.len());
        (position, respell(word, position, *self.rng.pick(ALPHABET.as_bytes())))
    }

    /// Adds the words if each has the stated number of neighbours among those already there.
    fn attach(&mut self, words: &[(String, usize)]) -> bool {
        for (word, wanted) in words {
            let neighbours: usize = patterns(word).filter_map(|key| self.patterns.get(&key)).sum();
            if neighbours != *wanted {
                return false;
            }
        }
        for (word, _) in words {
            self.words.push(word.clone());
            for pattern in patterns(word) {
                *self.patterns.entry(pattern).or_default() += 1;
            }
        }
        true
    }
}

/// Each is the word as a number, with five bits a letter and 0 for the one that is hidden.
fn patterns(word: &str) -> impl Iterator<Item = u64> {
    let number = word.bytes().rev().fold(0, |number, letter| number << 5 | u64::from(letter % 32));
    (0..word.len()).map(move |position| number & !(31 << (5 * position)))
}
