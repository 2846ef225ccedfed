//! Texts that could be meant in another way, and the notes that say so.

use pretty_assertions::assert_eq;

use super::{read, Family, DIGITS, LETTERS, WORDS};

/// Family, text, cases, part of the note.
#[rustfmt::skip]
const DOUBTS: &[(&dyn Family, &str, &str, &str)] = &[
    (WORDS, "dst = 'b', src = 'a', ws = ['b']", "b a b", "the begin word is `b`, and the end word `a`"),
    (WORDS, "String a = \"x\", b = \"y\";\nList<String> c = List.of(\"y\", \"z\");", "x y y z", "by position"),
    (WORDS, "LadderLength('a', 'b', ['b'].sorted())", "a b b", "`.sorted` is skipped"),
    (WORDS, "start = 'a'\nend = 'b'\nwords = ['b']\nprint(f('b', 'a', words))", "a b b", "line 4, column 1"),
    (DIGITS, "[[1;0],[0;1]]", "10 01", "not as a repeat count"),
    (DIGITS, "[[1,0]].slice()", "10", "`.slice` is skipped"),
    (DIGITS, "[[1,0]].map(|row| row.invert())", "10", "`row.invert` is skipped"),
    (DIGITS, "grid = [[1,0]]\nrotate(grid)", "10", "this line is skipped"),
    (DIGITS, "assert f([[1]]) == 1; assert f([[0]]) == 0", "1", "the rest of this line is skipped"),
    (DIGITS, "Input: [[1]]\nOutput: 1\n[[0]]", "1", "line 3, column 1: this is skipped"),
    (DIGITS, "Input: [[1]]\nOutput: 1\n10\n01", "1", "put `Input:` before it"),
    (DIGITS, "10\n01\nInput: [[1]]", "1", "line 1, column 1: this is skipped"),
    (DIGITS, "grid = [[1]]\nexpected = 1\nassert f([[0]]) == 0", "1", "line 3, column 1"),
    (LETTERS, "board = [['O']]\nassert_eq!(board, [['X']]);", "O", "this line is skipped"),
];

#[test]
fn what_is_in_doubt_is_read_with_a_note() {
    for &(family, text, cases, part) in DOUBTS {
        let reading = read(family, text).unwrap();
        assert_eq!(reading.cases, cases, "{text}");
        assert!(reading.notes.iter().any(|note| note.contains(part)), "{text}\n{reading:?}");
    }
}
