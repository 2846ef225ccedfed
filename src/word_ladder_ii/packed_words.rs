//! Words as integers, listed without recursion.
//!
//! At five bits a letter a word is one `u64`, and hiding a position is one AND. A small hash table
//! links the words that then look alike into a ring, so a word's neighbours are its L rings.
//!
//! ```text
//! hot = 10100 01111 01000       *ot:  hot → lot → dot ┐
//! *ot = 10100 01111 00000              ↑──────────────┘
//!         t     o     h
//! ```
//!
//! One BFS gives each word its distance to the end word, and records nothing else. Any step that
//! lowers the distance is on a ladder, so listing never meets a dead end, and looks for steps only
//! at the words that it passes. The only strings made are the answer's own.
//!
//! Twelve letters fit in a key. For longer words it is only a checksum, and matches are checked.
//!
//! Time O(N·26·L + A) for N words of L ≤ 12 letters and an answer of A letters;
//! space O(N·L + A).

use std::mem::replace;
use std::ops::Range;

pub struct Solution;

/// How many letters fit in a key.
const EXACT_LETTERS: usize = 12;
/// 2⁶⁴ over the golden ratio: multiplying by it stirs every letter into the top bits.
const STIR: u64 = 0x9E37_79B9_7F4A_7C15;
const UNSEEN: u32 = u32::MAX;
/// The numbers of the two ends among the words.
const BEGIN: usize = 0;
const END: usize = 1;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let length = end_word.len();
        if begin_word.len() != length || !word_list.contains(&end_word) {
            return Vec::new();
        }
        if begin_word == end_word {
            return vec![vec![begin_word]];
        }
        let mut words = Vec::with_capacity(word_list.len() + 2);
        words.extend([begin_word.as_str(), end_word.as_str()]);
        words.extend(word_list.iter().map(String::as_str).filter(|word| word.len() == length));

        let mut packed = Packed::new(words);
        packed.drop_repeats();
        let (words, positions) = packed.into_rings();
        let distance = distances_to_end(positions.clone(), words.len());
        list_ladders(&words, &positions, &distance)
    }
}

/// Stops at the begin word, by when every word that is nearer has its distance.
fn distances_to_end(mut positions: Vec<u32>, count: usize) -> Vec<u32> {
    let mut distance = vec![UNSEEN; count];
    distance[END] = 0;
    let mut queue = vec![END; distance.len() + 1];
    let (mut front, mut back) = (0, 1);
    while front < back && distance[BEGIN] == UNSEEN {
        let word = queue[front];
        front += 1;
        let further = distance[word] + 1;
        for rings in positions.chunks_exact_mut(count) {
            // One walk reaches the whole ring, so it leaves each word in a ring of its own.
            let mut next = replace(&mut rings[word], word as u32) as usize;
            while next != word {
                // Always write, and count it only if it is new: there is no branch to mispredict.
                queue[back] = next;
                back += usize::from(distance[next] == UNSEEN);
                distance[next] = distance[next].min(further);
                next = replace(&mut rings[next], next as u32) as usize;
            }
        }
    }
    distance
}

/// A depth-first walk, whose stack holds each word of the path with its steps still to try.
fn list_ladders(words: &[&str], positions: &[u32], distance: &[u32]) -> Vec<Vec<String>> {
    // A word's steps are a range of `targets`, found when the first ladder passes through it.
    let mut targets = Vec::with_capacity(words.len());
    let mut steps: Vec<Range<usize>> = vec![0..0; words.len()];
    let mut path: Vec<(&str, Range<usize>)> = Vec::new();
    let mut ladders = Vec::new();
    let mut word = BEGIN;
    loop {
        if steps[word].is_empty() && word != END {
            let first = targets.len();
            for rings in positions.chunks_exact(words.len()) {
                let mut next = rings[word] as usize;
                while next != word {
                    if distance[next] < distance[word] {
                        targets.push(next);
                    }
                    next = rings[next] as usize;
                }
            }
            steps[word] = first..targets.len();
        }
        path.push((words[word], steps[word].clone()));
        if word == END {
            ladders.push(path.iter().map(|&(word, _)| word.to_owned()).collect());
        }
        // Back up to the last word that has a step left, and take it.
        word = loop {
            match path.last_mut().map(|(_, untried)| untried.next()) {
                Some(Some(step)) => break targets[step],
                Some(None) => path.pop(),
                None => return ladders,
            };
        };
    }
}

/// Words of one length, each with its letters packed into a key.
struct Packed<'a> {
    words: Vec<&'a str>,
    keys: Vec<u64>,
    /// An open-addressed table of word numbers: scratch space for `link`.
    table: Vec<u32>,
}

impl<'a> Packed<'a> {
    fn new(words: Vec<&'a str>) -> Self {
        let key =
            |word: &&str| if word.len() <= EXACT_LETTERS { pack(word) } else { checksum(word) };
        let keys = words.iter().map(key).collect();
        // Mostly empty, so that the first slot tried is nearly always the right one.
        let table = vec![0; (words.len() * 6).next_power_of_two()];
        Self { words, keys, table }
    }

    /// Keeps the first of equal words, or ladders through them would be listed twice.
    fn drop_repeats(&mut self) {
        let Self { words, keys, table } = self;
        let rings = link(table, keys, !0, |a, b| a == b || words[a] == words[b]);
        let mut kept = 0;
        // Only the first word of a ring does not point back to an earlier one.
        for word in (0..rings.len()).filter(|&word| rings[word] as usize >= word) {
            words[kept] = words[word];
            keys[kept] = keys[word];
            kept += 1;
        }
        words.truncate(kept);
        keys.truncate(kept);
    }

    /// For each position in turn, the word after each word in its ring.
    fn into_rings(self) -> (Vec<&'a str>, Vec<u32>) {
        let Self { words, keys, mut table } = self;
        let length = words[0].len();
        let mut positions = Vec::with_capacity(length * words.len());
        for i in 0..length {
            positions.extend(if length <= EXACT_LETTERS {
                link(&mut table, &keys, !(31 << (5 * i)), |_, _| true)
            } else {
                let hidden = keys.iter().zip(&words).map(|(key, word)| key ^ share(word, i));
                let around = |word: usize| (&words[word][..i], &words[word][i + 1..]);
                let are_alike = |a, b| a == b || around(a) == around(b);
                link(&mut table, &hidden.collect::<Vec<_>>(), !0, are_alike)
            });
        }
        (words, positions)
    }
}

/// The low five bits of `a` to `z` are 1 to 26.
fn pack(word: &str) -> u64 {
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

/// Makes a ring of each group of words whose keys agree in the bits `shown`, if `confirm` agrees.
fn link(
    table: &mut [u32],
    keys: &[u64],
    shown: u64,
    confirm: impl Fn(usize, usize) -> bool,
) -> Vec<u32> {
    table.fill(u32::MAX);
    let shift = 64 - table.len().trailing_zeros();
    let mut rings: Vec<u32> = (0..keys.len() as u32).collect();
    for (word, key) in keys.iter().enumerate() {
        let mut slot = ((key & shown).wrapping_mul(STIR) >> shift) as usize;
        loop {
            // Words come in order, so this claims an empty slot or keeps a full one: no branch.
            table[slot] = table[slot].min(word as u32);
            let first = table[slot] as usize;
            if ((key ^ keys[first]) & shown) == 0 && confirm(first, word) {
                rings.swap(first, word);
                break;
            }
            slot = (slot + 1) & (table.len() - 1);
        }
    }
    rings
}
