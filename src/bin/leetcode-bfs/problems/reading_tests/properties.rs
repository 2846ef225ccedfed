//! Properties of seeded random texts, for every problem: any form reads back, nothing that is put
//! into a case is skipped, and no bytes cause a panic.

use pretty_assertions::assert_eq;

use super::code::{READ, UNKNOWN};
use super::forms::{GRIDS, OTHERS, PUZZLES};
use super::numbers::{PLAIN, REFUSED};
use super::refusals::REFUSALS;
use crate::input::decode;
use crate::problems::{all, Problem};
use crate::rng::Rng;
use crate::value::{Case, Value};

/// What stands before something, and what stands after it.
type Pair = (&'static str, &'static str);

const QUOTES: &[Pair] =
    &[("\"", "\""), ("'", "'"), ("“", "”"), ("\\\"", "\\\""), ("\"", "\".to_string()"), ("", "")];
#[rustfmt::skip]
const BRACKETS: &[Pair] = &[
    ("[", "]"), ("{", "}"), ("( ", " )"), ("vec![", "]"), ("listOf(", ")"), ("new int[] {", "}"),
    ("\\[", "\\]"), ("【", "】"), ("[\n", "\n]"),
];
const LABELS: &[Pair] = &[
    ("", "\n"),
    ("Input: ", " Output: [[1]] "),
    ("**Input**:\n\n", "\nExpected\n7\n"),
    ("输入：", "\n输出：[\"a\"]\n"),
];
const CHECKS: &[Pair] =
    &[("", ""), ("print(Solution().", ")"), ("assert_eq!(Solution::", ", vec![1]);")];
const SEPARATORS: &[&str] = &[",", ", ", " ", "\t", "，", ",\n  "];
const MARGINS: &[&str] = &["", "", "// ", " * ", "# ", "> "];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r", "\n\n"];

/// A way to write the cases of one text.
struct Style {
    quotes: Pair,
    brackets: Pair,
    separator: &'static str,
    arguments: Arguments,
}

#[derive(Clone, Copy)]
enum Arguments {
    InOrder,
    Named,
    Declared,
    Passed,
}

impl Style {
    fn random(rng: &mut Rng) -> Self {
        use Arguments::*;
        let arguments = *rng.pick(&[InOrder, Named, Declared, Passed]);
        // Code has no bare words.
        let quotes = &QUOTES[..QUOTES.len() - usize::from(matches!(arguments, Declared | Passed))];
        let separator = *rng.pick(SEPARATORS);
        Self { quotes: *rng.pick(quotes), brackets: *rng.pick(BRACKETS), separator, arguments }
    }

    fn value(&self, value: &Value) -> String {
        let ((open, close), inside) = match value {
            Value::Text(text) => (self.quotes, text.to_string()),
            _ if !value.is_list() => return value.to_string(),
            _ => {
                let items: Vec<_> = value.items().iter().map(|item| self.value(item)).collect();
                (self.brackets, items.join(self.separator))
            }
        };
        format!("{open}{inside}{close}")
    }

    /// The text before the arguments, the arguments, and the text after them.
    fn case(&self, problem: &Problem, case: &Case, rng: &mut Rng) -> [String; 3] {
        let write = |(name, value)| match self.arguments {
            Arguments::Named => format!("{name} = {}", self.value(value)),
            Arguments::Declared => format!("let {name} = {}", self.value(value)),
            _ => self.value(value),
        };
        let mut written: Vec<_> = problem.names().into_iter().zip(case).map(write).collect();
        if let Arguments::Passed = self.arguments {
            let ((before, after), function) =
                (rng.pick(CHECKS), problem.statement.signature.function);
            return [format!("{before}{function}("), written.join(", "), format!("){after}")];
        }
        if !matches!(self.arguments, Arguments::InOrder) {
            rng.shuffle(&mut written);
        }
        [String::new(), written.join(rng.pick::<&str>(&["\n", ", "])), String::new()]
    }
}

