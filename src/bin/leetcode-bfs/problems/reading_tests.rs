//! The forms of input as tables, and two properties: any form reads back, and no bytes panic.

use std::sync::OnceLock;

use pretty_assertions::assert_eq;

use super::Problem;
use crate::case::Puzzle;
use crate::generate::{shapes, words, Rng};

/// The cases in `bytes`, apart by ` | `, each as its rows or its words apart by spaces.
fn read(problem: u32, bytes: &[u8]) -> Result<String, String> {
    read_with_notes(problem, bytes).map(|(cases, _)| cases)
}

fn read_with_notes(problem: u32, bytes: &[u8]) -> Result<(String, String), String> {
    static PROBLEMS: OnceLock<Vec<Problem>> = OnceLock::new();
    let problem = PROBLEMS.get_or_init(super::all).iter().find(|it| it.number == problem);
    let (cases, notes) = problem.unwrap().family.parse(bytes.to_vec())?;
    let cases: Vec<_> = cases.iter().map(|case| case.strings().join(" ")).collect();
    Ok((cases.join(" | "), notes.join("\n")))
}

/// Each is the grid 110/001.
const GRIDS: &[&str] = &[
    r#"[["1","1","0"],["0","0","1"]]"#,
    "[[1, 1, 0], [0, 0, 1],]",
    "((1,1,0),(0,0,1))",
    "<<1,1,0>, <'0','0','1'>>",
    "['110', '001']",
    "[[110],[001]]",
    "[\"1 1 0\", \"0 0 1\"]",
    "110\n001",
    "110 001",
    "2 3\n110\n001",
    "2 3\n1 1 0\n0 0 1",
    "2,3\n[[1,1,0],[0,0,1]]",
    "[[\"1\",\"1\",\"0\"],[\"0\",\"0\",\"1]]",
    "assert_eq!(1, num_islands(vec![vec!['1','1','0'], vec!['0','0','1']]));",
    "grid = [[1,1,0],[0,0,1]]\nSolution().numIslands(grid)",
    "110/001",
    "1 1 0\r0 0 1\r",
    "\u{feff}\r\n1;1;0;\r\n0;0;1;\r\n;;;\r\n",
    "\"1\",\"1\",\"0\"\n\"0\",\"0\",\"1\"",
    "1\t1\t0\n0\t0\t1\t\t\n",
    "[1 1 0; 0 0 1]",
    "[[1 1 0]\n [0 0 1]]",
    "[1, 1, 0]\n[0, 0, 1]",
    "| 1 | 1 | 0 |\n|---|:-:|---|\n| 0 | 0 | 1 |",
    "```text\n110\n001\n```",
    "```110\n001```",
    "> 110\n> 001",
    "# 110\n# 001",
    "/*\n * [[1,1,0],\n *  [0,0,1]]\n */",
    "［［１，１，０］，［０，０，１］］",
    r#"**Input:** grid = \[\["1","1","0"\],\["0","0","1"\]\] **Output:** 2"#,
    "*Input*: `grid = [[1,1,0],[0,0,1]]`\n_Output_: `2`",
    r#""[[\"1\",\"1\",\"0\"],[\"0\",\"0\",\"1\"]]""#,
    r#""[[""1"",""1"",""0""],[""0"",""0"",""1""]]""#,
    "grid = \"\"\"\n110\n001\n\"\"\"",
    "let mut grid: Vec<Vec<char>> = vec![vec!['1','1','0'], vec!['0','0','1']];",
    "vec![\"110\".chars().collect(), \"001\".chars().collect::<Vec<_>>()]",
    "let grid = [b\"110\", b\"001\"];\nlet expected = 2;",
    "char[][] grid = new char[][] {{'1','1','0'}, {'0','0','1'}};",
    "new char[][]{ \"110\".toCharArray(), \"001\".toCharArray() }",
    "var g = new char[,] { {'1','1','0'}, {'0','0','1'} };",
    "new[] { new [] {'1','1','0'}, new char[] {'0','0','1'} }",
    "vector<vector<char>> grid {{'1','1','0'},{'0','0','1'}};",
    "char grid[2][3] = {\"110\", \"001\"};",
    "grid := [][]byte{[]byte(\"110\"), []byte(\"001\")}",
    "val grid = arrayOf(charArrayOf('1','1','0'), charArrayOf('0','0','1'))",
    "let grid: [[Character]] = [[\"1\",\"1\",\"0\"],[\"0\",\"0\",\"1\"]]",
    "np.array([[1,1,0],[0,0,1]])",
    "char[][] grid = new char[2][] { new[] {'1','1','0'}, new[] {'0','0','1'} };",
    "assert Solution().numIslands([[1,1,0],[0,0,1]]) == 2",
    "assert_eq!(Solution::num_islands(vec![vec!['1','1','0'], vec!['0','0','1']]), 2);",
    "m = 2\ngrid = [[1,1,0],[0,0,1]]\nprint(\"islands:\", f(grid))",
    "Last Executed Input\nUse Testcase\ngrid =\n[[1,1,0],[0,0,1]]",
    "// @lcpr case=start\n// [[1,1,0],[0,0,1]]\\n\n// @lcpr case=end",
    "✘ Testcase: '[[1,1,0],[0,0,1]]'\n✘ Answer: 0",
    "print(Solution().numIslands([list(u'110'), list(u'001')]))",
    "# my test\ngrid = [\n  [1,1,0],  # top\n  [0,0,1],  // bottom\n]\nprint(s.numIslands(grid))",
    "{\"grid\": [[1,1,0],[0,0,1]]}",
    "Example 1:\n110\n001\nAnswer: 2",
    "Input:\n110\n001\n\nOutput: 2",
    "Wrong Answer\n7 / 49 testcases passed\nInput\ngrid =\n[[1,1,0],[0,0,1]]\nUse Testcase\nStdout\ninput: [[1]]\nOutput\n1\nExpected\n2",
    "Testcase\nTest Result\nAccepted\nCase 1\nCase 2\nInput grid = [[1,1,0],[0,0,1]] Output 2 Expected 2",
    "Runtime Error\nthread 'main' panicked (src/main.rs:3)\nLast Executed Input\ngrid =\n[[1,1,0],[0,0,1]]",
    "解答失败:\n\t测试用例:[[1,1,0],[0,0,1]]\n\t测试结果:1\n\t期望结果:2\n\tstdout:\n[[0]]",
    "执行出错\n最后执行的输入\ngrid =\n[[1,1,0],[0,0,1]]\n标准输出\n[[1]]",
    "示例 1：\n输入：grid = [[1,1,0],[0,0,1]]\n输出：2\n解释：[[1]]",
];

