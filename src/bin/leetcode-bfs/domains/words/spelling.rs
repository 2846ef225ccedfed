//! Single words.

use crate::rng::Rng;

pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

pub fn respell(word: &str, position: usize, letter: u8) -> String {
    let mut respelt = word.as_bytes().to_vec();
    respelt[position] = letter;
    String::from_utf8(respelt).expect("a word is ASCII")
}

pub fn random_word(letters: &[u8], length: usize, rng: &mut Rng) -> String {
    (0..length).map(|_| char::from(*rng.pick(letters))).collect()
}

pub fn letters_apart(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count()
}
