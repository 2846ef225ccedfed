//! The phrases that label the parts of a paste, in English and Chinese.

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

#[rustfmt::skip]
pub const PHRASES: &[(Meaning, &[&str])] = &[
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

/// Whether `comment` is nothing but the label of an answer.
pub fn announces_answer(comment: &str) -> bool {
    let comment = comment.trim().trim_end_matches(':');
    let answers = PHRASES.iter().filter(|(meaning, _)| *meaning == Meaning::Answer);
    answers.flat_map(|(_, phrases)| *phrases).any(|phrase| comment.eq_ignore_ascii_case(phrase))
}
