//! Texts that could be meant in another way, and the notes that say so.

use pretty_assertions::assert_eq;

use super::forms::{GRIDS, GRIDS_IN_CODE, PUZZLES, PUZZLES_IN_CODE};
use super::{read, Problem, DIGITS, LETTERS, WORDS};

/// Problem, text, cases, part of the note.
#[rustfmt::skip]
const DOUBTS: &[(Problem, &str, &str, &str)] = &[
    (WORDS, "dst = 'b', src = 'a', ws = ['b']", "b a b", "`dst` is no name that we know, so by position it is `begin_word`"),
    (WORDS, "String a = \"x\", b = \"y\";\nList<String> c = List.of(\"y\", \"z\");", "x y y z", "by position"),
    (WORDS, "'hit', 'cog', ['hot', mid, 'cog']", "hit cog hot mid cog", "`mid` is read as it is spelt"),
    (WORDS, "begin = 'hit'\nend = 'hot'\nwords = [end]", "hit hot end", "not as a variable"),
    (DIGITS, "[[1;0],[0;1]]", "10 01", "not as a repeat count"),
    (DIGITS, "assert f([[1]]) == 1; assert f([[0]]) == 0", "1", "the rest of this line is skipped"),
    (DIGITS, "Input: [[1]]\nOutput: 1\n[[0]]", "1", "line 3, column 1: this is skipped"),
    (DIGITS, "Input: [[1]]\nOutput: 1\n10\n01", "1", "put `Input:` before it"),
    (DIGITS, "10\n01\nInput: [[1]]", "1", "line 1, column 1: this is skipped"),
    (DIGITS, "grid = [[1]]\nexpected = 1\nassert f([[0]]) == 0", "1", "line 3, column 1: this is skipped"),
];

const NO_CODE_WAS_RUN: &str = "only the literals were read, and no code was run";

/// A line and a column.
type Place = (usize, usize);

/// Problem, text, cases, and the place of the first code that is skipped.
#[rustfmt::skip]
const SKIPPED_CODE: &[(Problem, &str, &str, Place)] = &[
    (DIGITS, "sorted([[1,0],[0,1],[1,0]])", "10 01 10", (1, 1)),
    (DIGITS, "Input: grid = sorted([[1,0],[0,1]])\nOutput: 2", "10 01", (1, 15)),
    (DIGITS, "[sorted([1,0,1]), sorted([0,1,0])]", "101 010", (1, 2)),
    (DIGITS, "sorted![[1,0],[0,1]]", "10 01", (1, 1)),
    (DIGITS, "2*[[1,0]]", "10", (1, 1)),
    (DIGITS, "[[1,0,1]].map(r => r.toSorted())", "101", (1, 10)),
    (DIGITS, "const grid = [[1,0,1]]\n  .map(r => r.toSorted());", "101", (2, 3)),
    (DIGITS, "[[1,0],[0,1]].sort", "10 01", (1, 14)),
    (DIGITS, "[[1,0]].slice()", "10", (1, 8)),
    (DIGITS, "grid = [[1,1,1]]\nfor r in grid: r[1] = 0", "111", (2, 1)),
    (DIGITS, "grid = [[1,1,1]]; for r in grid: r[-2] = 0", "111", (1, 19)),
    (DIGITS, "grid = [[1,1,1]]\nfor (auto& r : grid) r[1] = 0;", "111", (2, 1)),
    (DIGITS, "grid = [[1,1,1]]\nfor r in grid: r[i] = 0", "111 | 0", (2, 1)),
    (LETTERS, "board = [['O']]\nfor r in board: r[0] = 'X'", "O | X", (2, 1)),
    (DIGITS, "grid = [[1,1,1]]\nexpected = 2\nfor r in grid: r[1] = 0", "111", (3, 1)),
    (DIGITS, "grid = [[1,1,1]]\n# Output: 1\ngrid[0][1] = 0", "111", (3, 1)),
    (DIGITS, "grid = [[1,1,1]]\nexpected = 1\ngrid[r][c] = 0", "111", (3, 1)),
    (DIGITS, "grid = [[1,1,1]]\nexpected = 1\ngrid[0] = ['101']", "111 | 101", (3, 1)),
    (WORDS, "begin = 'a'\nend = 'b'\nwords = ['b']\n# Output: 2\nwords[0] = 'c'", "a b b", (5, 1)),
    (DIGITS, "grid = [[1,1,1]]\n# Note: two\nfor r in grid: r[1] = 0", "111", (3, 16)),
    (DIGITS, "grid = [[1,1,1]]\n# Test\nfor (r of grid) r[1] = 0;", "111 | 0", (3, 1)),
    (DIGITS, "grid = [[1],[0]]\ngrid.length = 1", "1 0 | 1", (2, 1)),
    (DIGITS, "# Input\ngrid = [[1,0]]\n# Test\nrotate(grid)", "10", (4, 1)),
    (DIGITS, "import numpy\ngrid = [[1,0]]", "10", (1, 1)),
    (DIGITS, "grid = [[1,0]]\nRotate grid", "10", (2, 1)),
    (DIGITS, "grid = [[1,0]]\nrotate(grid)", "10", (2, 1)),
    (DIGITS, "grid = [[1],[0]]\ndel grid[0]", "1 0", (2, 1)),
    (DIGITS, "grid = [[1,0]]\nprint 'done'", "10", (2, 1)),
    (DIGITS, "grid = [[1,0]]\nMain()", "10", (2, 1)),
    (LETTERS, "board = [['O']]\nassert_eq!(board, [['X']]);", "O", (2, 1)),
    (WORDS, "\"a\".to_string(), \"b\".to_string(), vec![\"b\"]", "a b b", (1, 4)),
    (WORDS, "ladderLength('a', 'b', ['b'].sorted())", "a b b", (1, 1)),
    // The code after `==` is met first, and the call before it last.
    (DIGITS, "Input: f([[1]])\nInput: [[0]] == g(1)", "1 | 0", (1, 8)),
];

