//! Word lists to test on.
//!
//! The large ones are built from pairs of labels. The label of `n` is one letter from the label of
//! `n + 1`, so the word for the pair `(n, n)` leads to `(n, n + 1)`, and that to `(n + 1, n + 1)`.
//! Words that are neighbours share a label, so no short cut can appear by chance.

use super::rng::Rng;

#[derive(Debug)]
pub struct Puzzle {
    pub begin: String,
    pub end: String,
    pub words: Vec<String>,
}

fn letter(number: usize) -> char {
    char::from(b'a' + (number % 26) as u8)
}

/// The padding goes in the middle, so that a long word changes at both of its ends.
fn join(left: &str, right: &str, length: usize) -> String {
    let padding = "a".repeat(length - left.len() - right.len());
    format!("{left}{padding}{right}")
}

/// The first word is the begin word, which is not listed, and the last is the end word.
fn first_to_last(mut words: Vec<String>, rng: &mut Rng) -> Puzzle {
    let end = words[words.len() - 1].clone();
    let begin = words.remove(0);
    rng.shuffle(&mut words);
    Puzzle { begin, end, words }
}

/// A Gray code in base 26: each letter is one digit of `number` less the next digit.
fn chain_label(mut number: usize, letters: usize) -> String {
    let mut label = String::new();
    for _ in 0..letters {
        label.push(letter(number - number / 26));
        number /= 26;
    }
    label
}

/// One ladder of `steps + 1` words, and nothing else.
pub fn chain(length: usize, steps: usize, rng: &mut Rng) -> Puzzle {
    let label = |number| chain_label(number, length / 2);
    let word = |step: usize| join(&label(step / 2), &label(step.div_ceil(2)), length);
    first_to_last((0..=steps).map(word).collect(), rng)
}

/// The two letters take turns to change, or one diamond would touch the next. Their cycles have
/// different lengths, which gives 624 labels before one repeats.
fn diamond_label(number: usize) -> String {
    String::from_iter([letter(number / 2), letter(number.div_ceil(2) % 24)])
}

fn diamond_word(left: usize, right: usize, length: usize) -> String {
    join(&diamond_label(left), &diamond_label(right), length)
}

/// The words of `count` diamonds in a row, from the pair `(first, first)`.
fn diamond_words(first: usize, count: usize, length: usize) -> Vec<String> {
    let mut words = vec![diamond_word(first, first, length)];
    for n in first..first + count {
        for (left, right) in [(n, n + 1), (n + 1, n), (n + 1, n + 1)] {
            words.push(diamond_word(left, right, length));
        }
    }
    words
}

/// `2^count` ladders of `2·count + 1` words.
pub fn diamond_chain(length: usize, count: usize, rng: &mut Rng) -> Puzzle {
    first_to_last(diamond_words(0, count, length), rng)
}

/// A place on the ladder of a [`trap`]. Its value is the number of that word's two labels.
#[derive(Clone, Copy, Debug)]
pub enum Spot {
    Begin = 0,
    Middle = 43,
    End = 85,
}

/// One ladder of 171 words, with a dead end of 2⁴⁰ shortest paths at each of `dead_ends`.
/// A fan of extra neighbours at one end makes a bidirectional search grow from the other.
pub fn trap(dead_ends: &[Spot], fan: Option<Spot>, rng: &mut Rng) -> Puzzle {
    // Two more letters keep the parts apart: `aa` for the ladder, `bb` for a dead end, and so on.
    let ladder = (0..=170).map(|step: usize| diamond_word(step / 2, step.div_ceil(2), 4) + "aa");
    let mut puzzle = first_to_last(ladder.collect(), rng);
    let stem = |spot| diamond_word(spot as usize, spot as usize, 4);
    for (&spot, tag) in dead_ends.iter().zip('b'..) {
        puzzle.words.push(format!("{}{tag}a", stem(spot)));
        for word in diamond_words(spot as usize, 40, 4) {
            puzzle.words.push(format!("{word}{tag}{tag}"));
        }
    }
    if let Some(spot) = fan {
        puzzle.words.extend(('o'..='z').map(|tag| format!("{}a{tag}", stem(spot))));
    }
    rng.shuffle(&mut puzzle.words);
    puzzle
}

/// Every word of `length` over each alphabet, from the first of these words to the last.
pub fn every_word(alphabets: &[&str], length: u32, rng: &mut Rng) -> Puzzle {
    let mut words = Vec::new();
    for alphabet in alphabets {
        let base = alphabet.len();
        for number in 0..base.pow(length) {
            let digits = (0..length).map(|place| number / base.pow(place) % base);
            words.push(digits.map(|digit| &alphabet[digit..=digit]).collect());
        }
    }
    first_to_last(words, rng)
}

/// Words of 128 letters that a key which wraps around cannot tell apart. The ends are neighbours.
pub fn equal_halves(count: usize, rng: &mut Rng) -> Puzzle {
    let mut half = || String::from_iter((0..64).map(|_| letter(rng.below(4))));
    let mut words: Vec<_> = (0..count).map(|_| half().repeat(2)).collect();
    let mut end = words[0].clone();
    end.replace_range(100..=100, "z");
    words.push(end);
    first_to_last(words, rng)
}

/// From 2 to `most` distinct words, met on a random walk. It changes only a few positions, to only
/// a few letters, so it crosses its own path. It skips some words, so there may be no ladder.
pub fn random(length: usize, most: usize, rng: &mut Rng) -> Puzzle {
    let positions: Vec<_> = (0..rng.between(2, 8)).map(|_| rng.below(length)).collect();
    let first_letter = rng.below(26);
    let letters: Vec<_> = (0..rng.between(2, 4)).map(|n| letter(first_letter + 7 * n)).collect();
    let percent_kept = rng.between(50, 100);

    let mut spelling: Vec<_> = (0..length).map(|_| *rng.pick(&letters)).collect();
    let mut words = vec![String::from_iter(&spelling)];
    let mut steps = 0;
    while words.len() < 2 || (words.len() < most && steps < 2 * most) {
        spelling[*rng.pick(&positions)] = *rng.pick(&letters);
        steps += 1;
        let word = String::from_iter(&spelling);
        if rng.chance(percent_kept) && !words.contains(&word) {
            words.push(word);
        }
    }

    // The walk often ends near its start, so the end is the word with the most changed letters.
    let begin = words[0].clone();
    words.sort_by_key(|word| word.bytes().zip(begin.bytes()).filter(|(a, b)| a != b).count());
    let mut puzzle = first_to_last(words, rng);
    if rng.chance(50) {
        puzzle.words.push(begin);
    }
    if puzzle.words.len() > 1 && rng.chance(8) {
        puzzle.words.retain(|word| *word != puzzle.end);
    }
    puzzle
}
