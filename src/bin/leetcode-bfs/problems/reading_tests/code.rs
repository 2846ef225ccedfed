//! Code around the data: the forms that are read, and the first token of those that are refused.

use pretty_assertions::assert_eq;

use super::{read, Problem, BUDGET, COURSES, DIGITS, LETTERS, LOCK, TREE, WORDS};

/// Problem, text, cases.
#[rustfmt::skip]
pub const READ: &[(Problem, &str, &str)] = &[
    (BUDGET, "Solution::shortest_path(vec![vec![0]], 1)", "[[0]] 1"),
    (BUDGET, "grid = [[0]]\nprint(shortestPath(grid, 1))\nprint(shortestPath(k=2, grid=grid))", "[[0]] 1 | [[0]] 2"),
    (TREE, "vec![Some(1), None, Some(2)]", "[1,null,2]"),
    (TREE, "assert_eq!(Solution::level_order(tree![1, null, 2]), vec![vec![1], vec![2]]);", "[1,null,2]"),
    (COURSES, "assert_eq!(true, Solution::can_finish(2, vec![vec![1, 0]]));", "2 [[1,0]]"),
    (COURSES, "Solution::can_finish(1, Vec::new())", "1 []"),
    (COURSES, "assertTrue(new Solution().canFinish(2, List.of(List.of(1, 0))));", "2 [[1,0]]"),
    (COURSES, "expect(canFinish(2, [[1, 0]])).toBe(true); canFinish(1, new int[][]{})", "2 [[1,0]] | 1 []"),
    (COURSES, "int main() {\n  Solution s;\n  vector<vector<int>> p{{1,0}};\n  cout << s.canFinish(2, p) << endl;\n  return 0;\n}", "2 [[1,0]]"),
    (COURSES, "func TestIt(t *testing.T) {\n  if got := canFinish(1, [][]int{}); got != true {\n    t.Errorf(\"got %v\", got)\n  }\n}", "1 []"),
    (DIGITS, "grid = [list(row) for row in ['10']]", r#"[["1","0"]]"#),
    (TREE, "Integer[] values = {1, null, 2};\nTreeNode root = TreeUtils.fromLevelOrder(values);\nassertThat(s.levelOrder(root)).containsExactly(1);", "[1,null,2]"),
    (TREE, "let root = to_tree(vec![Some(1), None, Some(2)]);", "[1,null,2]"),
    (COURSES, "@Test\n@DisplayName(\"no pairs\")\nvoid none() { assertTrue(s.canFinish(1, new int[][] {})); }", "1 []"),
    (COURSES, "[Fact]\npublic void None()\n{\n  var can = _sut.CanFinish(1, []);\n  Assert.True(can);\n}", "1 []"),
    (LOCK, "$dead = ['8888'];\n$this->assertSame(1, (new Solution())->openLock($dead, '0009'));", r#"["8888"] "0009""#),
    (COURSES, "var cases = []struct {\n  n int\n  edges [][]int\n}{\n  {n: 1, edges: [][]int{}, want: true},\n  {n: 2, edges: [][]int{{1, 0}}},\n}", "1 [] | 2 [[1,0]]"),
    (LOCK, "openLock(listOf(\"8888\"),\"0009\")", r#"["8888"] "0009""#),
    (LOCK, "import unittest\ndef test_one(self):\n  got = Solution().openLock(['8888'], '0009')\n  assert got == 1, 'one turn'", r#"["8888"] "0009""#),
    (LETTERS, "#[test]\nfn one() {\n  let mut b = vec![vec!['O']];\n  let want = vec![vec!['X']];\n  Solution::solve(&mut b);\n  assert_eq!(b, want);\n}", r#"[["O"]]"#),
    (DIGITS, "grid = [[1]]\nexpected = 1\nchar[,] grid = new char[,] {{0}};", r#"[["1"]] | [["0"]]"#),
    (DIGITS, "// [[1]]\n[[0]]", r#"[["0"]]"#),
];

/// Each calls the function with the two ends swapped.
const LAST_LINES: &[&str] = &[
    "ladderLength(end, begin, words)",
    "console.log(Solution().ladderLength(end, begin, words));",
    "assert_eq!(Solution::ladder_length(end, begin, words.clone()), 0);",
    "result = ladderLength(end, begin, words)",
    "return ladderLength(end, begin, words)",
    "expected = 0\nassert expected == ladderLength(end, begin, words)",
    "# Output: 0\nladderLength(end, begin, words)",
    "print(f\"{s.ladderLength(end, begin, words)}\")",
];

/// Problem and text, with a `§` before the token that is refused.
#[rustfmt::skip]
pub const UNKNOWN: &[(Problem, &str)] = &[
    (TREE, "TreeNode root = §new TreeNode(1);\nroot.left = new TreeNode(2);"),
    (TREE, "root = list(§range(1,8))"),
    (TREE, "root = §build_bst([1,None,2])"),
    (TREE, "root = §set([1,1,2])"),
    (TREE, "[1,6§/2]"),
    (TREE, "[1, 6 §// 2]"),
    (TREE, "[1, 2§**3, 4**5]"),
    (TREE, "[1, 6\n §- 2]"),
    (DIGITS, "grid = np.§invert([[1,0,1]])"),
    (DIGITS, "grid = [[1,0,1]]\n§flood_island(grid, 0, 0)"),
    (DIGITS, "grid §== {{1, 0}}"),
    (DIGITS, "Input: grid = §sorted([[1,0],[0,1]])\nOutput: 2"),
    (DIGITS, "§@pytest.mark.parametrize('grid, want', [([[1]], 1)])"),
    (DIGITS, "It fails on [[1,0]] §and I do not know why."),
    (DIGITS, "2§*[[1,0]]"),
    (DIGITS, "[[1],[0]]§[0]"),
    (DIGITS, "[[1,0,1],[0,0,0]].§slice(1)"),
    (DIGITS, "np.array([[1,0]])§.T"),
    (DIGITS, "const grid = [[1,0,1]]\n  .§map(r => other.slice());"),
    (DIGITS, "grid = [[1,1,1]]; §for r in grid: r[i] = 0"),
    (DIGITS, "grid = [[1,1,1]]\n# Note\n§for r in grid: r[1] = 0"),
    (DIGITS, "grid = [[1,1,1]]\nOutput: 1\n§grid[0][1] = 0"),
    (DIGITS, "grid = [[1],[0]]\ngrid.§length = 1"),
    (DIGITS, "grid = [[1],[0]]\n§del grid[0]"),
    (DIGITS, "grid = [[1]]\ngrid §+= [[0]]"),
    (DIGITS, "grid = [[1],[0]]\nprint(grid.§pop(), numIslands(grid))"),
    (DIGITS, "row = [1,0]\ngrid = [§row, row]"),
    (BUDGET, "grid = [[0]]\nk = 1\nprint([shortestPath(grid, k) §for k in (2, 3)])"),
    (BUDGET, "grid = [[0]]\nk = 1\nk = §log(8)"),
    (COURSES, "canFinish(2, §new int[1][2])"),
    (WORDS, "'hit', 'cog', ['hot', §mid, 'cog']"),
    (WORDS, "begin = 'a'\nend = 'b'\nwords = §dictionary"),
    (WORDS, "begin = 'a'\nend = 'b'\nwords = §list('ab')"),
    (WORDS, "dict = new HashSet<>();\ndict.§add(\"c\");"),
];

#[test]
fn listed_code_is_read_with_no_note() {
    for &(problem, text, cases) in READ {
        let reading = read(problem, text).expect(text);
        assert_eq!((reading.exact.as_str(), reading.notes), (cases, vec![]), "{text}");
    }
}

#[test]
fn a_call_passes_its_arguments_in_its_own_order() {
    for last_line in LAST_LINES {
        let text = format!("begin = 'a'\nend = 'b'\nwords = ['c']\n{last_line}");
        assert_eq!(read(WORDS, &text).expect(&text).cases, "b a c", "{text}");
    }
}

#[test]
fn other_code_is_quoted_and_refused_at_its_place() {
    for &(problem, marked) in UNKNOWN {
        let (before, after) = marked.split_once('§').unwrap();
        let line = before.split('\n').count();
        let column = before.rsplit('\n').next().unwrap().len() + 1;
        let message = read(problem, [before, after].concat()).expect_err(marked);
        let start = format!("line {line}, column {column}: `{}", &after[..1]);
        let has_advice = message.ends_with("paste the value itself");
        assert!(message.starts_with(&start) && has_advice, "{marked}\n{message}");
    }
}
