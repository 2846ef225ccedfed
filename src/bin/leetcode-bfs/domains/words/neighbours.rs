//! For each word and position, the other words that differ from it only there.
//!
//! Two words that differ in one letter agree in one of their halves. So sorting by a half brings
//! them together, and the same then holds within their other half. That needs no hashing, and is
//! quick even on very long words.

use std::ops::Range;

pub struct Neighbours {
    words: usize,
    /// The words that differ only at one position form a ring. This holds the next word of each
    /// ring, for each position and then each word. A list for each would not fit in 2 GiB.
    next: Vec<u32>,
}

impl Neighbours {
    /// The words are distinct, and of one length.
    pub fn new(words: &[&str]) -> Self {
        let length = words[0].len();
        let mut all: Vec<u32> = (0..words.len() as u32).collect();
        // Each word starts in a ring of its own.
        let mut neighbours = Self { words: words.len(), next: all.repeat(length) };
        // Side by side, the letters are quicker to reach.
        let letters = words.concat().into_bytes();
        neighbours.link(&|word| &letters[word as usize * length..], &mut all, 0..length);
        neighbours
    }

    /// Links the words of `group`, which agree at every position outside `positions`.
    fn link<'w>(
        &mut self,
        spelling: &impl Fn(u32) -> &'w [u8],
        group: &mut [u32],
        positions: Range<usize>,
    ) {
        if group.len() < 2 {
            return;
        }
        if positions.len() == 1 {
            let ring = &mut self.next[positions.start * self.words..];
            for (i, &word) in group.iter().enumerate() {
                ring[word as usize] = group[(i + 1) % group.len()];
            }
            return;
        }
        let middle = positions.start + positions.len() / 2;
        let (left, right) = (positions.start..middle, middle..positions.end);
        for (equal_half, other_half) in [(&left, &right), (&right, &left)] {
            let half = |&word: &u32| &spelling(word)[equal_half.clone()];
            group.sort_by_key(half);
            let mut start = 0;
            while start < group.len() {
                let first = half(&group[start]);
                let count = group[start..].iter().take_while(|word| half(word) == first).count();
                self.link(spelling, &mut group[start..start + count], other_half.clone());
                start += count;
            }
        }
    }

    /// The words that differ from `word` at `position`, and nowhere else.
    pub fn at(&self, word: usize, position: usize) -> impl Iterator<Item = usize> + '_ {
        let ring = &self.next[position * self.words..];
        let round_the_ring = std::iter::successors(Some(word), |&it| Some(ring[it] as usize));
        round_the_ring.skip(1).take_while(move |&other| other != word)
    }
}

#[test]
fn it_agrees_with_comparing_all_pairs() {
    let rng = &mut crate::rng::Rng::new(12);
    for _ in 0..300 {
        let length = rng.between(1, 14);
        let puzzle = super::lists::random(length, rng.between(2, 80), rng);
        let words: Vec<&str> = puzzle.words.iter().map(String::as_str).collect();
        let neighbours = Neighbours::new(&words);
        for (word, spelling) in words.iter().enumerate() {
            for position in 0..length {
                let differs_only_there = |&other: &usize| {
                    let mut pairs = spelling.bytes().zip(words[other].bytes()).enumerate();
                    pairs.all(|(i, (a, b))| (a != b) == (i == position))
                };
                let expected: Vec<_> = (0..words.len()).filter(differs_only_there).collect();
                let mut actual: Vec<_> = neighbours.at(word, position).collect();
                actual.sort_unstable();
                assert_eq!(actual, expected, "{spelling} in {words:?}");
            }
        }
    }
}
