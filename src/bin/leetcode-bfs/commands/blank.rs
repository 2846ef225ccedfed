//! The text of a blank attempt. Its test follows from the statement's signature and examples.

use crate::problems::{Problem, Signature};
use crate::value::Value;

const TREE_TYPE: &str = "Option<Rc<RefCell<TreeNode>>>";

/// The types that are shorter to write as a string: each with the name and the text of a function
/// that reads it.
const READERS: [(&str, &str, &str); 3] = [
    (
        "Vec<Vec<char>>",
        "rows",
        "
    fn rows(text: &str) -> Vec<Vec<char>> {
        text.split('/').map(|row| row.chars().collect()).collect()
    }
",
    ),
    (
        "Vec<String>",
        "words",
        "
    fn words(text: &str) -> Vec<String> {
        text.split_whitespace().map(String::from).collect()
    }
",
    ),
    (
        TREE_TYPE,
        "tree",
        "
    fn tree(text: &str) -> Option<Rc<RefCell<TreeNode>>> {
        let node = |item: &str| Some(Rc::new(RefCell::new(TreeNode::new(item.trim().parse().ok()?))));
        let items: Vec<_> = text.split(',').map(node).collect();
        for (i, parent) in items.iter().flatten().enumerate() {
            parent.borrow_mut().left = items.get(2 * i + 1).cloned().flatten();
            parent.borrow_mut().right = items.get(2 * i + 2).cloned().flatten();
        }
        items[0].clone()
    }
",
    ),
];

pub fn text(problem: &Problem) -> String {
    let statement = &problem.statement;
    let mut header =
        format!("{}\nhttps://leetcode.com/problems/{}/\n\n", statement.title, problem.slug());
    header += &format!("{}\n\nConstraints:\n{}", statement.task, statement.constraints);
    let mut text: String =
        header.lines().map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect();
    if statement.signature.has_tree() {
        // Its imports and its declaration, without its header.
        let (_, tree_node) =
            include_str!("../../../tree_node.rs").split_once('\n').unwrap_or_default();
        text += tree_node;
    }
    let signature = statement.signature.text;
    let test = test(problem);
    format!(
        "{text}
pub struct Solution; // `paste` leaves out what LeetCode declares, and the tests.

impl Solution {{
    {signature} {{
        todo!()
    }}
}}

#[test]
#[rustfmt::skip] // Keeps one row a line.
fn examples() {{
{test}}}
"
    )
}

fn test(problem: &Problem) -> String {
    let Signature { function, parameters, returns, .. } = &problem.statement.signature;
    let mut types: Vec<_> =
        parameters.iter().map(|it| it.rust_type.trim_start_matches("&mut ")).collect();
    types.push(returns.unwrap_or(types[0]));
    let names = problem.names().join(", ");

    let mut text = format!("    // Each row is ({names}, expected). Add rows of your own.\n");
    text += "    let cases = [\n";
    for example in &problem.statement.examples {
        let values = example.case.iter().chain([&example.answer]);
        let cells: Vec<_> = values.zip(&types).map(|(value, it)| expression(value, it)).collect();
        text += &format!("        ({}),\n", cells.join(", "));
    }
    text += "    ];\n";

    let (mutable, sort) = if problem.extras.is_in_any_order {
        ("mut ", "        answer.sort();\n        expected.sort();\n")
    } else {
        ("", "")
    };
    text += &format!("    for (row, ({names}, {mutable}expected)) in (1..).zip(cases) {{\n");
    text += &match returns {
        Some(_) => format!("        let {mutable}answer = Solution::{function}({names});\n"),
        None => format!(
            "        let mut answer = {names};\n        Solution::{function}(&mut answer);\n"
        ),
    };
    text += sort;
    text += "        assert_eq!(answer, expected, \"in row {row}\");\n    }\n";
    for (rust_type, _, reader) in READERS {
        if types.iter().any(|it| it.contains(rust_type)) {
            text += reader;
        }
    }
    text
}

/// Rust code that gives this value as this type.
fn expression(value: &Value, rust_type: &str) -> String {
    if let Some((_, reader, _)) = READERS.iter().find(|(it, ..)| *it == rust_type) {
        let text = match *reader {
            "rows" => value.strings().join("/"),
            "words" => value.strings().join(" "),
            _ => value.to_string().replace(['[', ']'], ""),
        };
        return format!("{reader}({text:?})");
    }
    match rust_type.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
        Some(item_type) => {
            let items: Vec<_> = value.items().iter().map(|it| expression(it, item_type)).collect();
            format!("vec![{}]", items.join(", "))
        }
        None if rust_type == "String" => format!("{value}.to_string()"),
        None => value.to_string(),
    }
}