/// Each is from `hit` to `dot` with `hot dot`.
const PUZZLES: &[&str] = &[
    "\"hit\"\n\"dot\"\n[\"hot\",\"dot\"]\n",
    "hit dot hot dot",
    "HIT\n\nDot\n\nhot, dot",
    "hit,,\ndot,,\nhot,dot,",
    "hit dot [hot dot]",
    "endStr = 'dot'\nbeginStr = 'hit'\nwords = ['hot', 'dot']\nint wordListSize = 2;",
    "LadderLength(\"hit\", \"dot\", new List<string> {\"hot\", \"dot\"})",
    "- hit\n- dot\n- hot\n- dot",
    "'hit', 'dot', {'hot', 'dot'}",
    "[\"hit\",\"dot\",[\"hot\",\"dot\"]]",
    "beginWord = hit endWord = dot wordList = hot dot",
    "wordList = [\"hot\",\"dot\"], endWord = \"dot\", beginWord = \"hit\".",
    "For example,\nGiven:\nstart = “hit”\nend = ”dot”\ndict = [‘hot’，‘dot’]\nAs \"hit\" -> \"hot\" -> \"dot\" is shortest,\nreturn 3.",
    "begin\\_word: **hit**\nend\\_word: *dot*\nword\\_list:\n  - hot\n  - dot",
    "{\"endWord\": \"dot\", \"beginWord\": \"hit\", \"wordList\": [\"hot\", \"dot\"]}",
    "Input\nhit\ndot\nhot\ndot\nStdout\nhog\nOutput\n3",
    "Input\nbeginWord =\n\"hit\"\nendWord =\n\"dot\"\nwordList =\n[\"hot\",\"dot\"]\nStdout\nhit hot\nOutput\n2",
    " * Testcase Example:  '\"hit\"\\n\"dot\"\\n[\"hot\",\"dot\"]'\n *\n * A ladder [of words] is (roughly) \"this\".",
    "// \"hit\"\n// \"dot\"\n// [\"hot\"\n// ,\"dot\"]",
    "String start = \"hit\", end = \"dot\";\nList<String> c = new ArrayList<>(Arrays.asList(\"hot\", \"dot\"));",
    "let begin_word = \"hit\".to_string();\nlet end_word = String::from(\"dot\");\n\
     let word_list: Vec<String> = [\"hot\", \"dot\"]\n    .iter()\n    .map(|s| s.to_string())\n    .collect();",
    "Solution::ladder_length(\"hit\".into(), String::from(\"dot\"), vec![String::from(\"hot\"), \"dot\".to_owned()])",
    "sol.ladderLength(\"hit\", \"dot\", new String[]{\"hot\", \"dot\"});",
    "ladderLength(beginWord=\"hit\", endWord=\"dot\", wordList=\"hot dot\".split())",
    "ladderLength(\"hit\", \"dot\", []string{\"hot\", \"dot\"})",
];