/// Each calls the function with the two ends swapped.
const LAST_LINES: &[&str] = &[
    "ladderLength(end, begin, words)",
    "Solution().ladderLength(end, begin, words)",
    "print(ladderLength('b', 'a', words))",
    "console.log(findLadders(end, begin, words));",
    "Solution::ladder_length(end, begin, words);",
    "puts ladder_length end, begin, words",
    "assert ladderLength(end, begin, words) == 0",
    "assert_eq!(Solution::ladder_length(end, begin, words), 0);",
    "result = ladderLength(end, begin, words)",
    "return ladderLength(end, begin, words)",
    "expected = 0\nassert expected == ladderLength(end, begin, words)",
    "# Output: 0\nladderLength(end, begin, words)",
];

fn assert_only_the_note_on_code(problem: Problem, text: &str) {
    let notes = read(problem, text).expect(text).notes;
    assert!(matches!(&notes[..], [note] if note.ends_with(NO_CODE_WAS_RUN)), "{text}\n{notes:?}");
}

#[test]
fn plain_data_labels_and_bare_declarations_get_no_note() {
    let grids = GRIDS.iter().map(|&text| (DIGITS, text));
    let puzzles = PUZZLES.iter().map(|&text| (WORDS, text));
    for (problem, text) in grids.chain(puzzles) {
        let notes = read(problem, text).expect(text).notes;
        assert!(notes.is_empty(), "{text}\n{notes:?}");
    }
}

#[test]
fn a_type_with_brackets_is_no_code_after_an_answer() {
    for declaration in ["char[,] grid = new char[,] {{1,0}};", "int[1][2] grid =\n{{1,0}};"] {
        let reading = read(DIGITS, format!("grid = [[1]]\nexpected = 1\n{declaration}")).unwrap();
        assert_eq!((reading.cases.as_str(), reading.notes), ("1 | 10", vec![]), "{declaration}");
    }
}

#[test]
fn even_harmless_code_gets_the_note() {
    for text in GRIDS_IN_CODE {
        assert_only_the_note_on_code(DIGITS, text);
    }
    for text in PUZZLES_IN_CODE {
        assert_only_the_note_on_code(WORDS, text);
    }
}

#[test]
fn skipped_code_gets_one_note_at_the_first_of_it() {
    for &(problem, text, cases, (line, column)) in SKIPPED_CODE {
        let reading = read(problem, text).expect(text);
        assert_eq!(reading.cases, cases, "{text}");
        let note = format!("line {line}, column {column}: {NO_CODE_WAS_RUN}");
        assert_eq!(reading.notes, [note], "{text}");
    }
}

#[test]
fn a_last_line_that_calls_the_function_gets_the_note() {
    for last_line in LAST_LINES {
        let text = format!("begin = 'a'\nend = 'b'\nwords = ['b']\n{last_line}");
        assert_only_the_note_on_code(WORDS, &text);
    }
}

#[test]
fn what_is_in_doubt_is_read_with_a_note() {
    for &(problem, text, cases, part) in DOUBTS {
        let reading = read(problem, text).expect(text);
        assert_eq!(reading.cases, cases, "{text}");
        assert!(reading.notes.iter().any(|note| note.contains(part)), "{text}\n{reading:?}");
    }
}
