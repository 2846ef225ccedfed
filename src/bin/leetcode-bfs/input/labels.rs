//! The labels of the parts of a paste, such as `Input:` and `Example 2`, in English and Chinese.

use super::forms::TYPES;
use super::pattern::is_in;
use super::token::{Gap, Kind, Token};

/// What follows a label.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Input,
    /// An input that ends with its line.
    InputLine,
    /// An input, unless the text has labels of the kind `Input` for that.
    Heading,
    Answer,
    Prints,
    Prose,
    /// A button of LeetCode's panel, which stands after an input or straight after its label.
    Button,
}

#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub meaning: Meaning,
    /// Its words, and any number and colon after them.
    pub tokens: &'a [Token<'a>],
}

impl Label<'_> {
    pub fn is_input(&self) -> bool {
        matches!(self.meaning, Meaning::Input | Meaning::InputLine)
    }

    pub fn has_colon(&self) -> bool {
        self.tokens[self.tokens.len() - 1].is(":")
    }
}

/// A phrase stands below any shorter one that it starts with.
#[rustfmt::skip]
const PHRASES: &[(Meaning, &[&str])] = &[
    (Meaning::Input, &["input", "your input", "sample input", "last executed input", "given"]),
    (Meaning::Input, &["输入", "最后执行的输入", "输入样例"]),
    (Meaning::Heading, &["example", "for example", "case", "test", "testcase", "test case"]),
    (Meaning::InputLine, &["testcase example"]),
    (Meaning::Heading, &["示例", "样例", "测试用例"]),
    (Meaning::Answer, &["output", "your output", "sample output", "actual", "actual output"]),
    (Meaning::Answer, &["expected", "expected output", "expected answer", "expected result"]),
    (Meaning::Answer, &["answer", "your answer", "result", "test result", "return"]),
    (Meaning::Answer, &["输出", "输出样例", "返回值", "预期输出", "预期结果", "期望结果", "测试结果"]),
    (Meaning::Prints, &["stdout", "your stdout", "标准输出"]),
    (Meaning::Prose, &["explanation", "constraints", "note", "follow up", "解释", "说明", "提示"]),
    (Meaning::Prose, &["after running your function", "运行你的函数后"]),
    (Meaning::Button, &["use testcase", "添加到测试用例"]),
];

/// The label that starts at `tokens[at]`, if one does.
pub fn at<'a>(tokens: &'a [Token<'a>], at: usize) -> Option<Label<'a>> {
    let rest = &tokens[at..];
    let (meaning, mut length) = longest_phrase(rest)?;
    // The number in `Example 2:` is a part of the label.
    if let [number, after @ ..] = &rest[length..] {
        let is_number = number.gap == Gap::Space && without_number(number.text).is_empty();
        let ends_line = after.first().map_or(true, Token::starts_line);
        let has_colon = after.first().is_some_and(|it| it.is(":"));
        length += usize::from(is_number && (has_colon || ends_line && meaning == Meaning::Heading));
    }
    let previous = tokens[..at].last().filter(|_| !rest[0].starts_line());
    let next = rest.get(length);
    if next.is_some_and(|next| next.is(":")) {
        let is_variable = previous.is_some_and(|it| it.kind == Kind::Open || is_in(TYPES, it.text));
        return (!is_variable).then(|| Label { meaning, tokens: &rest[..length + 1] });
    }
    // With no colon, it starts a line or follows a literal, and does not run on as `test(` and
    // `Given a grid` do. Only prose may, as in `Note that`.
    let stands_first = previous.map_or(true, |it| matches!(it.kind, Kind::Close | Kind::Quoted));
    let is_named = rest.get(length + 1).is_some_and(Token::assigns);
    let is_prose = |it: &Token| it.is_name() && !it.starts_line() && !is_in("true,false", it.text);
    let runs_on = next.is_some_and(|next| next.gap == Gap::None || next.assigns())
        || (next.is_some_and(is_prose) && !is_named && meaning != Meaning::Prose);
    let is_label = !rest[0].text.is_ascii() || (stands_first && !runs_on);
    is_label.then(|| Label { meaning, tokens: &rest[..length] })
}

/// The meaning and the number of words of the longest phrase that `tokens` start with.
fn longest_phrase(tokens: &[Token]) -> Option<(Meaning, usize)> {
    // For speed, nearly every token leaves here, and nearly every phrase at its initial.
    let first = tokens.first().filter(|it| (3..30).contains(&it.text.len()) && it.is_name())?;
    let initial = first.text.as_bytes()[0].to_ascii_lowercase();
    let mut longest = None;
    for &(meaning, phrases) in PHRASES {
        for phrase in phrases {
            if phrase.as_bytes()[0] == initial && starts_with(tokens, phrase) {
                longest = Some((meaning, phrase.split(' ').count()));
            }
        }
    }
    longest
}

fn starts_with(tokens: &[Token], phrase: &str) -> bool {
    phrase.split(' ').enumerate().all(|(i, word)| {
        let Some(token) = tokens.get(i) else { return false };
        let is_joined = i == 0 || token.gap == Gap::Space;
        is_joined && token.is_name() && without_number(token.text).eq_ignore_ascii_case(word)
    })
}

/// `Example` for `Example#2`, and `示例` for `示例二`.
fn without_number(word: &str) -> &str {
    word.trim_end_matches(|c: char| c.is_ascii_digit() || "#一二三四五".contains(c))
}

/// Whether `comment` is nothing but the label of an answer.
pub fn is_answer_label(comment: &str) -> bool {
    let comment = comment.trim_matches(|c| "/*#: ".contains(c));
    let answers = PHRASES.iter().filter(|(meaning, _)| *meaning == Meaning::Answer);
    answers.flat_map(|(_, phrases)| *phrases).any(|phrase| comment.eq_ignore_ascii_case(phrase))
}