/// Problem, text, cases.
const OTHERS: &[(u32, &str, &str)] = &[
    (130, "xXx \nXoX", "XXX XOX"),
    (130, "[[\"O\",\"X\",\"O\"]]", "OXO"),
    (130, "O\nX\nO", "O X O"),
    (130, "[]", ""),
    (200, "1 1\n1 0", "11 10"),
    (200, "1 1\n0", "0"),
    (130, "1 2\nXO", "XO"),
    (130, "Input:\nXO\nOX\nOutput:\nXO\nOX", "XO OX"),
    (130, "[[X]]\nOutput:\n[[O]]\n[[O]]\nOutput: [[X]]", "X | O"),
    (130, "board = [[X]]\nlet expected_board: Grid = [[O]]", "X"),
    (130, "b1 = [[X]]\nb2 = [[O]]\nres = [[X]]", "X | O"),
    (130, "输入：[[X]]\n返回值：[[X]]\n示例二：\n[[O]]", "X | O"),
    (127, "'a'\n'b'\n['b']\nOutput: 2\n'c'\n'd'\n['d']", "a b b | c d d"),
    (130, "[[\"X\"]]\n\n[[\"O\",\"O\"]]", "X | OO"),
    (130, "Example 1: Input: board = [[X]] Output: [[O]] Explanation: an 'O' (say). Example 2: Input: [[O]]", "X | O"),
    (130, "board = [[X]]\nOutput: [[O]]\nboard = [[O]]\nOutput: [[X]]", "X | O"),
    (130, "[[X]]\nInput: [[O]]", "X | O"),
    (200, "Input: [[1]]\nOutput: 1\nExplanation: one island, so output: 1", "1"),
    (130, "[[X]] # expected:\n[[O]]", "X"),
    (130, "board = [[X]]\nwant = [[O]] // expected", "X"),
    (200, "[[1]] // expected 1\n[[0]] // expected: 0", "1 | 0"),
    (200, "Input: [[1]]\nOutput: 1\nStdout:\nOutput: 7\nOutput: 8", "1"),
    (130, "char[][] board = {{'X'}};\nchar[][] expected = {{'O'}};", "X"),
    (127, "\"a\"\n\"b\"\n[\"b\"]\n\"c\"\n\"d\"\n[]", "a b b | c d"),
    (127, "start\nstare\ninput\nstare", "start stare input stare"),
    (127, "input\nstart\nboard\ninput", "input start board input"),
    (127, "output outcut\noutput", "output outcut output"),
    (127, "hit\nhot\nexample\noutput\nnote\nhot\nexpected", "hit hot example output note hot expected"),
    (127, "test case\ncase\nnote", "test case case note"),
    (127, "Input:\nstart\ninput\ninput\nOutput: 0", "start input input"),
    (127, "rose\nnote\n[\nnote,\ncase\n]\nnote\nnose\n[nose]", "rose note note case | note nose nose"),
    (127, "old new [few, new]", "old new few new"),
];