/// One of the statement's examples, with the items of each list drawn anew from that list.
fn random_case(problem: &Problem, rng: &mut Rng) -> Case {
    fn redraw(value: &Value, rng: &mut Rng) -> Value {
        let items = value.items();
        let drawn = (0..items.len()).map(|_| redraw(rng.pick(&items[..]), rng));
        if value.is_list() {
            drawn.collect()
        } else {
            value.clone()
        }
    }
    loop {
        let case: Case = rng.pick(&problem.examples()).iter().map(|it| redraw(it, rng)).collect();
        if problem.domain.check(&case).is_ok() && case[0].items().last() != Some(&Value::Null) {
            return case;
        }
    }
}

/// The text in a file, with random margins, line ends and encoding.
fn random_file(text: &str, rng: &mut Rng) -> Vec<u8> {
    let margin = *rng.pick(MARGINS);
    let line_end = *rng.pick(LINE_ENDS);
    let text: String = text.lines().flat_map(|line| [margin, line, line_end]).collect();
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
    let rng = &mut Rng::new(9);
    for problem in all().iter().cycle().take(3_000) {
        let style = Style::random(rng);
        let (before, after) = *rng.pick(LABELS);
        let cases: Vec<_> = (0..rng.between(1, 3)).map(|_| random_case(problem, rng)).collect();
        let write = |case| format!("{before}{}{after}", style.case(problem, case, rng).concat());
        let text: String = cases.iter().map(write).collect();
        let bytes = random_file(&text, rng);
        let text = decode::text(&bytes);
        assert_eq!(problem.read(bytes), Ok((cases, vec![])), "{text}");
    }
}

/// None of these is data. An operator comes with its operand, and goes straight after a value.
const CALLS_AND_STRAYS: &[&str] = &[
    " flip(x) ",
    ".flip()",
    "\nflip(grid)\n",
    " x_9 ",
    " @ ",
    " ? ",
    " ~",
    " == ",
    "\nx[0] = 1\n",
];
const OPERATORS: &[&str] =
    &["*2", " * 2", "**2", "+1", " - 1", "-1", "%2", "^1", "<<1", "[0]", "/x"];

#[test]
fn code_that_is_put_into_a_case_is_never_skipped() {
    let rng = &mut Rng::new(11);
    for problem in all().iter().cycle().take(6_000) {
        let case = random_case(problem, rng);
        let [before, arguments, after] = Style::random(rng).case(problem, &case, rng);
        let in_arguments = before.len()..=before.len() + arguments.len();
        let mut text = before + &arguments + &after;
        let places: Vec<_> = (0..=text.len()).filter(|&at| text.is_char_boundary(at)).collect();
        let at = *rng.pick(&places);
        let follows_value = text[..at].ends_with(|c: char| c.is_ascii_digit() || "]})".contains(c));
        text.insert_str(
            at,
            rng.pick::<&str>(if follows_value { OPERATORS } else { CALLS_AND_STRAYS }),
        );
        // Only what is done to a type or to the function's result leaves the case as it is.
        let is_in_data = in_arguments.contains(&at) && !text[..at].trim_end().ends_with("int[]");
        if let Ok((cases, _)) = problem.read(text.clone().into_bytes()) {
            assert!(!is_in_data && cases == [case], "{}: {text}", problem.number);
        }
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
    let mut texts = [GRIDS, PUZZLES].concat();
    texts.extend([OTHERS, READ, REFUSALS, REFUSED].concat().iter().map(|&(_, text, _)| text));
    texts.extend(PLAIN.iter().flat_map(|&(_, _, texts)| texts));
    texts.extend(UNKNOWN.iter().map(|&(_, text)| text));
    let rng = &mut Rng::new(10);
    for problem in all().iter().cycle().take(12_000) {
        let mut bytes = rng.pick(&texts).replace('§', "").into_bytes();
        for _ in 0..rng.between(1, 4) {
            damage(&mut bytes, &texts, rng);
        }
        if let Err(message) = problem.read(bytes) {
            let is_empty = message.starts_with("the input is empty");
            assert!(is_empty || message.starts_with("line "), "{message}");
        }
    }
}
