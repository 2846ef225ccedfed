//! Mistakes on trees and directed graphs.

use super::Expect::*;
use super::Mistake;

#[rustfmt::skip]
pub const LEVEL_ORDER_TRAVERSAL: &[Mistake] = &[
    ("gives an empty tree a level", "bfs", &[("while !queue.is_empty()", "while levels.is_empty() || !queue.is_empty()")], Wrong(0)),
    ("follows only right children", "bfs", &[("queue.push_back(Rc::clone(left));", "")], Wrong(2)),
    ("takes from the back", "bfs", &[("pop_front", "pop_back")], Wrong(3)),
    ("drops repeated values", "bfs", &[("levels.push", "level.dedup(); levels.push")], Wrong(3)),
    ("has 1,999 levels", "bfs", &[("levels.push(level);", "levels.push(level); levels.truncate(1999);")], Wrong(2000)),
    ("ends a level at a node that equals its last", "bfs", &[("for _ in 0..queue.len() {", "let last = queue.back().cloned(); let mut is_over = false; while !is_over { is_over = queue.front() == last.as_ref();")], Wrong(5)),
    ("has levels of 990", "bfs", &[("levels.push", "level.truncate(990); levels.push")], Wrong(2000)),
];

#[rustfmt::skip]
pub const RIGHT_SIDE_VIEW: &[Mistake] = &[
    ("unwraps an empty tree", "bfs", &[("if let Some(root) = root", "let root = root.unwrap();")], Panic(0)),
    ("follows only right children", "bfs", &[("queue.push_back(Rc::clone(left));", "")], Wrong(2)),
    ("goes left only if it must", "bfs", &[("= &node.left", "= node.left.as_ref().filter(|_| node.right.is_none())")], Wrong(4)),
    ("keeps a heap index", "bfs", &[("let mut queue", HEAP_INDEX)], Wrong(67)),
    ("takes the largest value", "bfs", &[("rightmost.borrow().val", "queue.iter().map(|node| node.borrow().val).max().unwrap()")], Wrong(5)),
];

#[rustfmt::skip]
pub const COURSE_SCHEDULE: &[Mistake] = &[
    ("a course met twice is a cycle", "dfs_colours", &[("!(0..n).any(|course| finds_cycle(course, &unlocks, &mut colours))", "!(0..n).any(|course| finds_cycle(course, &unlocks, &mut colours.clone()))"),
        ("colours[course] = Colour::Black;", "")], Wrong(9)),
    ("starts only from course 0", "dfs_colours", &[("!(0..n)", "!(0..1)")], Wrong(3)),
    ("counts in a byte", "kahn", &[("vec![0; n]", "vec![0_u8; n]")], Wrong(600)),
    ("counts in a byte that stops at 0", "kahn", &[("vec![0; n]", "vec![0_u8; n]"), ("waits_for[next] -= 1;", "if waits_for[next] == 0 { continue; } waits_for[next] -= 1;")], Wrong(600)),
    ("drops the last pair of 5,000", "kahn", &[("in &prerequisites", "in prerequisites.iter().take(4999)")], Wrong(10_001)),
    ("keys a pair by 1,000", "kahn", &[("in &prerequisites", "in { let mut keys = std::collections::HashSet::new(); prerequisites.iter().filter(move |pair| keys.insert(pair[0] * 1000 + pair[1])) }")], Wrong(9)),
    ("keys a pair by its digits", "kahn", &[("in &prerequisites", "in { let mut keys = std::collections::HashSet::new(); prerequisites.iter().filter(move |pair| keys.insert(format!(\"{}{}\", pair[0], pair[1]))) }")], Wrong(9)),
    ("searches again from every course", "dfs_colours", &[("&mut colours))", "&mut colours.clone()))")], Accepted),
    ("marks only its path", "dfs_colours", &[("= Colour::Black;", "= Colour::White;")], Limit),
];

const HEAP_INDEX: &str = "
    let (mut rightmost, mut stack) = (Vec::<(u64, i32)>::new(), vec![(root.clone(), 0, 0_u64)]);
    while let Some((node, depth, index)) = stack.pop() {
        let Some(node) = node else { continue };
        let node = node.borrow();
        if depth == rightmost.len() { rightmost.push((index, node.val)); }
        rightmost[depth] = rightmost[depth].max((index, node.val));
        stack.extend([(node.left.clone(), depth + 1, 2 * index + 1), (node.right.clone(), depth + 1, 2 * index + 2)]);
    }
    return rightmost.into_iter().map(|(_, value)| value).collect();
    let mut queue";
