//! A puzzle, its right answer, and how an attempt's differs.

use crate::answer::Answer;
use crate::case::Puzzle;
use crate::output::text::{clip, commas, counted, hang};

const MOST_WORDS: usize = 24;
const MOST_LADDERS: usize = 4;
/// The middle of a longer ladder is left out.
pub const LONGEST_LISTED: usize = 16;

pub fn differences(puzzle: &Puzzle, expected: &Answer, actual: Option<&Answer>) -> String {
    let in_quotes = |word: &String| format!("\"{}\"", clip(word, 20));
    let mut words: Vec<_> = puzzle.words.iter().take(MOST_WORDS).map(in_quotes).collect();
    if puzzle.words.len() > MOST_WORDS {
        words.push(format!("… and {} more", commas(puzzle.words.len() - MOST_WORDS)));
    }
    let (begin, end) = (clip(&puzzle.begin, 60), clip(&puzzle.end, 60));
    let mut text = format!("  begin_word = \"{begin}\"\n  end_word   = \"{end}\"\n");
    text += &hang("  word_list  = [", &(words.join(", ") + "]"));
    text += "\n";

    text += &format!("Expected: {}\n", brief(expected));
    text.extend(actual.map(|actual| format!("Actual:   {}\n", brief(actual))));
    if let (Answer::Ladders(expected), Some(Answer::Ladders(actual))) = (expected, actual) {
        let mut distinct: Vec<_> = actual.iter().collect();
        distinct.dedup();
        let mut repeated: Vec<_> =
            actual.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| &pair[0]).collect();
        repeated.dedup();
        let missing =
            expected.iter().filter(|ladder| actual.binary_search(ladder).is_err()).collect();
        let extra =
            distinct.into_iter().filter(|ladder| expected.binary_search(ladder).is_err()).collect();
        for (title, ladders) in [("Missing", missing), ("Extra", extra), ("Repeated", repeated)] {
            if !ladders.is_empty() {
                let count = counted(ladders.len(), "ladder");
                text += &format!("\n{title}: {count}\n{}", listing(ladders.into_iter()));
            }
        }
    }
    text
}

/// The answer itself if it fits a line, or else its size.
fn brief(answer: &Answer) -> String {
    let text = answer.to_string();
    match answer {
        Answer::Ladders(ladders) if text.len() > 70 => counted(ladders.len(), "ladder"),
        _ => clip(&text, 70),
    }
}

/// The first few ladders, one a line.
pub fn listing<Word: AsRef<str>>(mut ladders: impl Iterator<Item = impl AsRef<[Word]>>) -> String {
    let join = |words: &[Word]| {
        words.iter().map(|word| clip(word.as_ref(), 20)).collect::<Vec<_>>().join(" → ")
    };
    let line = |ladder: &[Word]| match ladder.len() {
        0 => "  (no words)\n".to_owned(),
        1..=LONGEST_LISTED => hang("  ", &join(ladder)),
        length => {
            let (head, tail) = (join(&ladder[..3]), join(&ladder[length - 3..]));
            hang("  ", &format!("{head} → … → {tail} ({} words)", commas(length)))
        }
    };
    let mut lines: Vec<_> =
        ladders.by_ref().take(MOST_LADDERS).map(|ladder| line(ladder.as_ref())).collect();
    let count = lines.len();
    lines.dedup(); // Long ladders may differ only in the part that is left out.
    lines.concat()
        + if lines.len() < count || ladders.next().is_some() { "  … and more\n" } else { "" }
}
