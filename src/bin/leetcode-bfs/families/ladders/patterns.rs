//! For each word and position, the other words that differ from it only there.
//!
//! The plain way is a `HashMap` from each pattern, such as `h*t`, to a list of its words. That
//! takes over 100 bytes for each letter of the input, and `run` must fit 64 MiB of words in 2 GiB.
//! It also hashes a whole word for each of its letters, which is far too slow on very long words.
//!
//! So the words of one pattern are linked in a ring, which takes 4 bytes a letter. Checksums only
//! say which words to compare: two words share a ring only if their letters agree. 126's
//! `packed_words` has the same idea, so the test below checks this against comparing all pairs.

use crate::generate::words::{checksum, checksum_of_letter};

const EMPTY_SLOT: u32 = u32::MAX;

pub struct Patterns {
    words: usize,
    /// For each position and then each word, the next word of its ring. It may be the word itself.
    next: Vec<u32>,
}

impl Patterns {
    /// The words are distinct, and of one length.
    pub fn new(words: &[&str]) -> Self {
        let length = words[0].len();
        // Side by side, they are quicker to reach.
        let letters = words.concat();
        let spelling = |word: usize| &letters[word * length..][..length];
        let checksums: Vec<u64> = words.iter().map(|word| checksum(word)).collect();
        // A hash table of the first word of each pattern. It is never more than half full.
        let slots = (2 * words.len()).next_power_of_two();
        let mut table = vec![EMPTY_SLOT; slots];
        let slot_of = |number: usize| number & (slots - 1);

        let mut next = Vec::with_capacity(letters.len());
        for position in 0..length {
            let hash = |word: usize| checksums[word] ^ checksum_of_letter(spelling(word), position);
            let pattern =
                |word: usize| (&spelling(word)[..position], &spelling(word)[position + 1..]);
            let are_alike = |a: usize, b: usize| hash(a) == hash(b) && pattern(a) == pattern(b);

            // Each word starts in a ring of its own.
            next.extend(0..words.len() as u32);
            let rings = &mut next[position * words.len()..];
            table.fill(EMPTY_SLOT);
            for word in 0..words.len() {
                let mut slot = slot_of(hash(word) as usize);
                while table[slot] != EMPTY_SLOT && !are_alike(table[slot] as usize, word) {
                    slot = slot_of(slot + 1);
                }
                if table[slot] == EMPTY_SLOT {
                    table[slot] = word as u32;
                } else {
                    // Swapping two links joins their two rings into one.
                    rings.swap(table[slot] as usize, word);
                }
            }
        }
        Self { words: words.len(), next }
    }

    /// The words that differ from `word` at `position`, and nowhere else.
    pub fn neighbours(&self, word: usize, position: usize) -> impl Iterator<Item = usize> + '_ {
        let rings = &self.next[position * self.words..];
        let round_the_ring = std::iter::successors(Some(word), |&it| Some(rings[it] as usize));
        round_the_ring.skip(1).take_while(move |&other| other != word)
    }
}

#[test]
fn it_agrees_with_comparing_all_pairs() {
    use crate::generate::{words, Rng};

    let rng = &mut Rng::new(12);
    for _ in 0..300 {
        let length = rng.between(1, 14);
        let puzzle = words::random(length, rng.between(2, 80), rng);
        let words: Vec<&str> = puzzle.words.iter().map(String::as_str).collect();
        let patterns = Patterns::new(&words);
        for (word, spelling) in words.iter().enumerate() {
            for position in 0..length {
                let differs_only_there = |&other: &usize| {
                    let mut pairs = spelling.bytes().zip(words[other].bytes()).enumerate();
                    pairs.all(|(i, (a, b))| (a != b) == (i == position))
                };
                let expected: Vec<_> = (0..words.len()).filter(differs_only_there).collect();
                let mut actual: Vec<_> = patterns.neighbours(word, position).collect();
                actual.sort_unstable();
                assert_eq!(actual, expected, "{spelling} in {words:?}");
            }
        }
    }
}
