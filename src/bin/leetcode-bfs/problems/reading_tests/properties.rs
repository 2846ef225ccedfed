//! Two properties, on seeded random texts: any form reads back, and no bytes cause a panic.

use pretty_assertions::assert_eq;

use super::forms::{GRIDS, GRIDS_IN_CODE, OTHERS, PUZZLES, PUZZLES_IN_CODE};
use super::numbers::{PLAIN, REFUSED};
use super::refusals::REFUSALS;
use super::{read, BUDGET, COURSES, DIGITS, LETTERS, LOCK, ORANGES, TREE, WORDS};
use crate::input::decode;
use crate::rng::Rng;

/// What stands before something, and what stands after it.
type Pair = (&'static str, &'static str);

const QUOTES: &[Pair] =
    &[("", ""), ("\"", "\""), ("'", "'"), ("“", "”"), ("\\\"", "\\\""), ("\"", "\".to_string()")];
const BRACKETS: &[Pair] = &[
    ("[", "]"),
    ("{", "}"),
    ("( ", " )"),
    ("list![", "]"),
    ("\\[", "\\]"),
    ("【", "】"),
    ("[\n", ",\n]"),
];
const LABELS: &[Pair] = &[
    ("", "\n"),
    ("Input: ", " Output: [[1]] "),
    ("**Input**:\n\n", "\nExpected\n7\n"),
    ("输入：", "\n输出：[\"a\"]\n"),
];
const SEPARATORS: &[&str] = &[",", ", ", ";", " ", "\t", "，", ",\n  "];
const MARGINS: &[&str] = &["", "", "// ", " * ", "# ", "> "];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r", "\n\n"];

/// A way to write the cases of one text.
struct Style {
    quotes: Pair,
    brackets: Pair,
    separator: &'static str,
    names_arguments: bool,
}

/// A case as a style writes it, and as `read` should give it.
struct Written {
    text: String,
    clean: String,
}

impl Style {
    fn random(rng: &mut Rng) -> Self {
        Self {
            quotes: *rng.pick(QUOTES),
            brackets: *rng.pick(BRACKETS),
            separator: rng.pick::<&str>(SEPARATORS),
            names_arguments: rng.chance(50),
        }
    }

    fn word(&self, word: &str) -> String {
        let (open, close) = self.quotes;
        format!("{open}{word}{close}")
    }

    fn list(&self, items: impl Iterator<Item = String>) -> String {
        let (open, close) = self.brackets;
        let items: Vec<_> = items.collect();
        format!("{open}{}{close}", items.join(self.separator))
    }

    fn arguments(&self, arguments: &[(&str, String)], rng: &mut Rng) -> String {
        let mut written: Vec<String>;
        if self.names_arguments {
            written = arguments.iter().map(|(name, value)| format!("{name} = {value}")).collect();
            rng.shuffle(&mut written);
        } else {
            written = arguments.iter().map(|(_, value)| value.clone()).collect();
        }
        written.join(rng.pick::<&str>(&["\n", ", "]))
    }

    fn random_puzzle(&self, rng: &mut Rng) -> Written {
        let length = rng.between(1, 6);
        let mut words = random_strings("abcd", rng.between(3, 8), length, rng);
        let (begin, end) = (words.remove(0), words.remove(0));
        let arguments = [
            ("beginWord", self.word(&begin)),
            ("end_word", self.word(&end.to_uppercase())),
            ("dict", self.list(words.iter().map(|word| self.word(word)))),
        ];
        let clean = format!("{begin} {end} {}", words.join(" "));
        Written { text: self.arguments(&arguments, rng), clean }
    }

    fn random_board(&self, cells: &str, rng: &mut Rng) -> Written {
        let rows = random_strings(cells, rng.between(1, 4), rng.between(1, 4), rng);
        let row = |row: &String| self.list(row.chars().map(|cell| self.word(&cell.to_string())));
        let grid = self.list(rows.iter().map(row));
        Written { text: self.arguments(&[("grid", grid)], rng), clean: rows.join(" ") }
    }
}

