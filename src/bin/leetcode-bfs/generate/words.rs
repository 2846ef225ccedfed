//! Word lists: random ones, and ones grown to a plan.

use std::collections::{BTreeSet, HashMap};

use super::rng::mix;
use super::{Puzzle, Rng};

pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

pub fn shuffled(begin: &str, end: &str, mut words: Vec<String>, rng: &mut Rng) -> Puzzle {
    rng.shuffle(&mut words);
    Puzzle { begin: begin.to_owned(), end: end.to_owned(), words }
}

/// Every word of `length` over `letters`, in order.
pub fn cube(letters: &str, length: usize) -> Vec<String> {
    product(&vec![letters; length])
}

/// Every word that takes one letter from each of `choices`, in order.
pub fn product(choices: &[&str]) -> Vec<String> {
    choices.iter().fold(vec![String::new()], |words, letters| {
        let longer = |word: String| letters.chars().map(move |letter| format!("{word}{letter}"));
        words.into_iter().flat_map(longer).collect()
    })
}

pub fn respell(word: &str, position: usize, letter: u8) -> String {
    let mut respelt = word.to_owned();
    respelt.replace_range(position..=position, char::from(letter).encode_utf8(&mut [0]));
    respelt
}

pub fn letters_apart(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count()
}

/// A `^` with one [`checksum_of_letter`] takes that letter out, which gives a key for a pattern.
pub fn checksum(word: &str) -> u64 {
    (0..word.len()).fold(0, |sum, position| sum ^ checksum_of_letter(word, position))
}

pub fn checksum_of_letter(word: &str, position: usize) -> u64 {
    mix(((position as u64) << 8) | u64::from(word.as_bytes()[position]))
}

/// Up to `count` distinct words over a random part of the alphabet. Most are respellings of earlier
/// ones, since unrelated long words would never form a ladder.
pub fn random(length: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut letters = ALPHABET.as_bytes().to_vec();
    rng.shuffle(&mut letters);
    letters.truncate(*rng.pick(&[2, 2, 3, 3, 4, 4, 5, 6, 9, 26]));
    let stranger =
        |rng: &mut Rng| (0..length).map(|_| char::from(*rng.pick(&letters))).collect::<String>();

    // Respelling only recent words makes long ladders, and changing few positions makes loops.
    let memory = *rng.pick(&[2, 5, usize::MAX]);
    let percent_strangers = *rng.pick(&[0, 10, 30, 100]);
    let mut positions: Vec<usize> = (0..length).collect();
    rng.shuffle(&mut positions);
    positions.truncate(*rng.pick(&[2, 3, 4, length, length]));

    let begin = stranger(rng);
    let second = letters[usize::from(letters[0] == begin.as_bytes()[positions[0]])];
    let mut words = vec![begin.clone(), respell(&begin, positions[0], second)];
    let mut seen = BTreeSet::from_iter(words.clone());
    for _ in 0..3 * count {
        let parent = &words[words.len() - 1 - rng.below(words.len().min(memory))];
        let word = if rng.chance(percent_strangers) {
            stranger(rng)
        } else {
            respell(parent, *rng.pick(&positions), *rng.pick(&letters))
        };
        if words.len() < count && seen.insert(word.clone()) {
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

/// Grows a word graph that has no edges but the ones asked for.
///
/// Each step away from a word uses up one of its positions, and each diamond two.
pub struct Maze<'r> {
    pub root: String,
    words: Vec<String>,
    /// How many words fit each wildcard pattern.
    patterns: HashMap<u64, usize>,
    rng: &'r mut Rng,
}

impl<'r> Maze<'r> {
    pub fn new(length: usize, rng: &'r mut Rng) -> Self {
        let root: String =
            (0..length).map(|_| char::from(*rng.pick(ALPHABET.as_bytes()))).collect();
        let mut maze =
            Self { root: root.clone(), words: Vec::new(), patterns: HashMap::new(), rng };
        maze.attach(&[(root, 0)]);
        maze
    }

    /// A path of `steps` words from `start`. Returns its last.
    pub fn corridor(&mut self, start: &str, steps: usize) -> String {
        (0..steps).fold(start.to_owned(), |word, _| loop {
            let (_, next) = self.neighbour(&word);
            if self.attach(&[(next.clone(), 1)]) {
                break next;
            }
        })
    }

    /// A chain of diamonds, each of which doubles the shortest paths from `start`. Returns its tip.
    pub fn diamonds(&mut self, start: &str, count: usize) -> String {
        (0..count).fold(start.to_owned(), |word, _| loop {
            let ((i, left), (j, right)) = (self.neighbour(&word), self.neighbour(&word));
            let tip = respell(&left, j, right.as_bytes()[j]);
            if i != j && self.attach(&[(left, 1), (right, 1), (tip.clone(), 0)]) {
                break tip;
            }
        })
    }

    /// About `count` dead ends beside `word`, all at one position.
    pub fn fan(&mut self, word: &str, count: usize) {
        let first = self.corridor(word, 1);
        let position = word.bytes().zip(first.bytes()).take_while(|(a, b)| a == b).count();
        let mut members = 2;
        for letter in ALPHABET.bytes() {
            if members <= count && self.attach(&[(respell(word, position, letter), members)]) {
                members += 1;
            }
        }
    }

    /// A path of a few words from `start` to `target`.
    pub fn bridge(&mut self, start: &str, target: &str) {
        let mut start = start.to_owned();
        loop {
            let mut positions: Vec<_> =
                (0..start.len()).filter(|&i| start[i..=i] != target[i..=i]).collect();
            self.rng.shuffle(&mut positions);
            let mut word = start.clone();
            let mut path = Vec::new();
            for (step, &i) in positions.iter().enumerate().skip(1) {
                word = respell(&word, i, target.as_bytes()[i]);
                let touches = usize::from(step == 1) + usize::from(step == positions.len() - 1);
                path.push((word.clone(), touches));
            }
            if self.attach(&path) {
                return;
            }
            start = self.corridor(&start, 1);
        }
    }

    /// From the root, which is not listed, to `end`.
    pub fn finish(self, end: &str) -> Puzzle {
        shuffled(&self.root, end, self.words[1..].to_vec(), self.rng)
    }

    /// The same with `gap` taken out, which cuts off what lies beyond it.
    pub fn finish_without(self, gap: &str, end: &str) -> Puzzle {
        let mut puzzle = self.finish(end);
        puzzle.words.retain(|word| word != gap);
        puzzle
    }

    fn neighbour(&mut self, word: &str) -> (usize, String) {
        let position = self.rng.below(word.len());
        (position, respell(word, position, *self.rng.pick(ALPHABET.as_bytes())))
    }

    /// Adds the words if each has the stated number of neighbours among those already there.
    fn attach<'w>(&mut self, words: &'w [(String, usize)]) -> bool {
        let patterns = |word: &'w str| {
            let sum = checksum(word);
            (0..word.len()).map(move |position| sum ^ checksum_of_letter(word, position))
        };
        let neighbours =
            |word| patterns(word).filter_map(|key| self.patterns.get(&key)).sum::<usize>();
        let fits = words.iter().all(|(word, wanted)| neighbours(word) == *wanted);
        for (word, _) in words.iter().filter(|_| fits) {
            self.words.push(word.clone());
            for pattern in patterns(word) {
                *self.patterns.entry(pattern).or_default() += 1;
            }
        }
        fits
    }
}

