//! Values to puzzles. A named value goes to its argument, and any other to the first that is free.

use crate::case::Puzzle;
use crate::families::MAX_STRINGS;
use crate::input::{fault, List, Notes, Parsed, Token, Value};
use crate::output::text::{character, counted, quoted};
use crate::value::Case;

const ARGUMENTS: [&str; 3] = ["begin word", "end word", "word list"];
/// The index of the word list among the arguments.
const WORD_LIST: usize = 2;

pub fn puzzles<'a>(mut values: &[Value<'_, 'a>], notes: &mut Notes<'a>) -> Parsed<'a, Vec<Case>> {
    let mut cases = Vec::with_capacity(values.iter().filter(|value| value.is_list()).count());
    while let Some(first) = values.first() {
        refuse_fourth_value(first)?;
        if let Some(list) = brackets_round_cases(first) {
            cases.extend(puzzles(&list.items, notes)?);
            values = &values[1..];
        } else {
            let arguments = take_arguments(&mut values)?;
            cases.push(puzzle(arguments, notes)?.into());
        }
    }
    Ok(cases)
}

/// As in a row of a test table: `("a", "b", ["b"], 2)`.
fn refuse_fourth_value<'a>(value: &Value<'_, 'a>) -> Parsed<'a, ()> {
    let Some(list) = value.as_list() else { return Ok(()) };
    match &list.items[..] {
        [begin, _, Value::List(_), fourth] if begin.as_word().is_some() => {
            let cause =
                "a fourth value follows the word list; if it is the expected answer, remove it";
            fault(fourth.start().text, cause)
        }
        _ => Ok(()),
    }
}

/// Brackets may hold a whole case, as in `ladderLength("a", "b", ["b"])`, or several.
fn brackets_round_cases<'v, 't, 'a>(value: &'v Value<'t, 'a>) -> Option<&'v List<'t, 'a>> {
    if value.as_word().is_some() {
        return None;
    }
    value.as_list().filter(|list| list.items.last().is_some_and(Value::is_list))
}

/// One case, as it is written.
struct Arguments<'t, 'a> {
    begin: &'t Token<'a>,
    end: &'t Token<'a>,
    words: Vec<&'t Token<'a>>,
    /// The first name of an end that does not say which end it is.
    unknown_name: Option<&'a str>,
}

/// Takes one case off the front of `values`.
fn take_arguments<'t, 'a>(values: &mut &[Value<'t, 'a>]) -> Parsed<'a, Arguments<'t, 'a>> {
    let mut found: [Option<Vec<&Token>>; ARGUMENTS.len()] = Default::default();
    let mut unknown_name = None;
    // The start of the latest argument, where a fault about a missing one points.
    let mut place = values[0].start().text;
    while let Some(first_free) = found.iter().position(Option::is_none) {
        let Some(first) = values.first() else { return missing(first_free, place) };
        let mut argument = first_free;
        if let Value::Name(name, known) = first {
            *values = &values[1..];
            match known {
                Some(index) => argument = usize::from(*index),
                None if argument != WORD_LIST && unknown_name.is_none() => {
                    unknown_name = Some(name.text)
                }
                None => {}
            }
        }
        if values.is_empty() {
            return missing(first_free, place);
        }
        place = first.start().text;
        // An argument that comes again starts the next case, before this one is complete.
        if found[argument].is_some() {
            return missing(first_free, place);
        }
        found[argument] = Some(match argument {
            WORD_LIST => take_word_list(values)?,
            _ => vec![take_end(values, ARGUMENTS[argument])?],
        });
    }
    let [begin, end, words] = found.map(Option::unwrap_or_default);
    Ok(Arguments { begin: begin[0], end: end[0], words, unknown_name })
}

fn missing<T>(argument: usize, place: &str) -> Parsed<'_, T> {
    let cause = format!("the {} is missing", ARGUMENTS[argument]);
    fault(place, cause + ": a case is a begin word, an end word and a list")
}

/// Takes the begin word or the end word off the front of `values`.
fn take_end<'t, 'a>(values: &mut &[Value<'t, 'a>], which: &str) -> Parsed<'a, &'t Token<'a>> {
    let Some(word) = values[0].as_word() else {
        let cause = format!("a list stands where the {which} should be");
        return fault(values[0].start().text, cause);
    };
    *values = &values[1..];
    Ok(word)
}

fn take_word_list<'t, 'a>(values: &mut &[Value<'t, 'a>]) -> Parsed<'a, Vec<&'t Token<'a>>> {
    let Some(list) = values[0].as_list() else { return take_bare_words(values) };
    *values = &values[1..];
    let items = match &list.items[..] {
        // As in `new ArrayList<>(List.of(…))`.
        [Value::List(inner)] if list.is_call => &inner.items,
        _ => &list.items,
    };
    let cause = "an item of the word list holds a space or a list, and is not one word";
    items.iter().map(|item| item.word_or_fault(cause)).collect()
}

/// A list with no brackets runs up to the next name, or to the end.
fn take_bare_words<'t, 'a>(values: &mut &[Value<'t, 'a>]) -> Parsed<'a, Vec<&'t Token<'a>>> {
    let count = values.iter().take_while(|value| matches!(value, Value::Word(_))).count();
    let (words, rest) = values.split_at(count);
    if let Some(Value::List(list)) = rest.first() {
        let with_ends = count + 2;
        let cause = format!("{with_ends} words come before this list, where two ends should");
        return fault(list.start.text, cause);
    }
    *values = rest;
    Ok(words.iter().map(Value::start).collect())
}

fn puzzle<'a>(arguments: Arguments<'_, 'a>, notes: &mut Notes<'a>) -> Parsed<'a, Puzzle> {
    if let Some(word) = arguments.words.get(MAX_STRINGS) {
        return fault(word.text, format!("the list has over {}", counted(MAX_STRINGS, "word")));
    }
    let begin = spelling(arguments.begin)?;
    let end = spelling(arguments.end)?;
    let mut words = Vec::with_capacity(arguments.words.len());
    for word in arguments.words {
        words.push(spelling(word)?);
    }
    if begin.len() != end.len() {
        let length = |word: &str| format!("{} has {}", quoted(word), counted(word.len(), "letter"));
        let cause =
            format!("the ends must be equally long, but {} and {}", length(&begin), length(&end));
        return fault(arguments.end.text, cause);
    }
    if let Some(name) = arguments.unknown_name {
        let doubt = format!("{} is no name that we know", quoted(name));
        let reading =
            format!("the begin word is {}, and the end word {}", quoted(&begin), quoted(&end));
        notes.add(name, format!("{doubt}, so by position {reading}"));
    }
    Ok(Puzzle { begin, end, words })
}

/// The word in lower case.
fn spelling<'a>(word: &Token<'a>) -> Parsed<'a, String> {
    if let Some((offset, odd)) = word.text.char_indices().find(|(_, c)| !c.is_ascii_alphabetic()) {
        let cause = format!("the word {} has {}", quoted(word.text), character(odd));
        return fault(&word.text[offset..], cause + ", which is not a letter from a to z");
    }
    Ok(word.text.to_ascii_lowercase())
}