/// Problem, text, cases, part of the note.
#[rustfmt::skip]
const DOUBTS: &[(u32, &str, &str, &str)] = &[
    (127, "dst = 'b', src = 'a', ws = ['b']", "b a b", "the begin word is `b`, and the end word `a`"),
    (127, "String a = \"x\", b = \"y\";\nList<String> c = List.of(\"y\", \"z\");", "x y y z", "by position"),
    (127, "LadderLength('a', 'b', ['b'].sorted())", "a b b", "`.sorted` is skipped"),
    (127, "start = 'a'\nend = 'b'\nwords = ['b']\nprint(f('b', 'a', words))", "a b b", "line 4, column 1"),
    (200, "[[1;0],[0;1]]", "10 01", "not as a repeat count"),
    (200, "[[1,0]].slice()", "10", "`.slice` is skipped"),
    (200, "[[1,0]].map(|row| row.invert())", "10", "`row.invert` is skipped"),
    (200, "grid = [[1,0]]\nrotate(grid)", "10", "this line is skipped"),
    (200, "assert f([[1]]) == 1; assert f([[0]]) == 0", "1", "the rest of this line is skipped"),
    (200, "Input: [[1]]\nOutput: 1\n[[0]]", "1", "line 3, column 1: this is skipped"),
    (200, "Input: [[1]]\nOutput: 1\n10\n01", "1", "put `Input:` before it"),
    (200, "10\n01\nInput: [[1]]", "1", "line 1, column 1: this is skipped"),
    (200, "grid = [[1]]\nexpected = 1\nassert f([[0]]) == 0", "1", "line 3, column 1"),
    (130, "board = [['O']]\nassert_eq!(board, [['X']]);", "O", "this line is skipped"),
];

