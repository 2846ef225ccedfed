//! Words as integers, searched from both ends.
//!
//! At five bits a letter a word is one `u64`: hiding letters is one AND, and comparing two words
//! starts with one XOR. Neighbours differ in one letter, so they agree at all the odd positions or
//! at all the even ones. Two indexes therefore find them all, along with some other words:
//!
//! ```text
//! c*l*  → cold calm cult colt        cold's neighbours: colt,
//! *o*d  → cold word cord bold        cord and bold
//! ```
//!
//! That is cheap to build, and most searches end after a small part of the list. If the search
//! meets too many of those other words, we build one index for each position instead.
//!
//! Twelve letters fit in a key. For longer words it is only a checksum, and matches are checked.
//!
//! Time and space O(N·L) for N words of L ≤ 12 letters; time O(N·L²) at worst for longer ones.

use std::mem::{replace, swap};

pub struct Solution;

/// How many letters fit in a key.
const EXACT_LETTERS: usize = 12;
/// 2⁶⁴ over the golden ratio: multiplying by it stirs every letter into the top bits.
const STIR: u64 = 0x9E37_79B9_7F4A_7C15;
/// The lowest bit of each of the twelve letters, and all five bits of every other one.
const EACH_LETTER: u64 = 0x0084_2108_4210_8421;
const EVEN_LETTERS: u64 = 0x0004_0100_4010_0401 * 31;
const HALVES: [u64; 2] = [EVEN_LETTERS, !EVEN_LETTERS];
const CHAIN_END: u32 = u32::MAX;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        // Comparing first letters saves most calls of `memcmp`.
        let is_end =
            |word: &String| word.bytes().next() == end_word.bytes().next() && *word == end_word;
        if begin_word.len() != end_word.len() || !word_list.iter().any(is_end) {
            return 0;
        }
        if begin_word == end_word {
            return 1;
        }
        search(Graph::new(word_list, [begin_word, end_word]))
    }
}

fn search(mut graph: Graph) -> i32 {
    let (begin, end) = (graph.keys.len() - 2, graph.keys.len() - 1);
    // For each word, one bit for each side that has seen it.
    const BOTH: u8 = 0b11;
    let mut seen_by = vec![0_u8; graph.keys.len()];
    seen_by[begin] = 0b01;
    seen_by[end] = 0b10;
    // Every word found, in order, and one spare place. A frontier is a range of it.
    let mut found = vec![0_u32; graph.keys.len() + 1];
    found[..2].copy_from_slice(&[begin as u32, end as u32]);
    let (mut near, mut far, mut count) = (0..1, 1..2, 2);
    let mut length = 1;
    while !near.is_empty() {
        if near.len() > far.len() {
            swap(&mut near, &mut far);
        }
        length += 1;
        let level_start = count;
        for i in near {
            let word = found[i] as usize;
            let (ours, mut met) = (seen_by[word], false);
            graph.visit_neighbours(word, |next| {
                // Always write, and count it only if it is new: there is no branch to mispredict.
                found[count] = next as u32;
                count += usize::from(seen_by[next] == 0);
                seen_by[next] |= ours;
                met |= seen_by[next] == BOTH;
            });
            if met {
                return length;
            }
        }
        near = level_start..count;
    }
    0
}

#[derive(Default)]
struct Graph {
    letters: usize,
    keys: Vec<u64>,
    /// Kept only where the keys are checksums.
    spellings: Vec<String>,
    /// One index shows the even letters, the other the odd ones.
    halves: Vec<Index>,
    /// How many more candidates we will check from the halves before we give them up.
    budget: usize,
    /// Each index hides one position. They are built when first needed.
    positions: Vec<Index>,
}

impl Graph {
    /// The ends take the last two numbers. If they are listed too, no harm is done: twins share
    /// every bucket, so they are always found together.
    fn new(list: Vec<String>, ends: [String; 2]) -> Self {
        let letters = ends[0].len();
        let mut graph = Self { letters, ..Self::default() };
        let list = list.into_iter().filter(|word| word.len() == letters);
        if letters > EXACT_LETTERS {
            graph.spellings = list.chain(ends).collect();
            graph.keys = graph.spellings.iter().map(|word| checksum(word)).collect();
            return graph;
        }
        // Each word is freed once packed: reusing memory is cheaper than touching new pages.
        graph.keys = list.map(pack).collect();
        graph.keys.extend(ends.map(pack));
        let half = |shown| Index::new(graph.keys.iter().map(|key| key & shown));
        graph.halves = Vec::from(HALVES.map(half));
        // Walking a chain costs a few times as much a word as building one.
        graph.budget = graph.keys.len() * letters / 4;
        graph
    }

