//! A tree attempt may keep LeetCode's comment on `TreeNode`, declare that type, or import it.

use pretty_assertions::assert_eq;

use crate::paste::declarations;
use crate::shipped::{edited, source};
use crate::user::{Said, User};

const COMMENT: &str = "// Definition for a binary tree node.
// #[derive(Debug, PartialEq, Eq)]
// pub struct TreeNode {
//   pub val: i32,
// }";

const DECLARATION: &str = "#[derive(Clone, Debug, Default)]
struct TreeNode {
    val: i32,
    left: Option<Rc<RefCell<TreeNode>>>,
    right: Option<Rc<RefCell<TreeNode>>>,
}
";

const NEW: &str = "    #[inline]
    pub fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
";

const HELPER: &str = "    fn leaf() -> Self { Self::new(0) }\n";

/// The interview answer, with `text` in place of its import of the type.
fn attempt(problem: u32, text: &str) -> String {
    edited(source(problem, "bfs"), "use crate::TreeNode;", text)
}

fn judge(user: &User, problem: u32, file: &str) -> Said {
    user.write("tree.txt", "[3,9,20,null,null,15,7]");
    user.write("mine.rs", file);
    user.run(&format!("judge {problem} mine.rs --input tree.txt"))
}

#[test]
#[ignore = "slow"]
fn each_way_to_name_the_type_is_judged_and_pasted() {
    let user = User::new();
    let main = "fn main() { TreeNode::default().clone(); }";
    let part = edited(&attempt(102, COMMENT), "pub struct Solution;", "").replace("//!", "//");
    let marked = format!("use crate::TreeNode;\n// @lc code=start\n{part}// @lc code=end\n");
    judge(&user, 102, &marked).has_verdict("Accepted").lacks("markers");
    let mut all = String::new();
    for (i, (problem, text)) in [
        (102, COMMENT.to_owned()),
        (199, format!("{DECLARATION}\nimpl TreeNode {{\n{NEW}}}\n{main}")),
        (102, format!("{DECLARATION}\nimpl TreeNode {{\n{NEW}\n{HELPER}}}\nconst _: fn() -> TreeNode = TreeNode::leaf;")),
        (199, "use super::TreeNode;\nuse leetcode_bfs::TreeNode;".to_owned()),
        (102, "use crate::util::tree::{TreeNode, to_tree};\nfn main() { to_tree(); }".to_owned()),
    ]
    .into_iter()
    .enumerate()
    {
        judge(&user, problem, &attempt(problem, &text)).has_verdict("Accepted");
        let said = user.run(&format!("paste {problem} mine.rs"));
        let note = "note: replace all the text in LeetCode's editor, or its `use` lines clash\n";
        assert_eq!(said.err, note, "{text}");
        said.lacks("\n\n\n").lacks("{\n\n");
        all += &format!("mod pasted_{i} {{ {}{} }}\n", declarations(), said.ok());
    }
    assert_eq!(user.complaints(&all, &["--edition=2021", "-Awarnings"]), "", "{all}");
}

#[test]
#[ignore = "slow"]
fn the_judges_declaration_gives_no_more_than_leetcodes() {
    let user = User::new();
    let no_import = edited(&attempt(102, COMMENT), "use std::rc::Rc;", "");
    let needs_derive = attempt(102, &format!("{DECLARATION}fn leaf() {{ TreeNode::default(); }}"));
    for (file, section) in [(no_import, "rust imports"), (needs_derive, "rust treenode")] {
        judge(&user, 102, &file).has_verdict("Compile Error").says(section).lacks("judges_");
    }
}