/// Problem, text, part of the message.
const REFUSALS: &[(u32, &str, &str)] = &[
    (130, " \n", "the input is empty. For example"),
    (130, "XXX\nXO\nXXX", "line 2, column 1: row 2 has 2 cells where row 1 has 3"),
    (130, "XXX\nX0X", "row 2, column 2 is the digit zero, not the letter O"),
    (130, "110\n001", "looks like problem 200"),
    (200, "XXX", "looks like problem 130"),
    (130, "XXX\nX.X\nXXX", "row 2, column 2 is `.`"),
    (130, "XX<br>\nXO", "row 1, column 3 is `<`"),
    (130, "X X\nX #", "row 2, column 2 is `#`"),
    (130, "[[\"X\",\"*\"]]", "column 2 is `*`"),
    (130, "XX\n\nXX", "line 3, column 1: a blank line"),
    (130, "XX\n---\nXX", "a blank line"),
    (130, "[\"X\",\"O\"]", "one row or one column"),
    (130, "[[\"X\",\"X\"],[\"X\",\"O\"", "never closed"),
    (130, "Input: [[X,X],\nOutput: [[X]]", "never closed"),
    (130, "[\"X\"],[\"O\"]]", "never opened"),
    (130, "[[X,O}]", "closed by `}`"),
    (130, "[[[\"X\"]]]", "nested deeper"),
    (130, "[[X],O]", "row 2 is not in brackets"),
    (130, "[[\"X\",\"\"]]", "empty"),
    (130, "[[X,,O]]", "empty"),
    (130, "[[\"X\",\" \"]]", "empty"),
    (130, "XО", "U+041E"),
    (130, "board = [[O]]\nafter = [[X]]", "another case or an answer"),
    (200, "[[1,0],\n# ... 98 more rows\n[0,1]]", "ellipsis"),
    (200, "[[1,0], // and so on…\n]", "ellipsis"),
    (130, "X\t\tO", "empty"),
    (130, ",X\n,O", "empty"),
    (130, "[[X]]\nbecomes\n[[O]]", "`becomes` stands outside"),
    (130, "[[X]]\nAfter: [[O]]", "`After` is no label"),
    (130, "// [[X]]\n[[O]]", "commented out"),
    (130, "# X X\nX O", "commented out"),
    (130, "Input: [[X]]\nStdout:\nInput: [[O]]\nOutput: [[X]]", "could be a print"),
    (130, "Input: board =", "`board` has no value"),
    (130, "Input: [[X]] Output: [[X]] Input:", "no input follows"),
    (130, "Output: [[X]]", "no input before"),
    (
        130,
        "Input: [[X]]\nOutput: [[X]]\nInptu: [[O]]\nOutput: [[O]]",
        "line 4, column 1: this output",
    ),
    (
        130,
        "Inptu: [[X]]\nOutput: [[X]]\nInput: [[O]]\nOutput: [[O]]",
        "line 2, column 1: this output",
    ),
    (200, "10\n01\nOutput: 2\n11\n11\nOutput: 1", "has no input before it"),
    (
        130,
        "[[X]] // input\n[[O]] // expected",
        "line 2, column 10: this line could be input or not",
    ),
    (130, "[[X]]\n[[O]] /* expected output */", "could be input or not"),
    (200, "vec![vec![0; 1]]", "`1` is a repeat count"),
    (200, "vec![vec!['0', '1']; 2]", "`2` is a repeat count"),
    (127, "a b [\"b\"; n]", "`n` is a repeat count"),
    (200, "[[1,0,1],[0,0,0]].slice(1)", "`.slice` may change the data"),
    (200, "np.array([[1,0]]).T", "`.T` may change the data"),
    (200, "reversed([[1],[0]])", "`reversed` may change the data"),
    (200, "[[1],[0]][0]", "an index may change the data"),
    (200, "grid = [[1],[0]]\ngrid.pop()", "`grid.pop` may change the data"),
    (200, "grid = [[1,1]]\ngrid[0][1] = 0", "`grid[0][1]` may change the data"),
    (200, "grid = [[1]]\ngrid += [[0]]", "may change the data"),
    (200, "grid = [[1]]\nassert f(grid) == 1\nassert f([[0]]) == 0", "may hold another case"),
    (200, "([[1,0,1]], 2),", "a second value follows the board"),
    (127, "(\"a\", \"c\", [\"c\"], 2),", "a fourth value follows the word list"),
    (127, "dict = new HashSet<>();\ndict.add(\"c\");", "`dict.add` may change the data"),
    (200, "2 4\n101\n001", "says 2×4, but the rows below are 2×3"),
    (200, "2 3\n101\n0x1", "row 2, column 2"),
    (200, "[[10,1],[0,1]]", "`10` for a cell"),
    (200, "[[1,0],[0,1],…]", "ellipsis"),
    (200, "grid = [[1]]\n...", "ellipsis"),
    (200, "[[1]].concat([\"0\"])", "may change the data"),
    (
        127,
        "\"hit\"\n\"cog\"\n[\"hot\",...,\"cog\"]",
        "line 3, column 8: the list is shortened by an ellipsis",
    ),
    (127, "\"hit\" \"cog\" \"hot\" \"co", "a quote is never closed"),
    (127, "hit cogs hot", "`hit` has 3 letters and `cogs` has 4 letters"),
    (127, "cafe café café", "the word `café` has `é`"),
    (127, "dont wont won't", "the word `won't`"),
    (127, "\"hit\"\n\"cog\"\n", "the word list is missing"),
    (127, "a b [b] c", "the end word is missing"),
    (127, "start = a, start = b, dict = [b]", "the end word is missing"),
    (127, "[\"hot\",\"dot\",\"cog\"]", "where the begin word should be"),
    (127, "a b c d [d]", "4 words come before"),
    (127, "a b [\"b c\"]", "not one word"),
    (127, "a b [\"\"]", "empty"),
    (127, "Input\nchaos\norder\norder", "could be a label or the begin word"),
];

