//! The shortest ladders of a case, from the reference search.

use super::neighbours::Neighbours;
use super::puzzle::parts;
use crate::domains::hardness::Hardness;
use crate::search::{search, Search};
use crate::value::Case;

pub struct Ladders<'c> {
    pub begin: &'c str,
    pub end: &'c str,
    pub is_end_listed: bool,
    /// The begin word and the listed words of its length, in alphabetical order and each once. A
    /// word's place in the search is its index here.
    pub words: Vec<&'c str>,
    pub search: Search,
    neighbours: Neighbours,
}

impl<'c> Ladders<'c> {
    pub fn of(case: &'c Case) -> Self {
        let (begin, end, list) = parts(case);
        Self::new(begin, end, list)
    }

    pub fn new(begin: &'c str, end: &'c str, mut words: Vec<&'c str>) -> Self {
        let is_end_listed = words.contains(&end);
        words.retain(|word| word.len() == begin.len());
        words.push(begin);
        words.sort_unstable();
        words.dedup();
        let neighbours = Neighbours::new(&words);

        // The first word of a ring to leave the queue finds all the others, so they need not look.
        let mut was_found_at = vec![false; words.len() * begin.len()];
        let respellings = |word: usize| {
            let mut found = Vec::new();
            for position in 0..begin.len() {
                if !was_found_at[word * begin.len() + position] {
                    let before = found.len();
                    found.extend(neighbours.at(word, position));
                    found[before..].sort_unstable();
                    for other in &found[before..] {
                        was_found_at[other * begin.len() + position] = true;
                    }
                }
            }
            found
        };
        let goal = words.binary_search(&end).ok().filter(|_| is_end_listed);
        let start = words.binary_search(&begin);
        let search = search(words.len(), start, |word| Some(word) == goal, respellings);
        Self { begin, end, is_end_listed, words, search, neighbours }
    }

    /// The number of words in a shortest ladder, or 0.
    pub fn length(&self) -> usize {
        (self.search.steps_to_goal() + 1) as usize
    }

    /// A word's neighbours in the level before its own, in alphabetical order.
    pub fn predecessors(&self, word: usize) -> Vec<usize> {
        let own_level = self.search.level_of(word);
        let is_earlier = |&other: &usize| {
            let level = self.search.level_of(other);
            level.is_some() && level < own_level
        };
        let mut predecessors = Vec::new();
        for position in 0..self.begin.len() {
            predecessors.extend(self.neighbours.at(word, position).filter(is_earlier));
        }
        predecessors.sort_unstable();
        predecessors
    }

    /// For each word, in how many ways a shortest ladder goes on from it to the end word. They are
    /// floats, since 500 words can make 2¹⁵⁰.
    pub fn ways_to_end(&self) -> Vec<f64> {
        let mut ways = vec![0.0; self.words.len()];
        let Some(end) = self.search.goal else { return ways };
        ways[end] = 1.0;
        for word in self.search.reached().rev() {
            if ways[word] > 0.0 {
                for predecessor in self.predecessors(word) {
                    ways[predecessor] += ways[word];
                }
            }
        }
        ways
    }

    pub fn count(&self) -> f64 {
        self.ways_to_end()[self.search.level(0)[0]]
    }

    /// The shortest ladders, made one at a time by backtracking from the end word.
    pub fn all(&self) -> impl Iterator<Item = Vec<&'c str>> + '_ {
        let mut path = Vec::new();
        // Pairs of a depth on the path, and a word that is still to be tried there.
        let mut untried = Vec::from_iter(self.search.goal.map(|end| (0, end)));
        std::iter::from_fn(move || loop {
            let (depth, word) = untried.pop()?;
            path.truncate(depth);
            path.push(self.words[word]);
            if path.len() == self.length() {
                return Some(path.iter().rev().copied().collect());
            }
            for predecessor in self.predecessors(word).into_iter().rev() {
                untried.push((depth + 1, predecessor));
            }
        })
    }
}

/// Past a few dozen, more ladders only make an answer slow to list.
pub const LADDERS: Hardness = Hardness {
    name: "crossing ladders",
    description: "finds many ladders",
    of: |case, _| Some(Ladders::of(case).count() as usize).filter(|&count| count < 70).unwrap_or(0),
};
