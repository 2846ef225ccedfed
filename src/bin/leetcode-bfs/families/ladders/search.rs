//! The reference search: the judge's source of right answers, and what `trace` draws.
//!
//! It is a plain BFS by levels. Only finding a word's neighbours is not plain, and [`Patterns`]
//! says why.

use std::collections::HashSet;

use super::patterns::Patterns;
use crate::case::Puzzle;

const BEGIN: usize = 0;
const UNREACHED: u32 = u32::MAX;

/// A BFS from the begin word, up to the end word's level or until it runs dry.
pub struct Search<'p> {
    pub puzzle: &'p Puzzle,
    /// The distinct words of the right length. Elsewhere a word is its index here.
    pub words: Vec<&'p str>,
    /// Each in the order of the queue.
    pub levels: Vec<Vec<usize>>,
    level_of: Vec<u32>,
    patterns: Patterns,
    /// The end word, if it is listed and was reached.
    end: Option<usize>,
}

impl<'p> Search<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self::over(puzzle, puzzle.words.iter())
    }

    /// As if the end word were in the list.
    pub fn with_end_listed(puzzle: &'p Puzzle) -> Self {
        Self::over(puzzle, puzzle.words.iter().chain([&puzzle.end]))
    }

    fn over(puzzle: &'p Puzzle, list: impl Iterator<Item = &'p String> + Clone) -> Self {
        let words = distinct_words(&puzzle.begin, list.clone());
        let mut end = None;
        if list.into_iter().any(|word| *word == puzzle.end) {
            end = words.iter().position(|&word| word == puzzle.end);
        }
        let patterns = Patterns::new(&words);
        let level_of = vec![UNREACHED; words.len()];
        let mut search = Self { puzzle, words, levels: Vec::new(), level_of, patterns, end: None };
        search.run(end);
        search
    }

    fn run(&mut self, end: Option<usize>) {
        // A pattern's first word to leave the queue finds all its others, which need not look
        // again.
        let mut is_covered = vec![false; self.words.len() * self.puzzle.begin.len()];
        let mut level = vec![BEGIN];
        self.level_of[BEGIN] = 0;
        while !level.is_empty() {
            if end.is_some_and(|end| self.level_of[end] != UNREACHED) {
                self.end = end;
                self.levels.push(level);
                return;
            }
            let next_level = self.expand(&level, &mut is_covered);
            self.levels.push(level);
            level = next_level;
        }
    }

    /// Marks and returns the new neighbours of `level`, in the order that respelling finds them.
    fn expand(&mut self, level: &[usize], is_covered: &mut [bool]) -> Vec<usize> {
        let length = self.puzzle.begin.len();
        let mut next_level = Vec::new();
        for &word in level {
            for position in 0..length {
                if is_covered[word * length + position] {
                    continue;
                }
                let found_before = next_level.len();
                for neighbour in self.patterns.neighbours(word, position) {
                    is_covered[neighbour * length + position] = true;
                    if self.level_of[neighbour] == UNREACHED {
                        self.level_of[neighbour] = self.level_of[word] + 1;
                        next_level.push(neighbour);
                    }
                }
                next_level[found_before..].sort_by_key(|&found| self.words[found]);
            }
        }
        next_level
    }

    /// Its neighbours in the level before its own, in alphabetical order.
    pub fn parents(&self, word: usize) -> Vec<usize> {
        let mut parents = Vec::new();
        for position in 0..self.puzzle.begin.len() {
            let neighbours = self.patterns.neighbours(word, position);
            parents.extend(neighbours.filter(|&it| self.level_of[it] < self.level_of[word]));
        }
        parents.sort_by_key(|&parent| self.words[parent]);
        parents
    }

    /// The number of words in a shortest ladder, or 0.
    pub fn length(&self) -> usize {
        if self.end.is_some() {
            self.levels.len()
        } else {
            0
        }
    }

    /// For each word, in how many ways a shortest ladder goes on from it to the end word. They are
    /// floats, since 500 words can make 2¹⁵⁰.
    fn ways_to_end(&self) -> Vec<f64> {
        let mut ways = vec![0.0; self.words.len()];
        let Some(end) = self.end else { return ways };
        ways[end] = 1.0;
        for &word in self.levels.iter().rev().flatten() {
            if ways[word] > 0.0 {
                for parent in self.parents(word) {
                    ways[parent] += ways[word];
                }
            }
        }
        ways
    }

    pub fn ladder_count(&self) -> f64 {
        self.ways_to_end()[BEGIN]
    }

    pub fn answer_words(&self) -> f64 {
        self.ladder_count() * self.length() as f64
    }

    /// Returns a function that splits a level into its words on a shortest ladder and its dead
    /// ends, each in alphabetical order.
    pub fn splitter(&self) -> impl Fn(usize) -> (Vec<usize>, Vec<usize>) + '_ {
        let ways = self.ways_to_end();
        move |level| {
            let mut words = self.levels[level].clone();
            words.sort_by_key(|&word| self.words[word]);
            words.into_iter().partition(|&word| ways[word] > 0.0)
        }
    }

    /// The shortest ladders, made one at a time by walking back from the end word.
    pub fn ladders(&self) -> impl Iterator<Item = Vec<&'p str>> + '_ {
        let mut path = Vec::new();
        // Pairs of a depth on the path, and a word that is still to be tried there.
        let mut untried = Vec::new();
        if let Some(end) = self.end {
            untried.push((0, end));
        }
        std::iter::from_fn(move || loop {
            let (depth, word) = untried.pop()?;
            path.truncate(depth);
            path.push(self.words[word]);
            if word == BEGIN {
                return Some(path.iter().rev().copied().collect());
            }
            for parent in self.parents(word).into_iter().rev() {
                untried.push((depth + 1, parent));
            }
        })
    }
}

/// The begin word, and then each other word of its length once.
fn distinct_words<'p>(begin: &'p str, list: impl Iterator<Item = &'p String>) -> Vec<&'p str> {
    let mut words = vec![begin];
    let mut seen = HashSet::from([begin]);
    for word in list {
        if word.len() == begin.len() && seen.insert(word) {
            words.push(word);
        }
    }
    words
}