    /// May visit `word` itself, and may leave out neighbours that an earlier call has visited.
    fn visit_neighbours(&mut self, word: usize, visit: impl FnMut(usize)) {
        if self.budget > 0 {
            self.scan_halves(word, visit);
        } else if self.letters <= EXACT_LETTERS {
            self.empty_buckets::<_, true>(word, visit);
        } else {
            self.empty_buckets::<_, false>(word, visit);
        }
    }

    fn scan_halves(&mut self, word: usize, mut visit: impl FnMut(usize)) {
        let key = self.keys[word];
        let mut candidates = 0;
        for (index, shown) in self.halves.iter().zip(HALVES) {
            let mut other = index.links[index.head_of(key & shown)];
            while other != CHAIN_END {
                if within_one_letter(key ^ self.keys[other as usize]) {
                    visit(other as usize);
                }
                other = index.links[other as usize];
                candidates += 1;
            }
        }
        // Charge only the excess: the position indexes would give two candidates a letter.
        self.budget = (self.budget + 2 * self.letters).saturating_sub(candidates);
    }

    /// Words that are alike but for one position are all neighbours, so one visit empties a bucket.
    /// `EXACT` is a constant, so that short words pay nothing for the checks that long ones need.
    /// Rust 1.58 cannot pass it to a function that takes an `impl FnMut`, hence `F`.
    fn empty_buckets<F: FnMut(usize), const EXACT: bool>(&mut self, word: usize, mut visit: F) {
        let (keys, spellings) = (&self.keys[..], &self.spellings[..]);
        // The word's key without its letter `i`.
        let pattern = move |word: usize, i: usize| match EXACT {
            true => keys[word] & !(31 << (5 * i)),
            false => keys[word] ^ share(&spellings[word], i),
        };
        if self.positions.is_empty() {
            self.halves.clear(); // The new indexes reuse their memory.
            let index = |i| Index::new((0..keys.len()).map(move |word| pattern(word, i)));
            self.positions = (0..self.letters).map(index).collect();
        }
        for (i, index) in self.positions.iter_mut().enumerate() {
            let wanted = pattern(word, i);
            let mut link = index.head_of(wanted);
            while index.links[link] != CHAIN_END {
                let other = index.links[link] as usize;
                let certain = EXACT || other == word;
                if pattern(other, i) == wanted
                    && (certain || alike_but_at(i, &spellings[word], &spellings[other]))
                {
                    index.links[link] = index.links[other];
                    visit(other);
                } else {
                    link = other;
                }
            }
        }
    }
}

/// A hash table of the words by some of their letters, with the words of a slot in a chain.
struct Index {
    slot_bits: u32,
    /// The word after each word in its chain, then the first word of each slot, last slot first.
    links: Vec<u32>,
}

impl Index {
    /// Never asks whether a slot is taken, so the processor has no branch to mispredict.
    fn new(patterns: impl ExactSizeIterator<Item = u64>) -> Self {
        let slots = patterns.len().next_power_of_two();
        let links = vec![CHAIN_END; patterns.len() + slots];
        let mut index = Self { slot_bits: slots.trailing_zeros(), links };
        for (word, pattern) in patterns.enumerate() {
            let head = index.head_of(pattern);
            index.links[word] = replace(&mut index.links[head], word as u32);
        }
        index
    }

    fn head_of(&self, pattern: u64) -> usize {
        let slot = pattern.wrapping_mul(STIR) >> (64 - self.slot_bits);
        self.links.len() - 1 - slot as usize
    }
}

/// The low five bits of `a` to `z` are 1 to 26.
fn pack(word: String) -> u64 {
    word.bytes().rev().fold(0, |key, letter| (key << 5) | u64::from(letter % 32))
}

fn checksum(word: &str) -> u64 {
    (0..word.len()).fold(0, |sum, i| sum ^ share(word, i))
}

/// Each letter at each position has bits of its own, so no two cancel out.
fn share(word: &str, i: usize) -> u64 {
    let stirred = (((i as u64) << 8) | u64::from(word.as_bytes()[i])).wrapping_mul(STIR);
    (stirred ^ (stirred >> 32)).wrapping_mul(STIR).rotate_left(32)
}

/// Whether all the set bits of `difference` lie in one letter.
fn within_one_letter(difference: u64) -> bool {
    // Adding 15 to a letter's low four bits carries into its fifth, unless they are all clear.
    let (low, fifth) = (EACH_LETTER * 15, EACH_LETTER * 16);
    let changed = (((difference & low) + low) | difference) & fifth;
    (changed & changed.wrapping_sub(1)) == 0
}

fn alike_but_at(i: usize, a: &str, b: &str) -> bool {
    a[..i] == b[..i] && a[i + 1..] == b[i + 1..]
}
