//! The reference search: the judge's source of right answers, and what `trace` draws.

use std::collections::HashSet;

use crate::case::Puzzle;
use crate::generate::words::{checksum, share};

const UNREACHED: u32 = u32::MAX;

/// A BFS from the begin word, word 0, up to the end word's level or until it runs dry.
pub struct Search<'p> {
    pub puzzle: &'p Puzzle,
    /// The distinct words of the right length.
    pub words: Vec<&'p str>,
    /// Each in the order of the queue.
    pub levels: Vec<Vec<usize>>,
    level_of: Vec<u32>,
    /// For each position and each word, the next word that is alike but for that position. Rings
    /// take one number a letter, where lists of neighbours could take 25.
    rings: Vec<u32>,
    /// The end word, if it is listed and was reached.
    end: Option<usize>,
}

impl<'p> Search<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let mut seen = HashSet::new();
        let all = [&puzzle.begin].into_iter().chain(&puzzle.words).map(String::as_str);
        let is_new = |word: &&'p str| word.len() == puzzle.begin.len() && seen.insert(*word);
        let words: Vec<_> = all.filter(is_new).collect();
        drop(seen);
        let is_listed = puzzle.words.contains(&puzzle.end);
        let end = words.iter().position(|&word| is_listed && word == puzzle.end);
        let (level_of, rings) = (vec![UNREACHED; words.len()], rings(&words));
        let mut search = Self { puzzle, words, levels: Vec::new(), level_of, rings, end: None };

        // One walk round a ring reaches all its words, so no ring is walked twice.
        let mut is_walked = vec![false; search.rings.len()];
        let mut level = vec![0];
        search.level_of[0] = 0;
        while !level.is_empty() {
            search.end = end.filter(|&end| search.level_of[end] != UNREACHED);
            let mut next_level = Vec::new();
            for &word in level.iter().filter(|_| search.end.is_none()) {
                for start in (0..search.rings.len()).step_by(search.words.len()) {
                    let found = next_level.len();
                    let mut next = word;
                    while !std::mem::replace(&mut is_walked[start + next], true) {
                        next = search.rings[start + next] as usize;
                        if search.level_of[next] == UNREACHED {
                            search.level_of[next] = search.levels.len() as u32 + 1;
                            next_level.push(next);
                        }
                    }
                    next_level[found..].sort_by_key(|&next| search.words[next]);
                }
            }
            search.levels.push(std::mem::replace(&mut level, next_level));
        }
        search
    }

    /// Its neighbours in the level before its own, in alphabetical order.
    pub fn parents(&self, word: usize) -> Vec<usize> {
        let mut parents = Vec::new();
        for ring in self.rings.chunks(self.words.len()) {
            let mut next = ring[word] as usize;
            while next != word {
                if self.level_of[next] < self.level_of[word] {
                    parents.push(next);
                }
                next = ring[next] as usize;
            }
        }
        parents.sort_by_key(|&parent| self.words[parent]);
        parents
    }

    /// The number of words in a shortest ladder, or 0.
    pub fn length(&self) -> usize {
        self.end.map_or(0, |_| self.levels.len())
    }

    /// For each word, the shortest ladders' ways on from it. Floats, as 500 words can make 2¹⁵⁰.
    fn ways_to_end(&self) -> Vec<f64> {
        let mut ways = vec![0.0; self.words.len()];
        self.end.into_iter().for_each(|end| ways[end] = 1.0);
        for &word in self.levels.iter().rev().flatten() {
            if ways[word] > 0.0 {
                self.parents(word).into_iter().for_each(|parent| ways[parent] += ways[word]);
            }
        }
        ways
    }

    pub fn ladder_count(&self) -> f64 {
        self.ways_to_end()[0]
    }

    pub fn answer_words(&self) -> f64 {
        self.ladder_count() * self.length() as f64
    }

    /// A level's words on a shortest ladder, and its dead ends, each in alphabetical order.
    pub fn splitter(&self) -> impl Fn(usize) -> (Vec<usize>, Vec<usize>) + '_ {
        let ways = self.ways_to_end();
        move |level| {
            let mut words = self.levels[level].clone();
            words.sort_by_key(|&word| self.words[word]);
            words.into_iter().partition(|&word| ways[word] > 0.0)
        }
    }

    /// The shortest ladders, made one at a time.
    pub fn ladders(&self) -> impl Iterator<Item = Vec<&'p str>> + '_ {
        let mut path = Vec::new();
        let mut untried = Vec::from_iter(self.end.map(|end| (0, end)));
        std::iter::from_fn(move || loop {
            let (depth, word) = untried.pop()?;
            path.truncate(depth);
            path.push(self.words[word]);
            if word == 0 {
                return Some(path.iter().rev().copied().collect());
            }
            untried.extend(self.parents(word).into_iter().rev().map(|parent| (depth + 1, parent)));
        })
    }
}

/// Words whose checksums agree without one position meet in a hash table, and are then compared.
fn rings(words: &[&str]) -> Vec<u32> {
    const EMPTY: u32 = u32::MAX;
    let (length, letters) = (words[0].len(), words.concat()); // Side by side, for the cache.
    let spelling = |word: usize| &letters[word * length..][..length];
    let checksums: Vec<u64> = words.iter().map(|word| checksum(word)).collect();
    let mut table = vec![EMPTY; (2 * words.len()).next_power_of_two()];
    let mut rings = Vec::with_capacity(letters.len());
    for i in 0..length {
        let pattern = |word: usize| checksums[word] ^ share(spelling(word), i);
        let around = |word: usize| (&spelling(word)[..i], &spelling(word)[i + 1..]);
        let are_alike = |a: usize, b: usize| pattern(a) == pattern(b) && around(a) == around(b);
        let start = rings.len();
        rings.extend(0..words.len() as u32);
        table.fill(EMPTY);
        for word in 0..words.len() {
            let mut slot = pattern(word) as usize & (table.len() - 1);
            while table[slot] != EMPTY && !are_alike(table[slot] as usize, word) {
                slot = (slot + 1) & (table.len() - 1);
            }
            table[slot] = table[slot].min(word as u32);
            rings.swap(start + table[slot] as usize, start + word);
        }
    }
    rings
}
