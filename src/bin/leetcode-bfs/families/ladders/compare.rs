//! A puzzle, its right answer, and how an attempt's differs.

use crate::case::Puzzle;
use crate::output::text::{clip, commas, counted, hang};
use crate::value::Value as Answer;

const MOST_WORDS: usize = 24;
const MOST_LADDERS: usize = 4;
/// The middle of a longer ladder is left out, but for this many words at each end.
pub const LONGEST_LISTED: usize = 16;
const WORDS_AT_EACH_END: usize = 3;
/// A longer word is clipped wherever it stands among others.
pub const LONGEST_WORD: usize = 20;
/// What 80 columns leave after each one's label.
const END_WIDTH: usize = 60;
const ANSWER_WIDTH: usize = 70;

pub fn differences(puzzle: &Puzzle, expected: &Answer, actual: Option<&Answer>) -> String {
    let mut text = arguments(puzzle);
    text += &format!("\nExpected: {}\n", brief(expected));
    if let Some(actual) = actual {
        text += &format!("Actual:   {}\n", brief(actual));
    }
    if let (Answer::List(expected), Some(Answer::List(actual))) = (expected, actual) {
        text += &{
            let ladders = |all: &[Answer]| Vec::from_iter(all.iter().map(crate::families::strings));
            wrong_ladders(&ladders(expected), &ladders(actual))
        };
    }
    text
}

fn arguments(puzzle: &Puzzle) -> String {
    let in_quotes = |word: &String| format!("\"{}\"", clip(word, LONGEST_WORD));
    let mut words: Vec<_> = puzzle.words.iter().take(MOST_WORDS).map(in_quotes).collect();
    if puzzle.words.len() > MOST_WORDS {
        words.push(format!("… and {} more", commas(puzzle.words.len() - MOST_WORDS)));
    }
    let mut text = format!("  begin_word = \"{}\"\n", clip(&puzzle.begin, END_WIDTH));
    text += &format!("  end_word   = \"{}\"\n", clip(&puzzle.end, END_WIDTH));
    text + &hang("  word_list  = [", &(words.join(", ") + "]"))
}

/// Both lists are sorted.
fn wrong_ladders(expected: &[Vec<String>], actual: &[Vec<String>]) -> String {
    let missing = expected.iter().filter(|ladder| actual.binary_search(ladder).is_err());
    let extra = actual.iter().filter(|ladder| expected.binary_search(ladder).is_err());
    let repeated = actual.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| &pair[0]);
    let kinds: [(_, Vec<_>); 3] = [
        ("Missing", missing.collect()),
        ("Extra", extra.collect()),
        ("Repeated", repeated.collect()),
    ];
    let mut text = String::new();
    for (title, mut ladders) in kinds {
        ladders.dedup();
        if !ladders.is_empty() {
            let count = counted(ladders.len(), "ladder");
            text += &format!("\n{title}: {count}\n{}", listing(ladders.into_iter()));
        }
    }
    text
}

/// The answer itself if it fits a line, or else its size.
fn brief(answer: &Answer) -> String {
    let text = answer.to_string();
    match answer {
        Answer::List(ladders) if text.len() > ANSWER_WIDTH => counted(ladders.len(), "ladder"),
        _ => clip(&text, ANSWER_WIDTH),
    }
}

/// The first few ladders, one a line.
pub fn listing<Word: AsRef<str>>(mut ladders: impl Iterator<Item = impl AsRef<[Word]>>) -> String {
    let mut lines: Vec<_> =
        ladders.by_ref().take(MOST_LADDERS).map(|ladder| line(ladder.as_ref())).collect();
    let count = lines.len();
    // Long ladders may differ only in the part that is left out.
    lines.dedup();
    if lines.len() < count || ladders.next().is_some() {
        lines.push("  … and more\n".to_owned());
    }
    lines.concat()
}

fn line<Word: AsRef<str>>(ladder: &[Word]) -> String {
    let join = |words: &[Word]| {
        let words: Vec<_> = words.iter().map(|word| clip(word.as_ref(), LONGEST_WORD)).collect();
        words.join(" → ")
    };
    match ladder.len() {
        0 => "  (no words)\n".to_owned(),
        1..=LONGEST_LISTED => hang("  ", &join(ladder)),
        length => {
            let head = join(&ladder[..WORDS_AT_EACH_END]);
            let tail = join(&ladder[length - WORDS_AT_EACH_END..]);
            hang("  ", &format!("{head} → … → {tail} ({} words)", commas(length)))
        }
    }
}
