//! Grids of digits, trees, pairs and codes, alone and beside another argument.

use pretty_assertions::assert_eq;

use super::forms::GRIDS;
use super::{read, Problem, BUDGET, COURSES, LOCK, ORANGES, TREE, WORDS};

/// Each entry has a problem, its cases, and texts that give them with no note.
#[rustfmt::skip]
pub const PLAIN: &[(Problem, &str, &[&str])] = &[
    (ORANGES, "[[2,1,1],[1,1,0]]", &["211/110", "211\n110", "2 1 1\n1 1 0", "2 3\n211\n110", "mat = [[2,1,1],[1,1,0]]"]),
    (ORANGES, "[[2,2],[1,0]]", &["2 2\n1 0", "22\n10", "2 2\n[[2,2],[1,0]]"]),
    (ORANGES, "[[2],[1],[1]]", &["[2]\n[1]\n[1]", "3\n2\n1\n1", "n = 3, m = 1\ngrid = 2/1/1"]),
    (ORANGES, "[[0,2]] | [[1]]", &["[[0,2]]\n[[1]]"]),
    (BUDGET, "[[0,1],[0,0]] 1", &[
        "[[0,1],[0,0]]\n1",
        "[[0,1],[0,0]], 1",
        "([[0,1],[0,0]], 1)",
        "([\"01\", \"00\"], 1)",
        "[0,1]\n[0,0]\n1",
        "grid = 01/00, k = 1",
        "m = 2, n = 2, k = 1, grid = [[0,1],[0,0]]",
        "grid = 01 00 k = 1",
        "k = 1\ngrid =\n01\n00",
        "grid = [[0,1],[0,0]]\nk = 1\nThe route has two steps.",
        "m = 2\nint[][] grid = {{0,1},{0,0}};\nint k = 1;",
        "let grid = vec![vec![0, 1], vec![0, 0]];\nlet k: i32 = 1;\nlet expected = 2;",
        "{\"k\": 1, \"grid\": [[0,1],[0,0]]}",
        "Wrong Answer\n3 / 55 testcases passed\nInput\ngrid =\n[[0,1],[0,0]]\nk =\n1\nUse Testcase\nOutput\n-1\nExpected\n2",
        "Example 1:\nInput: grid = [[0,1],[0,0]], k = 1\nOutput: 2\nExplanation:\nIt goes (0,0) -> (1,0) -> (1,1).\nConstraints:\n1 <= k <= m * n\ngrid[0][0] == grid[m - 1][n - 1] == 0",
    ]),
    (BUDGET, "[[0]] 1 | [[0,0]] 10", &["[[0]]\n1\n[[0,0]]\n10\n", "[[0]]\n1\nOutput: 0\n[[0,0]]\n10\nOutput: 1"]),
    (TREE, "[3,-9,20,null,null,15]", &[
        "[3,-9,20,null,null,15]",
        "[3, −9, 20, None, None, 15, None]",
        "{3,-9,20,NULL,nil,15}",
        "{3,-9,20,#,#,15}",
        "root = 3 -9 20 # # 15 # my tree",
        "root = 3, -9, 20, null, null, 15",
        "Integer[] values = {3,-9,20,null,null,15};",
        "Given the root of a tree, return its levels.\nInput: root = [3,-9,20,null,null,15]\nOutput: [[3],[-9,20],[15]]\nConstraints:\nThe number of nodes is in the range [0, 2000].",
        "Wrong Answer\nInput\nroot =\n[3,-9,20,null,null,15]\nOutput\n[3]\nExpected\n[3,20,15]",
    ]),
    (TREE, "[1,2] | [3]", &["[1,2]\n[3]", "[1,2] [3]", "[1,2]\nOutput: [[1],[2]]\n[3]\nOutput: [[3]]"]),
    (TREE, "[1,2] | [3,4]", &["[1,2]\n[3,4]", "[1,2]\nInput: [3,4]"]),
    (TREE, "[] | [1]", &["[]\n[1]", "[] [1]",  "[null]\n[1]", "root = None\nroot = [1]", "Input: root = [] Output: [] Input: root = [1] Output: [1]"]),
    (COURSES, "12 [[10,0],[2,1]]", &[
        "12\n[[10,0],[2,1]]",
        "12, [[10,0],[2,1]]",
        "12 2\n10 0\n2 1",
        "numCourses = 12 and prerequisites=[[10, 0], [2, 1]]",
        "(12, [(10, 0), (2, 1)])",
        "numCourses = 12\nprerequisites = [[10,0],[2,1]]",
        "prerequisites = [[10,0],[2,1]], num_courses = 12",
        "int numCourses = 12;\nvector<vector<int>> prerequisites = {{10,0},{2,1}};",
        "For example, the pair [0, 1] says that 1 is first.\nInput: numCourses = 12, prerequisites = [[10,0],[2,1]]\nOutput: true\nExplanation: There are 12 courses.",
        "Time Limit Exceeded\nLast Executed Input\nUse Testcase\nnumCourses =\n12\nprerequisites =\n[[10,0],[2,1]]",
    ]),
    (COURSES, "1 [] | 2 [[1,0]]", &["1\n[]\n2\n[[1,0]]", "1 [] 2 [[1,0]]", "1\n[]\nOutput: true\n2\n[[1,0]]\nOutput: true"]),
    (LOCK, r#"["0201","0101"] "0202""#, &[
        "[\"0201\",\"0101\"]\n\"0202\"",
        "[0201,0101], 0202",
        "deadends = 0201, 0101 target = 0202",
        "target = 0202, deadends = 0201 0101",
        "String[] deadends = {\"0201\", \"0101\"};\nString target = \"0202\";",
        "Input: deadends = [\"0201\",\"0101\"], target = \"0202\"\nOutput: 6\nExplanation:\nOne way is \"0000\" -> \"1000\".",
    ]),
    (LOCK, r#"[] "0009" | ["8888"] "0000""#, &["[]\n\"0009\"\n[\"8888\"]\n\"0000\"", "[] 0009 [8888] 0000"]),
];