#[test]
fn forms_are_read_as_the_clean_form_is() {
    let grids = GRIDS.iter().map(|&text| (200, text, "110 001"));
    let puzzles = PUZZLES.iter().map(|&text| (127, text, "hit dot hot dot"));
    let results = grids
        .chain(puzzles)
        .chain(OTHERS.iter().copied())
        .map(|(problem, text, cases)| (text, read(problem, text.as_bytes()), cases));
    let misread: Vec<_> =
        results.filter(|(_, result, cases)| result.as_deref() != Ok(cases)).collect();
    assert_eq!(misread, []);
}

#[test]
fn what_is_in_doubt_is_read_with_a_note() {
    let mut silent = Vec::new();
    for &(problem, text, cases, note) in DOUBTS {
        let result = read_with_notes(problem, text.as_bytes());
        if !result.as_ref().is_ok_and(|(read, notes)| read == cases && notes.contains(note)) {
            silent.push((text, result));
        }
    }
    assert_eq!(silent, []);
}

#[test]
fn plain_forms_get_no_note() {
    let statements = super::all().into_iter().map(|it| (it.number, it.statement.text));
    let forms =
        GRIDS.iter().map(|&text| (200, text)).chain(PUZZLES.iter().map(|&text| (127, text)));
    let notes = |(problem, text): (u32, &'static str)| {
        (read_with_notes(problem, text.as_bytes()).unwrap().1, text)
    };
    let noted: Vec<_> =
        forms.chain(statements).map(notes).filter(|(notes, _)| !notes.is_empty()).collect();
    assert_eq!(noted, []);
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let results = REFUSALS
        .iter()
        .map(|&(problem, text, cause)| (text, read(problem, text.as_bytes()), cause));
    let missed: Vec<_> = results
        .filter(|(_, result, cause)| !result.as_ref().is_err_and(|message| message.contains(cause)))
        .collect();
    assert_eq!(missed, []);
    assert!(read(130, b"XX\nX\xff")
        .unwrap_err()
        .starts_with("line 2, column 2: this is not UTF-8"));
}

/// A random way to write lists, to wrap a whole text, and to save it.
struct Style {
    quotes: (&'static str, &'static str),
    brackets: (&'static str, &'static str),
    separator: &'static str,
}

impl Style {
    fn new(rng: &mut Rng) -> Self {
        Self {
            quotes: *rng.pick(&[
                ("", ""),
                ("\"", "\""),
                ("'", "'"),
                ("“", "”"),
                ("\\\"", "\\\""),
                ("\"", "\".to_string()"),
            ]),
            brackets: *rng.pick(&[
                ("[", "]"),
                ("{", "}"),
                ("( ", " )"),
                ("list![", "]"),
                ("\\[", "\\]"),
                ("【", "】"),
                ("[\n", ",\n]"),
            ]),
            separator: rng.pick::<&str>(&[",", ", ", ";", " ", "\t", "，", ",\n  "]),
        }
    }

    fn word(&self, word: &str) -> String {
        format!("{}{word}{}", self.quotes.0, self.quotes.1)
    }

    fn list(&self, items: impl Iterator<Item = String>) -> String {
        let (open, close) = self.brackets;
        format!("{open}{}{close}", items.collect::<Vec<_>>().join(self.separator))
    }

