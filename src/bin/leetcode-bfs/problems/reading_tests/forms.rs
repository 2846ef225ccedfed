//! The forms of input that are read, and the cases that they hold.

use pretty_assertions::assert_eq;

use super::{read, Problem, DIGITS, LETTERS, WORDS};

/// Each is the grid 110/001.
pub const GRIDS: &[&str] = &[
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
    "110/001",
    "110/\n001",
    "// my test\n110\n001",
    "110 # top row\n001 // bottom row",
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
    "let grid = [b\"110\", b\"001\"];\nlet expected = 2;",
    "char[][] grid = new char[][] {{'1','1','0'}, {'0','0','1'}};",
    "var g = new char[,] { {'1','1','0'}, {'0','0','1'} };",
    "new[] { new [] {'1','1','0'}, new char[] {'0','0','1'} }",
    "vector<vector<char>> grid {{'1','1','0'},{'0','0','1'}};",
    "char grid[M][N] = {\"110\", \"001\"};",
    "grid: List[List[int]] = [[1,1,0],[0,0,1]]",
    "let grid = &[\"110\", \"001\"];",
    "let grid = vec![\"110\", \"001\"];\nlet expected = vec![2];",
    "m = 2\nn = 3\ngrid = [[1,1,0],[0,0,1]]\nIt has two islands (or so).",
    "Input: grid = [[1,1,0],[0,0,1]].\nOutput: 2\nConstraints:\nn == grid[i].length\ngrid[i][j] is 0 or 1",
    "char grid[2][3] = {\"110\", \"001\"};",
    "let grid: [[Character]] = [[\"1\",\"1\",\"0\"],[\"0\",\"0\",\"1\"]]",
    "char[][] grid = new char[2][] { new[] {'1','1','0'}, new[] {'0','0','1'} };",
    "Last Executed Input\nUse Testcase\ngrid =\n[[1,1,0],[0,0,1]]",
    "// @lcpr case=start\n// [[1,1,0],[0,0,1]]\\n\n// @lcpr case=end",
    "✘ Testcase: '[[1,1,0],[0,0,1]]'\n✘ Answer: 0",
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

/// The same grid, with a call or a statement around it.
pub const GRIDS_IN_CODE: &[&str] = &[
    "assert_eq!(1, num_islands(vec![vec!['1','1','0'], vec!['0','0','1']]));",
    "grid = [[1,1,0],[0,0,1]]\nSolution().numIslands(grid)",
    "vec![\"110\".chars().collect(), \"001\".chars().collect::<Vec<_>>()]",
    "new char[][]{ \"110\".toCharArray(), \"001\".toCharArray() }",
    "grid := [][]byte{[]byte(\"110\"), []byte(\"001\")}",
    "val grid = arrayOf(charArrayOf('1','1','0'), charArrayOf('0','0','1'))",
    "np.array([[1,1,0],[0,0,1]])",
    "assert Solution().numIslands([[1,1,0],[0,0,1]]) == 2",
    "assert_eq!(Solution::num_islands(vec![vec!['1','1','0'], vec!['0','0','1']]), 2);",
    "m = 2\ngrid = [[1,1,0],[0,0,1]]\nprint(\"islands:\", f(grid))",
    "print(Solution().numIslands([list(u'110'), list(u'001')]))",
    "# my test\ngrid = [\n  [1,1,0],  # top\n  [0,0,1],  // bottom\n]\nprint(s.numIslands(grid))",
];

/// Each is from `hit` to `dot` with `hot dot`.
pub const PUZZLES: &[&str] = &[
    "\"hit\"\n\"dot\"\n[\"hot\",\"dot\"]\n",
    "hit dot hot dot",
    "# my ladder\nhit dot # the ends\nhot dot",
    "case = {\"beginWord\":\"hit\",\"endWord\":\"dot\",\"wordList\":[\"hot\",\"dot\"]}",
    "Time Limit Exceeded\n30 / 51 testcases passed\nLast Executed Input\nUse Testcase\nbeginWord =\n\"hit\"\nendWord =\n\"dot\"\nwordList =\n[\"hot\",\"dot\"]",
    "HIT\n\nDot\n\nhot, dot",
    "hit,,\ndot,,\nhot,dot,",
    "hit dot [hot dot]",
    "begin: str = 'hit'\nend: str = 'dot'\nwords: list[str] = ['hot', 'dot']",
    "endStr = 'dot'\nbeginStr = 'hit'\nwords = ['hot', 'dot']\nint wordListSize = 2;",
    "- hit\n- dot\n- hot\n- dot",
    "'hit', 'dot', {'hot', 'dot'}",
    "[\"hit\",\"dot\",[\"hot\",\"dot\"]]",
    "wordList = hot dot beginWord = hit endWord = dot",
    "beginWord = hit endWord = dot wordList = hot dot",
    "wordList = [\"hot\",\"dot\"], endWord = \"dot\", beginWord = \"hit\".",
    "For example,\nGiven:\nstart = “hit”\nend = ”dot”\ndict = [‘hot’，‘dot’]\nAs \"hit\" -> \"hot\" -> \"dot\" is shortest,\nreturn 3.",
    "begin\\_word: **hit**\nend\\_word: *dot*\nword\\_list:\n  - hot\n  - dot",
    "{\"endWord\": \"dot\", \"beginWord\": \"hit\", \"wordList\": [\"hot\", \"dot\"]}",
    "Input\nhit\ndot\nhot\ndot\nStdout\nhog\nOutput\n3",
    "Input\nbeginWord =\n\"hit\"\nendWord =\n\"dot\"\nwordList =\n[\"hot\",\"dot\"]\nStdout\nhit hot\nOutput\n2",
    " * Testcase Example:  '\"hit\"\\n\"dot\"\\n[\"hot\",\"dot\"]'\n *\n * A ladder [of words] is (roughly) \"this\".",
    "// \"hit\"\n// \"dot\"\n// [\"hot\"\n// ,\"dot\"]",
];

/// The same puzzle, with a call or a statement around it.
pub const PUZZLES_IN_CODE: &[&str] = &[
    "LadderLength(\"hit\", \"dot\", new List<string> {\"hot\", \"dot\"})",
    "String start = \"hit\", end = \"dot\";\nList<String> c = new ArrayList<>(Arrays.asList(\"hot\", \"dot\"));",
    "let begin_word = \"hit\".to_string();\nlet end_word = String::from(\"dot\");\n\
     let word_list: Vec<String> = [\"hot\", \"dot\"]\n    .iter()\n    .map(|s| s.to_string())\n    .collect();",
    "Solution::ladder_length(\"hit\".into(), String::from(\"dot\"), vec![String::from(\"hot\"), \"dot\".to_owned()])",
    "sol.ladderLength(\"hit\", \"dot\", new String[]{\"hot\", \"dot\"});",
    "ladderLength(beginWord=\"hit\", endWord=\"dot\", wordList=\"hot dot\".split())",
    "ladderLength(\"hit\", \"dot\", []string{\"hot\", \"dot\"})",
];

/// Problem, text, cases.
#[rustfmt::skip]
pub const OTHERS: &[(Problem, &str, &str)] = &[
    (LETTERS, "xXx \nXoX", "XXX XOX"),
    (LETTERS, "[[\"O\",\"X\",\"O\"]]", "OXO"),
    (LETTERS, "O\nX\nO", "O X O"),
    (LETTERS, "[]", ""),
    (DIGITS, "1 1\n1 0", "11 10"),
    (DIGITS, "1 1\n0", "0"),
    (DIGITS, "101/010/\n111/000", "101 010 111 000"),
    (DIGITS, "101/010\n/111/000", "101 010 111 000"),
    (DIGITS, "1 0; 0 1;\n1 1; 0 0", "10 01 11 00"),
    (LETTERS, "1 2\nXO", "XO"),
    (LETTERS, "Input:\nXO\nOX\nOutput:\nXO\nOX", "XO OX"),
    (LETTERS, "[[X]]\nOutput:\n[[O]]\n[[O]]\nOutput: [[X]]", "X | O"),
    (LETTERS, "board = [[X]]\nlet expected_board: Grid = [[O]]", "X"),
    (LETTERS, "b1 = [[X]]\nb2 = [[O]]\nres = [[X]]", "X | O"),
    (LETTERS, "输入：[[X]]\n返回值：[[X]]\n示例二：\n[[O]]", "X | O"),
    (WORDS, "'a'\n'b'\n['b']\nOutput: 2\n'c'\n'd'\n['d']", "a b b | c d d"),
    (LETTERS, "[[\"X\"]]\n\n[[\"O\",\"O\"]]", "X | OO"),
    (LETTERS, "Example 1: Input: board = [[X]] Output: [[O]] Explanation: an 'O' (say). Example 2: Input: [[O]]", "X | O"),
    (LETTERS, "board = [[X]]\nOutput: [[O]]\nboard = [[O]]\nOutput: [[X]]", "X | O"),
    (LETTERS, "[[X]]\nInput: [[O]]", "X | O"),
    (LETTERS, "'X','O'\n'O','X'\nInput: [[O]]", "XO OX | O"),
    (DIGITS, "Input: [[1]]\nOutput: 1\nExplanation: one island, so output: 1", "1"),
    (LETTERS, "[[X]] # expected:\n[[O]]", "X"),
    (LETTERS, "board = [[X]]\nwant = [[O]] // expected", "X"),
    (DIGITS, "[[1]] // expected 1\n[[0]] // expected: 0", "1 | 0"),
    (DIGITS, "Input: [[1]]\nOutput: 1\nStdout:\nOutput: 7\nOutput: 8", "1"),
    (LETTERS, "char[][] board = {{'X'}};\nchar[][] expected = {{'O'}};", "X"),
    (WORDS, "\"a\"\n\"b\"\n[\"b\"]\n\"c\"\n\"d\"\n[]", "a b b | c d"),
    (WORDS, "start\nstare\ninput\nstare", "start stare input stare"),
    (WORDS, "input\nstart\nboard\ninput", "input start board input"),
    (WORDS, "output outcut\noutput", "output outcut output"),
    (WORDS, "hit\nhot\nexample\noutput\nnote\nhot\nexpected", "hit hot example output note hot expected"),
    (WORDS, "test case\ncase\nnote", "test case case note"),
    (WORDS, "Input:\nstart\ninput\ninput\nOutput: 0", "start input input"),
    (WORDS, "rose\nnote\n[\nnote,\ncase\n]\nnote\nnose\n[nose]", "rose note note case | note nose nose"),
    (WORDS, "old new [few, new]", "old new few new"),
];

#[test]
fn forms_are_read_as_the_clean_form_is() {
    let grids = GRIDS.iter().chain(GRIDS_IN_CODE).map(|&text| (DIGITS, text, "110 001"));
    let puzzles =
        PUZZLES.iter().chain(PUZZLES_IN_CODE).map(|&text| (WORDS, text, "hit dot hot dot"));
    for (problem, text, cases) in grids.chain(puzzles).chain(OTHERS.iter().copied()) {
        let read_cases = read(problem, text).map(|reading| reading.cases);
        assert_eq!(read_cases.as_deref(), Ok(cases), "{text}");
    }
}
