//! Refuses a word that is not all letters, and ends of unequal length.

use crate::input::Refusal;
use crate::output::text::{character, counted, quoted};
use crate::value::Value;

pub fn puzzle(arguments: &[Value]) -> Result<(), Refusal> {
    let (begin, end) = (arguments[0].as_str(), arguments[1].as_str());
    spelling(begin, &[0])?;
    spelling(end, &[1])?;
    for (index, word) in arguments[2].items().iter().enumerate() {
        spelling(word.as_str(), &[2, index])?;
    }
    if begin.len() != end.len() {
        let length = |word: &str| format!("{} has {}", quoted(word), counted(word.len(), "letter"));
        let cause =
            format!("the ends must be equally long, but {} and {}", length(begin), length(end));
        return Err(Refusal { path: vec![1], cause });
    }
    Ok(())
}

fn spelling(word: &str, path: &[usize]) -> Result<(), Refusal> {
    let Some((index, odd)) = word.chars().enumerate().find(|(_, c)| !c.is_ascii_lowercase()) else {
        return Ok(());
    };
    let cause = format!(
        "the word {} has {}, which is not a letter from a to z",
        quoted(word),
        character(odd)
    );
    Err(Refusal { path: [path, &[index]].concat(), cause })
}
