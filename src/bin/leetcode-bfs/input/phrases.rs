//! The phrases that label the parts of a paste, in English and Chinese.

use super::token::{Gap, Token};

/// What follows a label.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// This is what comes before the first label.
    Start,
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

impl Meaning {
    pub fn opens_input(self) -> bool {
        matches!(self, Self::Input | Self::InputLine | Self::Heading)
    }
}

#[rustfmt::skip]
const PHRASES: &[(Meaning, &[&str])] = &[
    (Meaning::Input, &["input", "your input", "sample input", "last executed input", "given"]),
    (Meaning::Input, &["输入", "最后执行的输入", "输入样例"]),
    (Meaning::InputLine, &["testcase example"]),
    (Meaning::Heading, &["example", "for example", "case", "test", "testcase", "test case"]),
    (Meaning::Heading, &["示例", "样例", "测试用例"]),
    (Meaning::Answer, &["output", "your output", "sample output"]),
    (Meaning::Answer, &["expected", "expected output", "expected answer", "expected result"]),
    (Meaning::Answer, &["answer", "your answer", "result", "test result", "return"]),
    (Meaning::Answer, &["输出", "输出样例", "返回值", "预期输出", "预期结果", "期望结果", "测试结果"]),
    (Meaning::Prints, &["stdout", "your stdout", "标准输出"]),
    (Meaning::Prose, &["explanation", "constraints", "note", "follow up", "解释", "说明", "提示"]),
    (Meaning::Prose, &["after running your function", "运行你的函数后"]),
    (Meaning::Button, &["use testcase", "添加到测试用例"]),
];

/// The meaning and the number of words of the longest phrase that `tokens` start with.
pub fn longest_at_start(tokens: &[Token]) -> Option<(Meaning, usize)> {
    // For speed, nearly every token leaves here, and nearly every phrase at its initial.
    if !tokens[0].is_identifier() || !(3..30).contains(&tokens[0].text.len()) {
        return None;
    }
    let initial = tokens[0].text.as_bytes()[0].to_ascii_lowercase();
    let all =
        PHRASES.iter().flat_map(|&(meaning, phrases)| phrases.iter().map(move |it| (meaning, it)));
    all.filter(|(_, phrase)| phrase.as_bytes()[0] == initial && starts_with(tokens, phrase))
        .map(|(meaning, phrase)| (meaning, phrase.split(' ').count()))
        .max_by_key(|&(_, words)| words)
}

fn starts_with(tokens: &[Token], phrase: &str) -> bool {
    phrase.split(' ').enumerate().all(|(i, word)| {
        let Some(token) = tokens.get(i) else { return false };
        let is_joined = i == 0 || token.gap == Gap::Space;
        is_joined && token.is_bare_word() && without_number(token.text).eq_ignore_ascii_case(word)
    })
}

/// `Example` for `Example#2`, and `示例` for `示例二`.
pub fn without_number(word: &str) -> &str {
    word.trim_end_matches(|c: char| c.is_ascii_digit() || "#一二三四五".contains(c))
}

/// Whether `comment` is nothing but the label of an answer.
pub fn announces_answer(comment: &str) -> bool {
    let comment = comment.trim().trim_end_matches(':');
    let answers = PHRASES.iter().filter(|(meaning, _)| *meaning == Meaning::Answer);
    answers.flat_map(|(_, phrases)| *phrases).any(|phrase| comment.eq_ignore_ascii_case(phrase))
}
