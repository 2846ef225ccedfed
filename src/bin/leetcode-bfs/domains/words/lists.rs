//! Simple lists of words.

use std::collections::HashSet;

use super::puzzle::Puzzle;
use super::spelling::{random_word, respell, ALPHABET};
use super::word_maze::WordMaze;
use crate::rng::Rng;

pub fn shuffled(begin: &str, end: &str, mut words: Vec<String>, rng: &mut Rng) -> Puzzle {
    rng.shuffle(&mut words);
    Puzzle::new(begin, end, words)
}

/// Every word of `length` over `letters`, in order.
pub fn cube(letters: &str, length: usize) -> Vec<String> {
    product(&vec![letters; length])
}

/// Every word that takes one letter from each of `choices`, in order.
pub fn product(choices: &[&str]) -> Vec<String> {
    let mut words = vec![String::new()];
    for letters in choices {
        let mut longer = Vec::new();
        for word in words {
            longer.extend(letters.chars().map(|letter| format!("{word}{letter}")));
        }
        words = longer;
    }
    words
}

/// Up to `count` distinct words over a random part of the alphabet. Most are respellings of earlier
/// ones, since unrelated long words would never form a ladder.
pub fn random(length: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut letters = ALPHABET.as_bytes().to_vec();
    rng.shuffle(&mut letters);
    letters.truncate(*rng.pick(&[2, 2, 3, 3, 4, 4, 5, 6, 9, 26]));

    // Respelling only recent words makes long ladders, and changing few positions makes loops.
    let memory = *rng.pick(&[2, 5, usize::MAX]);
    let percent_strangers = *rng.pick(&[0, 10, 30, 100]);
    let mut positions: Vec<usize> = (0..length).collect();
    rng.shuffle(&mut positions);
    positions.truncate(*rng.pick(&[2, 3, 4, length, length]));

    let begin = random_word(&letters, length, rng);
    let first_is_taken = letters[0] == begin.as_bytes()[positions[0]];
    let second = if first_is_taken { letters[1] } else { letters[0] };
    let mut words = vec![begin.clone(), respell(&begin, positions[0], second)];
    let mut seen = HashSet::<_>::from_iter(words.clone());
    // Many respellings are words that the list already has.
    let tries = 3 * count.min(letters.len().saturating_pow(length as u32));
    for _ in 0..tries {
        if words.len() >= count {
            break;
        }
        let parent = &words[words.len() - 1 - rng.below(words.len().min(memory))];
        let word = if rng.chance(percent_strangers) {
            random_word(&letters, length, rng)
        } else {
            respell(parent, *rng.pick(&positions), *rng.pick(&letters))
        };
        if seen.insert(word.clone()) {
            words.push(word);
        }
    }
    let end = words[rng.between(words.len() / 2, words.len() - 1)].clone();
    for (word, percent_unlisted) in [(&begin, 50), (&end, 8)] {
        if words.len() > 1 && rng.chance(percent_unlisted) {
            words.retain(|listed| listed != word);
        }
    }
    shuffled(&begin, &end, words, rng)
}

/// One ladder of `steps + 1` words, and nothing else.
pub fn chain(length: usize, steps: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = WordMaze::new(length, rng);
    let end = maze.corridor(&maze.root.clone(), steps);
    maze.finish(&end)
}

/// `2^count` ladders of `2·count + 1` words.
pub fn diamond_chain(length: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = WordMaze::new(length, rng);
    let end = maze.diamonds(&maze.root.clone(), count);
    maze.finish(&end)
}

/// `count` random words over `letters`, between two ends that have no letter in common.
pub fn sample(letters: &str, length: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut words = cube(letters, length);
    let begin = words[0].clone();
    let end = words.pop().unwrap_or_default();
    rng.shuffle(&mut words);
    words.truncate(count - 1);
    words.push(end.clone());
    shuffled(&begin, &end, words, rng)
}