    fn save(cases: &[String], rng: &mut Rng) -> Vec<u8> {
        let labels = [
            ("", "\n"),
            ("Input: ", " Output: [[1]] "),
            ("**Input**:\n\n", "\nExpected\n7\n"),
            ("输入：", "\n输出：[\"a\"]\n"),
        ];
        let (before, after) = rng.pick(&labels);
        let text: String = cases.iter().map(|case| format!("{before}{case}{after}")).collect();
        let (margin, line_end) = (
            rng.pick(&["", "", "// ", " * ", "# ", "> "]),
            rng.pick(&["\n", "\r\n", "\r", "\n\n"]),
        );
        let lines = text.lines().map(|line| format!("{margin}{line}{line_end}"));
        let text = format!("\u{feff}{}", lines.collect::<String>());
        match rng.below(4) {
            0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked => text.as_bytes()[3 * (marked % 2)..].to_vec(),
        }
    }
}

/// A problem, some cases written in a random style, and the same as `read` gives them.
fn random_input(rng: &mut Rng) -> (u32, Vec<u8>, String) {
    let (problem, style, named) =
        (*rng.pick(&[130, 200, 127, 127]), Style::new(rng), rng.chance(50));
    let (mut written, mut clean) = (Vec::new(), Vec::new());
    for _ in 0..rng.between(1, 3) {
        let mut arguments = if problem == 127 {
            let Puzzle { begin, end, words } =
                words::random(rng.between(1, 6), rng.between(2, 6), rng);
            clean.push(format!("{begin} {end} {}", words.join(" ")));
            let list = style.list(words.iter().map(|word| style.word(word)));
            let (begin, end) = (style.word(&begin), style.word(&end.to_uppercase()));
            vec![("beginWord", begin), ("end_word", end), ("dict", list)]
        } else {
            let (open, closed) = if problem == 130 { ('O', 'X') } else { ('1', '0') };
            let shape = shapes::random(rng.between(1, 4), rng.between(1, 4), rng);
            let rows = shapes::spell(&shape, open, closed);
            clean.push(rows.join(" "));
            let cell = |cell: char| style.word(&cell.to_string());
            vec![("grid", style.list(rows.iter().map(|row| style.list(row.chars().map(cell)))))]
        };
        if named {
            rng.shuffle(&mut arguments);
        }
        let write = |(name, value)| if named { format!("{name} = {value}") } else { value };
        let arguments = arguments.into_iter().map(write);
        written.push(arguments.collect::<Vec<_>>().join(rng.pick::<&str>(&["\n", ", "])));
    }
    (problem, Style::save(&written, rng), clean.join(" | "))
}

#[test]
fn any_case_in_any_form_reads_back() {
    let rng = &mut Rng::new(9);
    for (problem, bytes, clean) in (0..10_000).map(|_| random_input(rng)) {
        assert_eq!(read(problem, &bytes), Ok(clean), "{}", crate::input::decode::text(&bytes));
    }
}

#[test]
fn damaged_or_random_bytes_are_read_or_refused_with_a_place() {
    let rng = &mut Rng::new(10);
    let others = OTHERS.iter().chain(REFUSALS).map(|row| row.1);
    let texts: Vec<_> =
        GRIDS.iter().chain(PUZZLES).copied().chain(others).map(str::as_bytes).collect();
    for round in 0..60_000 {
        let mut bytes = rng.pick(&texts).to_vec();
        for _ in 0..rng.between(1, 4) {
            let (at, donor) = (rng.below(bytes.len() + 1), rng.pick(&texts));
            let scrap = match round % 8 {
                0 => (0..rng.below(40)).map(|_| rng.below(256) as u8).collect::<Vec<_>>(),
                _ => {
                    donor.iter().copied().skip(rng.below(donor.len())).take(rng.below(12)).collect()
                }
            };
            bytes.splice(at..bytes.len().min(at + *rng.pick(&[0, 1, 3, 999])), scrap);
        }
        if let Err(message) = read(*rng.pick(&[130, 200, 127]), &bytes) {
            assert!(
                message.starts_with("line ") || message.starts_with("the input is empty"),
                "{message}"
            );
        }
    }
}
