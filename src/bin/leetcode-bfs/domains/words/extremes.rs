//! Word lists that push one quantity to its limit, and whose answers hang on its last item.
//!
//! "Last" is by position, by letter and in the list, so where it matters a list is not shuffled.

use super::lists::{chain, cube, product};
use super::puzzle::Puzzle;
use super::spelling::{letters_apart, random_word, respell, ALPHABET};
use super::word_maze::WordMaze;
use crate::rng::Rng;

/// With each word spelt backwards, and listed backwards: for searches that go in the other order.
pub fn mirrored(Puzzle { begin, end, words }: &Puzzle) -> Puzzle {
    let mirror = |word: &String| word.chars().rev().collect::<String>();
    Puzzle::new(&mirror(begin), &mirror(end), words.iter().rev().map(mirror).collect())
}

fn neighbours(word: &str, letters: &str) -> Vec<String> {
    let at = |i| letters.bytes().map(move |letter| respell(word, i, letter));
    (0..word.len()).flat_map(at).filter(|other| other != word).collect()
}

/// `aa…a` has every neighbour that a word can, and the ladder passes through the last of them.
/// It is the begin word, or `lead` steps from it, and the ladder runs on for `tail` steps.
pub fn star(length: usize, lead: usize, tail: usize) -> Puzzle {
    let hub = "a".repeat(length);
    let mut words = neighbours(&hub, ALPHABET);
    let mut arm = |first: String, steps: usize, letter: u8, positions: [usize; 2]| {
        let mut word = first;
        for &position in &positions[..steps.saturating_sub(1)] {
            word = respell(&word, position, letter);
            // Only one of the hub's neighbours may lead on.
            words.retain(|other| *other != respell(&hub, position, letter));
            words.push(word.clone());
        }
        word
    };
    // The two arms use letters and positions of their own, so that they do not touch.
    let begin =
        if lead > 0 { arm(respell(&hub, 0, b'b'), lead, b'm', [1, 0]) } else { hub.clone() };
    let end = arm(respell(&hub, length - 1, b'z'), tail + 1, b'n', [0, 1]);
    words.insert(0, hub);
    Puzzle::new(&begin, &end, words)
}

/// Two steps from each end lies a level of this many words, of which only the last leads on.
/// The end has the more neighbours, so a search from both ends grows the begin's level too.
pub fn wide_levels(length: usize, at_begin: usize, at_end: usize) -> Puzzle {
    // An end with its two levels, and the *door*: the one word of the second level that leads on.
    let side = |letters: &str, count: usize| {
        let root = letters[..1].repeat(length);
        let last = letters.as_bytes()[letters.len() - 1];
        let mut first = neighbours(&root, letters);
        // So that only the last word of this level finds the door.
        first.retain(|word| *word != respell(&root, length - 2, last));
        let door = respell(&respell(&root, length - 1, last), length - 2, last);
        let mut second: Vec<_> = first.iter().flat_map(|word| neighbours(word, letters)).collect();
        second.retain(|word| letters_apart(word, &root) == 2 && *word != door);
        second.sort_unstable();
        second.reverse();
        second.dedup();
        second.truncate(count - 1);
        ([vec![root], first, second].concat(), door)
    };
    // The two sides share no letter. The end has the larger part of the alphabet.
    const LETTERS_AT_BEGIN: usize = 12;
    let (near_letters, far_letters) = ALPHABET.split_at(LETTERS_AT_BEGIN);
    let (near, mut word) = side(near_letters, at_begin);
    let (far, far_door) = side(far_letters, at_end);
    let mut words = [near, far, vec![word.clone()]].concat();
    // Changing the doors' own letters in mid-path keeps it clear of both levels' other words.
    for position in [0, length - 2, length - 1].into_iter().chain(1..length - 2) {
        word = respell(&word, position, far_door.as_bytes()[position]);
        words.push(word.clone());
    }
    Puzzle::new(&near_letters[..1].repeat(length), &far_letters[..1].repeat(length), words)
}

/// Five-letter words, of which the end has 120 predecessors.
pub fn funnel() -> Puzzle {
    let mut words = product(&["az"; 5]);
    words.retain(|word| word.matches('a').count() >= 2);
    for position in 0..5 {
        for letter in b'b'..=b'y' {
            let predecessor = respell("zzzzz", position, letter);
            words.extend([respell(&predecessor, (position + 1) % 5, b'a'), predecessor]);
        }
    }
    words.push("zzzzz".to_owned());
    Puzzle::new("aaaaa", "zzzzz", words)
}

/// 11,000 ladders of nine words: each position in turn goes from `a` to `b` by any of ten or eleven
/// other letters.
pub fn detours() -> Puzzle {
    let ten = &ALPHABET[2..12];
    let eleven = &ALPHABET[2..13];
    let levels = [
        [eleven, "a", "a", "a"],
        [eleven, ten, "a", "a"],
        ["b", ten, "a", "a"],
        ["b", ten, ten, "a"],
        ["b", "b", ten, "a"],
        ["b", "b", ten, ten],
        ["b", "b", "b", ten],
        ["b", "b", "b", "b"],
    ];
    Puzzle::new("aaaa", "bbbb", levels.iter().flat_map(|level| product(level)).collect())
}

/// Five-letter words in 13 rows of 25. Part of each row is reached a level before the rest, which
/// makes far more links between levels than a cube has.
pub fn blocks() -> Puzzle {
    let rows = &ALPHABET[1..14];
    let early = product(&["a", "a", "b", rows, &ALPHABET[..12]]);
    let late = product(&["a", "a", "a", rows, &ALPHABET[1..]]);
    Puzzle::new("aabaa", "zzanz", [early, late, product(&["z", "az", "a", "n", "z"])].concat())
}

/// Random words that all start differently, and then a short ladder: the most wildcard patterns,
/// and the most nodes in a trie.
pub fn strangers(length: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut ladder = chain(length, 3, rng);
    let mut words = cube(ALPHABET, 3);
    rng.shuffle(&mut words);
    words.retain(|start| !ladder.words.iter().any(|word| word.starts_with(start)));
    words.truncate(count - 3);
    for word in &mut words {
        *word += &random_word(ALPHABET.as_bytes(), length - word.len(), rng);
    }
    ladder.words.splice(..0, words);
    ladder
}

/// Every word of `choices`, and two more that only the last of them leads to. There must be two
/// more choices of one letter, not `z`, at the end.
pub fn crowd_with_tail(choices: &[&str]) -> Puzzle {
    let mut words = product(choices);
    for position in choices.len() - 2..choices.len() {
        words.push(respell(&words[words.len() - 1], position, b'z'));
    }
    Puzzle::new(&words[0].clone(), &words[words.len() - 1].clone(), words)
}

/// 256 ladders of 390 five-letter words: eight diamonds, and then a corridor.
pub fn long_ladders(rng: &mut Rng) -> Puzzle {
    const WORDS: usize = 390;
    const DIAMONDS: usize = 8;
    let mut maze = WordMaze::new(5, rng);
    let tip = maze.diamonds(&maze.root.clone(), DIAMONDS);
    let end = maze.corridor(&tip, WORDS - 1 - 2 * DIAMONDS);
    maze.finish(&end)
}

/// Every word of `choices`, from the first to the last.
pub fn corner_to_corner(choices: &[&str]) -> Puzzle {
    let mut words = product(choices);
    let begin = words.remove(0);
    let end = words[words.len() - 1].clone();
    Puzzle { begin, end, words }
}