/// One ladder of `steps + 1` words, and nothing else.
pub fn chain(length: usize, steps: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = Maze::new(length, rng);
    let end = maze.corridor(&maze.root.clone(), steps);
    maze.finish(&end)
}

/// `2^count` ladders of `2·count + 1` words.
pub fn diamond_chain(length: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = Maze::new(length, rng);
    let end = maze.diamonds(&maze.root.clone(), count);
    maze.finish(&end)
}

/// Where something hangs off a trap's ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Begin,
    Middle,
    End,
}

/// One plain ladder of `4·count + 11` five-letter words, with dead ends of `2^count` paths at each
/// of `diamonds`.
/// A fan of extra neighbours at one end makes a two-ended search grow from the other.
pub fn trap(count: usize, diamonds: &[Spot], fan: Option<Spot>, rng: &mut Rng) -> Puzzle {
    let mut maze = Maze::new(5, rng);
    let begin = maze.root.clone();
    let middle = maze.corridor(&begin, 2 * count + 5);
    let end = maze.corridor(&middle, 2 * count + 5);
    let word_at = |spot: Spot| [&begin, &middle, &end][spot as usize];
    for &spot in diamonds {
        maze.diamonds(word_at(spot), count);
    }
    if let Some(spot) = fan {
        maze.fan(word_at(spot), 12);
    }
    maze.finish(&end)
}

/// `count` random words over `letters`, between two ends that have no letter in common.
pub fn sample(letters: &str, length: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut words = cube(letters, length);
    let (begin, end) = (words[0].clone(), words.pop().unwrap_or_default());
    rng.shuffle(&mut words);
    words.truncate(count - 1);
    words.push(end.clone());
    shuffled(&begin, &end, words, rng)
}