/// Each entry has a problem, a text, its cases and part of its note.
#[rustfmt::skip]
const NOTED: &[(Problem, &str, &str, &str)] = &[
    (BUDGET, "grid = [[0]], removals = 1", "[[0]] 1", "by position it is `k`"),
    (WORDS, "dst = 'b', end = 'a', ws = ['b']", r#""b" "a" ["b"]"#, "`dst` is no name that we know, so by position it is `begin_word`"),
    (TREE, "Input: [1]\nOutput: [1]\nInptu: [2]", "[1]", "line 3, column 1: this is skipped"),
    (TREE, "Input: [1]\nOutput: [1]\n[2]", "[1]", "line 3, column 1: this is skipped"),
    (ORANGES, "Input: [[1]]\nOutput: 1\n10\n01", "[[1]]", "put `Input:` before it"),
    (ORANGES, "10\n01\nInput: [[1]]", "[[1]]", "line 1, column 1: this is skipped"),
];

/// Each entry has a problem, a text and part of the message.
#[rustfmt::skip]
pub const REFUSED: &[(Problem, &str, &str)] = &[
    (ORANGES, "[[2,1],\n [1,3]]", "line 2, column 5: row 1, column 1 is `3`"),
    (ORANGES, "2 3\n211\n130", "line 3, column 2: row 1, column 1 is `3`"),
    (ORANGES, "#N/A,1\n1,2", "line 1, column 1: `#N` is no row or cell"),
    (ORANGES, "[21]\n[11]", "line 2, column 1: this could be another grid or another row"),
    (ORANGES, "[[2,10]]", "line 1, column 5: a row has `10` for a cell"),
    (ORANGES, "[[2,-1]]", "line 1, column 5: a row has `-1` for a cell"),
    (ORANGES, "21/1X", "line 1, column 5: row 1, column 1 is `X`"),
    (ORANGES, "2 2\n1 1\n0 1", "could be a row or the size"),
    (ORANGES, "[[2,1]]\n1", "line 2, column 1: `1` could be another case"),
    (ORANGES, "2\t1\t\n\t1\t1", "line 2, column 1: a cell or word is empty"),
    (ORANGES, "3\n21\n11", "line 1, column 1: this is no row, and the size of the rows below is 2×2"),
    (ORANGES, "int grid[2][2] = {{2,1},{1}};", "column 13: the length 2 is not that of the data"),
    (ORANGES, "dirs = [[0,1],[1,0]]\ngrid = [[2]]", "`grid` could be another case"),
    (ORANGES, "other = [[1]]\ngrid = [[2]]\norangesRotting(grid)", "`other` is not passed"),
    (BUDGET, "m = 3, n = 2, k = 1, grid = [[0,1],[1,0]]", "column 1: `m` says 3, but the data has 2 rows"),
    (BUDGET, "shortestPath([[0]])", "`shortestPath` takes 2 arguments"),
    (BUDGET, "00\n00\n1", "`grid` needs brackets, or `grid =` before it"),
    (BUDGET, "[[0]]", "`k` is missing"),
    (BUDGET, "grid = 0/0, 1", "`k` is missing"),
    (BUDGET, "[[0]], 2147483648", "column 8: `2147483648` must be a whole number that fits an `i32`"),
    (BUDGET, "[[0]], 1.5", "`1.5` must be a whole number"),
    (BUDGET, "([[0]], 1, 0)", "column 12: a value follows the arguments"),
    (TREE, "[1,null,null,2]", "line 1, column 14: the node 2 would be the child of a `null`"),
    (TREE, "[null,1]", "line 1, column 7: the node 1 would be"),
    (TREE, "1,2,3", "`root` needs brackets"),
    (TREE, "[1,nul]", "column 4: `nul` must be a whole number that fits an `i32`"),
    (TREE, "[1,,2]", "empty"),
    (TREE, "[[1],[2,3],[4]]", "not one word or number"),
    (TREE, "([1,2], [[1],[2]])", "if it is the expected answer"),
    (TREE, "[1, 5 -2]", "column 7: only some items of this list have a comma"),
    (COURSES, "2, [[1,0],[0,2]]", "line 1, column 14: there is no course 2 among 2 courses"),
    (COURSES, "2, [[1,0],[10]]", "line 1, column 11: a pair has two courses, and this has 1 number"),
    (COURSES, "2, [1,0]", "column 5: `1` stands where a list should be"),
    (COURSES, "2 2\n1 0", "column 3: `2` says 2, but the data has 1 item"),
    (COURSES, "2\n1 0", "`prerequisites` needs brackets"),
    (COURSES, "[[1,0]]", "a list stands where `num_courses` should be"),
    (COURSES, "2, [[1,null]]", "`null` must be a whole number"),
    (LOCK, "[0201,101], 0202", "line 1, column 7: the code `101` is not four digits"),
    (LOCK, "target = 202, deadends = []", "line 1, column 10: the code `202` is not"),
    (LOCK, "0201 0101 0202", "`deadends` needs brackets"),
];

#[test]
fn each_form_gives_its_values_with_no_note() {
    for &(problem, cases, texts) in PLAIN {
        for text in texts {
            let reading = read(problem, text).expect(text);
            assert_eq!((reading.exact.as_str(), reading.notes), (cases, vec![]), "{text}");
        }
    }
}

#[test]
fn a_grid_of_digits_has_every_form_of_a_grid_of_characters() {
    for text in GRIDS {
        let text =
            text.replace("num_islands", "oranges_rotting").replace("numIslands", "orangesRotting");
        assert_eq!(read(ORANGES, &text).expect(&text).exact, "[[1,1,0],[0,0,1]]", "{text}");
    }
}

#[test]
fn doubts_are_noted() {
    for &(problem, text, cases, part) in NOTED {
        let reading = read(problem, text).expect(text);
        assert_eq!(reading.exact, cases, "{text}");
        assert!(matches!(&reading.notes[..], [note] if note.contains(part)), "{text}\n{reading:?}");
    }
}

#[test]
fn a_wrong_value_is_refused_at_its_place() {
    for &(problem, text, cause) in REFUSED {
        let message = read(problem, text).expect_err(text);
        assert!(message.contains(cause), "{text}\n{message}");
    }
}

#[test]
fn courses_and_the_reuse_of_variables_are_limited_in_the_text() {
    let ten_cases = "1000000, []\n".repeat(10);
    assert!(read(COURSES, &ten_cases).is_ok());
    let refusal = "line 11, column 1: `num_courses` adds up to over 10,000,000 in this text";
    assert_eq!(read(COURSES, ten_cases + "1, []").unwrap_err(), refusal);

    let long_tree = format!("root = [1{}]\n", " ".repeat(100_000));
    assert!(read(TREE, long_tree.clone() + &"levelOrder(root)\n".repeat(42)).is_ok());
    let refusal = read(TREE, long_tree + &"levelOrder(root)\n".repeat(43)).unwrap_err();
    assert!(refusal.starts_with("line 44, column 12: variables are passed again"), "{refusal}");
}

#[test]
fn states_are_limited_in_the_text() {
    // Its 4,400 cells, with from 0 to 4,400 removals, make 19,364,400 states.
    let case = format!("[[{}]], 4400\n", "0".repeat(4_400));
    assert!(read(BUDGET, case.repeat(5)).is_ok());
    let refusal = "line 6, column 1: the text has over 100,000,000 states";
    assert_eq!(read(BUDGET, case.repeat(6)).unwrap_err(), refusal);
}

#[test]
#[ignore = "slow"]
fn variables_are_limited_in_the_text() {
    let variables =
        |count| (0..count).map(|i| format!("t{i} = [1]\n")).collect::<Vec<_>>().concat();
    assert!(read(TREE, variables(100_000)).is_ok());
    let refusal = "line 100001, column 1: the text has over 100,000 variables";
    assert_eq!(read(TREE, variables(100_001)).unwrap_err(), refusal);
}

#[test]
#[ignore = "slow"]
fn numbers_are_limited_in_a_case_and_in_the_text() {
    let count_cases = |text: &str| {
        let reading = crate::problems::find("1091").unwrap().read(text.into());
        reading.map(|(cases, _)| cases.len())
    };
    let million = "1".repeat(1_000_000);
    let refusal = "line 1, column 1: this case has over 1,000,000 numbers";
    assert_eq!(count_cases(&format!("{million}1")), Err(refusal.to_owned()));

    let ten_cases = format!("[[{million}]]\n").repeat(10);
    assert_eq!(count_cases(&ten_cases), Ok(10));
    let refusal = "line 11, column 1: the text has over 10,000,000 numbers";
    assert_eq!(count_cases(&(ten_cases + "[[1]]")), Err(refusal.to_owned()));
}