fn random_strings(characters: &str, count: usize, length: usize, rng: &mut Rng) -> Vec<String> {
    let mut string = || (0..length).map(|_| char::from(*rng.pick(characters.as_bytes()))).collect();
    (0..count).map(|_| string()).collect()
}

/// The cases in one file, with random labels, margins, line ends and encoding.
fn random_file(cases: &[Written], rng: &mut Rng) -> Vec<u8> {
    let (before, after) = rng.pick(LABELS);
    let labelled: String = cases.iter().flat_map(|case| [*before, &case.text, after]).collect();
    let margin = *rng.pick(MARGINS);
    let line_end = *rng.pick(LINE_ENDS);
    let text: String = labelled.lines().flat_map(|line| [margin, line, line_end]).collect();
    let marked = format!("\u{feff}{text}");
    match rng.below(4) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into_bytes(),
        _ => text.into_bytes(),
    }
}

#[test]
fn any_case_in_any_form_reads_back() {
    type Write = fn(&Style, &mut Rng) -> Written;
    let writers: [(_, Write); 4] = [
        (LETTERS, |style, rng| style.random_board("XO", rng)),
        (DIGITS, |style, rng| style.random_board("01", rng)),
        (WORDS, Style::random_puzzle),
        (WORDS, Style::random_puzzle),
    ];
    let rng = &mut Rng::new(9);
    for _ in 0..10_000 {
        let (problem, write) = *rng.pick(&writers);
        let style = Style::random(rng);
        let cases: Vec<_> = (0..rng.between(1, 3)).map(|_| write(&style, rng)).collect();
        let bytes = random_file(&cases, rng);

        let clean: Vec<_> = cases.into_iter().map(|case| case.clean).collect();
        let read_cases = read(problem, &bytes).map(|reading| reading.cases);
        assert_eq!(read_cases, Ok(clean.join(" | ")), "{}", decode::text(&bytes));
    }
}

/// Puts a scrap of one of `texts`, or now and then some noise, in place of a part of `bytes`.
fn damage(bytes: &mut Vec<u8>, texts: &[&str], rng: &mut Rng) {
    let scrap: Vec<u8> = if rng.chance(12) {
        (0..rng.below(40)).map(|_| rng.below(256) as u8).collect()
    } else {
        let donor = rng.pick(texts);
        donor.bytes().skip(rng.below(donor.len())).take(rng.below(12)).collect()
    };
    let start = rng.below(bytes.len() + 1);
    let removed = *rng.pick(&[0, 1, 3, bytes.len()]);
    let end = bytes.len().min(start + removed);
    bytes.splice(start..end, scrap);
}

#[test]
fn damaged_or_random_bytes_are_read_or_refused_with_a_place() {
    let mut texts = [GRIDS, GRIDS_IN_CODE, PUZZLES, PUZZLES_IN_CODE].concat();
    texts.extend(OTHERS.iter().chain(REFUSALS).map(|&(_, text, _)| text));
    texts.extend(PLAIN.iter().flat_map(|&(_, _, texts)| texts));
    texts.extend(REFUSED.iter().map(|&(_, text, _)| text));
    let problems = [LETTERS, DIGITS, WORDS, ORANGES, BUDGET, TREE, COURSES, LOCK];
    let rng = &mut Rng::new(10);
    for _ in 0..60_000 {
        let mut bytes = rng.pick(&texts).as_bytes().to_vec();
        for _ in 0..rng.between(1, 4) {
            damage(&mut bytes, &texts, rng);
        }
        if let Err(message) = read(*rng.pick(&problems), &bytes) {
            let is_empty = message.starts_with("the input is empty");
            assert!(is_empty || message.starts_with("line "), "{message}");
        }
    }
}
