//! Values to puzzles. A named value goes to its argument, and any other to the first that is free.

use crate::case::{Case, Puzzle};
use crate::input::{fault, Parsed, Token, Value};
use crate::output::text::{character, counted, quoted};

const ARGUMENTS: [&str; 3] = ["begin word", "end word", "word list"];
const LIST: usize = 2;

pub fn puzzles<'a>(mut values: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Case>> {
    let mut found = Vec::new();
    while let Some(first) = values.first() {
        // Brackets may hold a whole case, as in `ladderLength("a", "b", ["b"])`, or several.
        match first.as_list().filter(|list| {
            first.as_word().is_none()
                && list.items.last().is_some_and(|last| last.as_list().is_some())
        }) {
            Some(list) => {
                found.extend(puzzles(&list.items)?);
                values = &values[1..];
            }
            None => found.push(puzzle(&mut values)?.into()),
        }
    }
    Ok(found)
}

/// Takes one case off the front of `values`.
fn puzzle<'a>(values: &mut &[Value<'_, 'a>]) -> Parsed<'a, Puzzle> {
    let mut arguments: [Option<Vec<&Token>>; 3] = Default::default();
    let mut place = values[0].start().text;
    while let Some(free) = arguments.iter().position(Option::is_none) {
        let missing = || {
            format!(
                "the {} is missing: a case is a begin word, an end word and a list",
                ARGUMENTS[free]
            )
        };
        let (argument, rest) = match *values {
            [Value::Name(_, named), rest @ ..] => (named.map_or(free, usize::from), rest),
            rest => (free, rest),
        };
        let Some(value) = rest.first() else { return fault(place, missing()) };
        place = values[0].start().text;
        let (words, used) = match value.as_word() {
            _ if arguments[argument].is_some() => return fault(place, missing()),
            _ if argument == LIST => word_list(rest)?,
            Some(word) => (vec![word], 1),
            None => {
                return fault(
                    value.start().text,
                    format!("a list stands where the {} should be", ARGUMENTS[argument]),
                )
            }
        };
        arguments[argument] = Some(words);
        *values = &rest[used..];
    }

    let [begin, end, list] = arguments.map(Option::unwrap_or_default);
    let puzzle = Puzzle {
        begin: spelling(begin[0])?,
        end: spelling(end[0])?,
        words: list.into_iter().map(spelling).collect::<Parsed<_>>()?,
    };
    if puzzle.begin.len() != puzzle.end.len() {
        let [first, last] = [&puzzle.begin, &puzzle.end]
            .map(|word| format!("{} has {}", quoted(word), counted(word.len(), "letter")));
        return fault(
            end[0].text,
            format!("the ends must be equally long, but {first} and {last}"),
        );
    }
    Ok(puzzle)
}

/// The list at the front of `values`, and how many of them it takes up.
fn word_list<'t, 'a>(values: &[Value<'t, 'a>]) -> Parsed<'a, (Vec<&'t Token<'a>>, usize)> {
    let Some(mut list) = values[0].as_list() else {
        let count = values.iter().take_while(|value| matches!(value, Value::Word(_))).count();
        return match values.get(count).filter(|next| !next.is_name()) {
            Some(list) => fault(
                list.start().text,
                format!("{} words come before this list, where two ends should", count + 2),
            ),
            None => Ok((values[..count].iter().map(Value::start).collect(), count)),
        };
    };
    // `new ArrayList<>(List.of(…))`
    if let (true, [Value::List(inner)]) = (list.is_call, &list.items[..]) {
        list = inner;
    }
    let word = |item: &Value<'t, 'a>| {
        item.word_or_fault("an item of the word list holds a space or a list, and is not one word")
    };
    Ok((list.items.iter().map(word).collect::<Parsed<_>>()?, 1))
}

fn spelling<'a>(word: &Token<'a>) -> Parsed<'a, String> {
    match word.text.char_indices().find(|(_, letter)| !letter.is_ascii_alphabetic()) {
        Some((offset, letter)) => {
            let (whole, letter) = (quoted(word.text), character(letter));
            fault(
                &word.text[offset..],
                format!("the word {whole} has {letter}, which is not a letter from a to z"),
            )
        }
        None => Ok(word.text.to_ascii_lowercase()),
    }
}
