//! Texts that are refused, and the causes that are given.

use super::{read, Problem, DIGITS, LETTERS, WORDS};

/// Problem, text, part of the message.
#[rustfmt::skip]
pub const REFUSALS: &[(Problem, &str, &str)] = &[
    (LETTERS, " \n", "the input is empty, or holds no case. For example"),
    (LETTERS, "XXX\nXO\nXXX", "line 2, column 1: row 1 has 2 cells where row 0 has 3"),
    (LETTERS, "XXX\nX0X", "line 2, column 2: row 1, column 1 is the digit zero, not the letter O"),
    (LETTERS, "110\n001", "line 1, column 1: row 0, column 0 is `1`"),
    (DIGITS, "XXX", "row 0, column 0 is `X`"),
    (LETTERS, "110\n001", "looks like problem 200"),
    (DIGITS, "XXX", "looks like problem 130"),
    (LETTERS, "XXX\nX.X\nXXX", "line 2, column 2: `.` is not data"),
    (LETTERS, "XX<br>\nXO", "line 1, column 1: `XX` stands outside"),
    (DIGITS, "1,1\nN/A,1", "line 2, column 1: `N` is no row or cell"),
    (DIGITS, "Islands\n\n10\n01", "line 1, column 1: `Islands` is no row or cell"),
    (LETTERS, "X X\nX #", "row 1, column 1 is `#`"),
    (LETTERS, "[[\"X\",\"*\"]]", "line 1, column 8: row 0, column 1 is `*`"),
    (LETTERS, "XX\n\nXX", "line 3, column 1: a blank line"),
    (DIGITS, "101/010\n111/000", "line 2, column 1: this line could be another grid or more rows"),
    (DIGITS, "1 0; 0 1\n1 1; 0 0", "another grid or more rows"),
    (LETTERS, "X # X\nX # X", "row 0, column 1 is `#`"),
    (LETTERS, "XX\n---\nXX", "a blank line"),
    (LETTERS, "[\"X\",\"O\"]", "one row or one column"),
    (LETTERS, "[[\"X\",\"X\"],[\"X\",\"O\"", "never closed"),
    (LETTERS, "Input: [[X,X],\nOutput: [[X]]", "line 2, column 7: `:` is not data"),
    (LETTERS, "[\"X\"],[\"O\"]]", "never opened"),
    (LETTERS, "[[X,O}]", "closed by `}`"),
    (LETTERS, "[[[\"X\"]]]", "column 3: a row has `[` for a cell"),
    (LETTERS, "[[X],O]", "column 6: this row is not in brackets"),
    (LETTERS, "[[\"X\",\"\"]]", "empty"),
    (LETTERS, "[[X,,O]]", "empty"),
    (LETTERS, "[[\"X\",\" \"]]", "empty"),
    (LETTERS, "XО", "U+041E"),
    (LETTERS, "board = [[O]]\nafter = [[X]]", "another case or an answer"),
    (DIGITS, "[[1,0],\n# ... 98 more rows\n[0,1]]", "ellipsis"),
    (DIGITS, "[[1,0], // and so on…\n]", "ellipsis"),
    (LETTERS, "X\t\tO", "empty"),
    (LETTERS, ",X\n,O", "empty"),
    (LETTERS, "b = [[O]]\nafter = [[X]]\nsolve(b)\nassert b == after", "line 2, column 1: `after` is not passed"),
    (LETTERS, "[[X]]\nbecomes\n[[O]]", "`becomes` is not data"),
    (LETTERS, "[[X]]\nAfter: [[O]]", "line 2, column 1: `After` could be another case or an answer"),
    (LETTERS, "# X X\nX O", "could be a comment or a part of the case"),
    (LETTERS, "Input: [[X]]\nStdout:\nInput: [[O]]\nOutput: [[X]]", "could be a print"),
    (LETTERS, "Input: board =", "line 1, column 14: no value follows"),
    (LETTERS, "Input: [[X]] Output: [[X]] Input:", "no input follows"),
    (LETTERS, "Output: [[X]]", "holds no case"),
    (LETTERS, "Input: [[X]]\nOutput: [[X]]\nInptu: [[O]]\nOutput: [[O]]", "line 4, column 1: this output"),
    (LETTERS, "Inptu: [[X]]\nOutput: [[X]]\nInput: [[O]]\nOutput: [[O]]", "line 2, column 1: this output"),
    (DIGITS, "10\n01\nOutput: 2\n11\n11\nOutput: 1", "has no input before it"),
    (LETTERS, "[[X]] // input\n[[O]] // expected", "line 2, column 7: this line could be input or not"),
    (LETTERS, "[[X]]\n[[O]] /* expected output */", "could be a comment or"),
    (DIGITS, "vec![vec![0; 1]]", "`1` is a repeat count"),
    (DIGITS, "vec![vec!['0', '1']; 2]", "`2` is a repeat count"),
    (WORDS, "a b [\"b\"; 3]", "`3` is a repeat count"),
    (DIGITS, "([[1,0,1]], 2),", "column 13: a value follows the arguments"),
    (WORDS, "(\"a\", \"c\", [\"c\"], 2),", "column 19: a value follows the arguments"),
    (DIGITS, "2 4\n101\n001", "line 1, column 1: this is no row, and the size of the rows below is 2×3"),
    (DIGITS, "2 3\n101\n0x1", "row 1, column 1"),
    (DIGITS, "[[10,1],[0,1]]", "`10` for a cell"),
    (DIGITS, "[[1,0],[0,1],…]", "ellipsis"),
    (DIGITS, "grid = [[1]]\n...", "ellipsis"),
    (WORDS, "\"hit\"\n\"cog\"\n[\"hot\",...,\"cog\"]", "line 3, column 8: the list is shortened by an ellipsis"),
    (WORDS, "\"hit\" \"cog\" \"hot\" \"co", "a quote is never closed"),
    (WORDS, "hit cogs hot", "line 1, column 5: the ends must be equally long, but `hit` has 3 letters and `cogs` has 4"),
    (WORDS, "cafe café café", "line 1, column 9: the word `café` has `é`"),
    (WORDS, "dont wont won't", "line 1, column 14: the word `won't` has `'`"),
    (WORDS, "\"hit\"\n\"cog\"\n", "`word_list` is missing"),
    (WORDS, "a b [b] c", "`end_word` is missing"),
    (WORDS, "start = a, start = b, dict = [b]", "`end_word` is missing"),
    (WORDS, "[\"hot\",\"dot\",\"cog\"]", "where `begin_word` should be"),
    (WORDS, "a b c d [d]", "`c` stands outside the brackets of `word_list`"),
    (WORDS, "a b [\"b c\"]", "not one word"),
    (WORDS, "a b [\"\"]", "empty"),
    (WORDS, "Input\nchaos\norder\norder", "could be a label or data"),
];

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for &(problem, text, cause) in REFUSALS {
        let message = read(problem, text).expect_err(text);
        assert!(message.contains(cause), "{text}\n{message}");
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_with_their_place() {
    let message = read(LETTERS, b"XX\nX\xff").unwrap_err();
    assert!(message.starts_with("line 2, column 2: this is not UTF-8"), "{message}");
}
