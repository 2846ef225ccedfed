//! The reference search: the judge's source of right answers, and what `trace` draws.

use std::collections::HashSet;

use crate::case::Puzzle;

/// A BFS from the begin word, which is word 0, up to the level of the end word or until it runs
/// dry.
pub struct Search<'p> {
    pub puzzle: &'p Puzzle,
    /// The distinct words of the right length.
    pub words: Vec<&'p str>,
    pub levels: Vec<Vec<usize>>,
    /// For each word, its neighbours in the level before its own.
    pub parents: Vec<Vec<usize>>,
    /// The end word, if it is listed and was reached.
    end: Option<usize>,
}

impl<'p> Search<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let mut seen = HashSet::new();
        let mut words: Vec<&str> =
            [&puzzle.begin].into_iter().chain(&puzzle.words).map(String::as_str).collect();
        words.retain(|word| word.len() == puzzle.begin.len() && seen.insert(*word));
        let end = words
            .iter()
            .position(|word| *word == puzzle.end)
            .filter(|_| puzzle.words.contains(&puzzle.end));

        let neighbours = neighbours(&words);
        let mut parents = vec![Vec::new(); words.len()];
        let mut level_of = vec![None; words.len()];
        level_of[0] = Some(0);
        let mut levels = vec![vec![0]];
        while end.map_or(true, |end| level_of[end].is_none()) {
            let mut level = Vec::new();
            for &word in &levels[levels.len() - 1] {
                for &next in &neighbours[word] {
                    if level_of[next].is_none() {
                        level.push(next);
                    }
                    if *level_of[next].get_or_insert(levels.len()) == levels.len() {
                        parents[next].push(word);
                    }
                }
            }
            if level.is_empty() {
                return Self { puzzle, words, levels, parents, end: None };
            }
            level.sort_by_key(|&word| words[word]);
            levels.push(level);
        }
        Self { puzzle, words, levels, parents, end }
    }

    /// The number of words in a shortest ladder, or 0.
    pub fn length(&self) -> usize {
        self.end.map_or(0, |_| self.levels.len())
    }

    /// A float, because 500 words can make 2¹⁵⁰ ladders.
    pub fn ladder_count(&self) -> f64 {
        let mut paths = vec![1.0; self.words.len()];
        for &word in self.levels[1..].iter().flatten() {
            paths[word] = self.parents[word].iter().map(|&parent| paths[parent]).sum();
        }
        self.end.map_or(0.0, |end| paths[end])
    }

    pub fn answer_words(&self) -> f64 {
        self.ladder_count() * self.length() as f64
    }

    /// Each level's words on a shortest ladder, and its dead ends.
    pub fn split_levels(&self) -> Vec<(Vec<usize>, Vec<usize>)> {
        let mut on_ladder: Vec<_> =
            (0..self.words.len()).map(|word| Some(word) == self.end).collect();
        for &word in self.levels.iter().rev().flatten() {
            for &parent in &self.parents[word] {
                on_ladder[parent] |= on_ladder[word];
            }
        }
        self.levels.iter().map(|level| level.iter().partition(|&&word| on_ladder[word])).collect()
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
            untried.extend(self.parents[word].iter().rev().map(|&parent| (depth + 1, parent)));
        })
    }
}

pub fn letters_apart(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count()
}

/// Sorting by a checksum that leaves out one position brings that position's neighbours together.
/// Taking a letter out of a checksum is one step, which keeps this quick for words of any length.
fn neighbours(words: &[&str]) -> Vec<Vec<usize>> {
    let share = |word: &str, i: usize| {
        let mixed =
            ((i as u64) << 8 | u64::from(word.as_bytes()[i])).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        (mixed ^ mixed >> 29).wrapping_mul(0x94D0_49BB_1331_11EB).rotate_left(31)
    };
    let checksums: Vec<u64> =
        words.iter().map(|word| (0..word.len()).fold(0, |sum, i| sum ^ share(word, i))).collect();
    let mut neighbours = vec![Vec::new(); words.len()];
    for i in 0..words[0].len() {
        let mut sorted: Vec<_> =
            words.iter().zip(&checksums).map(|(word, sum)| sum ^ share(word, i)).zip(0..).collect();
        sorted.sort_unstable();
        for (at, &(checksum, a)) in sorted.iter().enumerate() {
            for &(_, b) in
                sorted[at + 1..].iter().take_while(|other: &&(u64, usize)| other.0 == checksum)
            {
                if words[a][i..=i] != words[b][i..=i] && letters_apart(words[a], words[b]) == 1 {
                    neighbours[a].push(b);
                    neighbours[b].push(a);
                }
            }
        }
    }
    neighbours
}
