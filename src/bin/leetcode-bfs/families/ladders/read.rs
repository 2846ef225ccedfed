//! Values to puzzles. A named value goes to its argument, and any other to the first that is free.

use crate::case::{Case, Puzzle};
use crate::families::MAX_STRINGS;
use crate::input::{fault, List, Notes, Parsed, Token, Value};
use crate::output::text::{character, counted, quoted};

const ARGUMENTS: [&str; 3] = ["begin word", "end word", "word list"];
const LIST: usize = 2;

pub fn puzzles<'a>(mut values: &[Value<'_, 'a>], notes: &mut Notes<'a>) -> Parsed<'a, Vec<Case>> {
    let mut found = Vec::with_capacity(values.iter().filter_map(Value::as_list).count());
    while let Some(first) = values.first() {
        if let Some([begin, _, Value::List(_), extra]) = first.as_list().map(|list| &list.items[..])
        {
            if begin.as_word().is_some() {
                let cause =
                    "a fourth value follows the word list; if it is the expected answer, remove it";
                return fault(extra.start().text, cause);
            }
        }
        // Brackets may hold a whole case, as in `ladderLength("a", "b", ["b"])`, or several.
        let ends_in_a_list = |list: &&List| matches!(list.items.last(), Some(Value::List(_)));
        match first.as_list().filter(|_| first.as_word().is_none()).filter(ends_in_a_list) {
            Some(list) => {
                found.extend(puzzles(&list.items, notes)?);
                values = &values[1..];
            }
            None => found.push(puzzle(&mut values, notes)?.into()),
        }
    }
    Ok(found)
}

/// Takes one case off the front of `values`.
fn puzzle<'a>(values: &mut &[Value<'_, 'a>], notes: &mut Notes<'a>) -> Parsed<'a, Puzzle> {
    let mut arguments: [Option<Vec<&Token>>; 3] = Default::default();
    let mut place = values[0].start().text;
    let mut unknown_name = None;
    while let Some(free) = arguments.iter().position(Option::is_none) {
        let whole = "a case is a begin word, an end word and a list";
        let missing = || format!("the {} is missing: {whole}", ARGUMENTS[free]);
        let (argument, rest) = match *values {
            [Value::Name(_, named), rest @ ..] => (named.map_or(free, usize::from), rest),
            rest => (free, rest),
        };
        if let ([Value::Name(name, None), ..], true) = (*values, argument != LIST) {
            unknown_name.get_or_insert(name.text);
        }
        let Some(value) = rest.first() else { return fault(place, missing()) };
        place = values[0].start().text;
        let (words, used) = match value.as_word() {
            _ if arguments[argument].is_some() => return fault(place, missing()),
            _ if argument == LIST => word_list(rest)?,
            Some(word) => (vec![word], 1),
            None => {
                let cause = format!("a list stands where the {} should be", ARGUMENTS[argument]);
                return fault(value.start().text, cause);
            }
        };
        arguments[argument] = Some(words);
        *values = &rest[used..];
    }

    let [begin, end, list] = arguments.map(Option::unwrap_or_default);
    if let Some(word) = list.get(MAX_STRINGS) {
        return fault(word.text, format!("the list has over {}", counted(MAX_STRINGS, "word")));
    }
    let words = Vec::with_capacity(list.len());
    let mut puzzle = Puzzle { begin: spelling(begin[0])?, end: spelling(end[0])?, words };
    for word in list {
        puzzle.words.push(spelling(word)?);
    }
    if puzzle.begin.len() != puzzle.end.len() {
        let [first, last] = [&puzzle.begin, &puzzle.end]
            .map(|word| format!("{} has {}", quoted(word), counted(word.len(), "letter")));
        let cause = format!("the ends must be equally long, but {first} and {last}");
        return fault(end[0].text, cause);
    }
    if let Some(name) = unknown_name {
        let [name_shown, begin, end] = [name, &puzzle.begin, &puzzle.end].map(quoted);
        let reading = format!("the begin word is {begin}, and the end word {end}");
        notes.add(name, format!("{name_shown} is no name that we know, so by position {reading}"));
    }
    Ok(puzzle)
}

/// The list at the front of `values`, and how many of them it takes up.
fn word_list<'t, 'a>(values: &[Value<'t, 'a>]) -> Parsed<'a, (Vec<&'t Token<'a>>, usize)> {
    let Some(mut list) = values[0].as_list() else {
        let count = values.iter().take_while(|value| matches!(value, Value::Word(_))).count();
        return match values.get(count).filter(|next| !next.is_name()) {
            Some(list) => {
                let cause =
                    format!("{} words come before this list, where two ends should", count + 2);
                fault(list.start().text, cause)
            }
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
    let Some((offset, letter)) = word.text.char_indices().find(|(_, c)| !c.is_ascii_alphabetic())
    else {
        return Ok(word.text.to_ascii_lowercase());
    };
    let cause = format!("the word {} has {}", quoted(word.text), character(letter));
    fault(&word.text[offset..], cause + ", which is not a letter from a to z")
}
