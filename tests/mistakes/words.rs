//! Mistakes on words and codes.

use super::Expect::*;
use super::{Mistake, WRONG};

#[rustfmt::skip]
pub const WORD_LADDER: &[Mistake] = &[
    ("stops before z", "bidirectional_bfs", &[("b'a'..=b'z'", "b'a'..b'z'")], Wrong(4)),
    ("skips q", "bfs", &[("letter != own", "letter != own && letter != b'q'")], Wrong(5)),
    ("skips the tenth letter", "bfs", &[("word.iter().enumerate()", "word.iter().enumerate().take(9)")], Wrong(5)),
    ("counts steps", "bfs", &[("(begin, 1)", "(begin, 0)")], Wrong(3)),
    ("does not need the end listed", "bfs", &[("!words.contains(end) || ", "")], Wrong(3)),
    ("reads the level's size again", "wildcard_buckets", &[("while let Some((word, length)) = queue.pop_front() {",
        "let (mut length, mut done) = (1, 0); while let Some((word, _)) = queue.pop_front() { if done > queue.len() { length += 1; done = 0; } done += 1;")], Wrong(6)),
    ("goes depth first", "bfs", &[("pop_front", "pop_back")], Wrong(9)),
    ("the end's side cannot find the begin", "bidirectional_bfs", &[("far.contains(spelling.as_slice())", "far.contains(spelling.as_slice()) && spelling != end")], Wrong(3)),
    ("has 25 words under a pattern", "wildcard_buckets", &[(".unwrap_or_default() {", ".unwrap_or_default().into_iter().take(25) {")], Wrong(28)),
    ("takes 245 neighbours of a word", "bfs_one_set", &[("if word == end {", "let room = queue.len() + 245; if word == end {"), ("if words.remove", "if queue.len() < room && words.remove")], Wrong(260)),
    ("has a queue of 4,500", "bfs_one_set", &[("if words.remove", "if queue.len() < 4500 && words.remove")], FoundBy("wide level at the begin", WRONG)),
    ("has frontiers of 4,096", "bidirectional_bfs", &[("for word in near {", "for word in std::collections::BTreeSet::from_iter(near) {"), ("next_level.insert(next);", "if next_level.len() < 4096 { next_level.insert(next); }")], FoundBy("wide level at the begin, mirrored", WRONG)),
    ("gives up when both frontiers are wide", "bidirectional_bfs", &[("length += 1;", "length += 1; if near.len() > 2048 { return 0; }")], FoundBy("wide level at both ends", WRONG)),
    ("has no index for the tenth letter", "packed_words", &[("(0..self.letters)", "(0..self.letters.min(9))")], Wrong(100)),
    ("counts in twelve bits", "bfs", &[("return length + 1;", "return (length + 1) % 4096;")], Wrong(4100)),
    ("keys words by 32 bits", "packed_words", &[("(key << 5) | u64::from(letter % 32)", "((key << 5) | u64::from(letter % 32)) % (1 << 32)")], Wrong(5)),
    // Seen in published solutions, and wrong on under 1% of small random inputs.
    ("two ends take one word a turn", "bfs", &[("impl Solution {", ONE_WORD_A_TURN)], Wrong(10)),
    ("packs letters in four bits", "packed_words", &[("letter % 32", "letter % 16")], Wrong(5)),
];

#[rustfmt::skip]
pub const WORD_LADDER_II: &[Mistake] = &[
    ("keeps one parent", "layered_bfs", &[("predecessors.entry(next).or_default().push(word);", "predecessors.insert(next, vec![word]);")], Wrong(7)),
    ("keeps two parents", "layered_bfs", &[(".into_iter().flatten()", ".into_iter().flatten().take(2)")], Wrong(12)),
    ("keeps 100 parents", "layered_bfs", &[(".into_iter().flatten()", ".into_iter().flatten().take(100)")], Wrong(300)),
    ("has levels of 256", "layered_bfs", &[("for word in level {", "for word in { let mut some = Vec::from_iter(level); some.sort(); some.truncate(256); some } {")], Wrong(350)),
    ("fails on neighbouring ends", "layered_bfs", &[("if word == begin {", "if word == begin && path.len() > 2 {")], Wrong(3)),
    ("lists longer ladders too", "path_queue", &[("paths = longer;", "for path in &paths { if path.len() == 1 { for a in &unseen { if *a != end_word && one_letter_apart(a, &path[0]) && one_letter_apart(a, &end_word) && one_letter_apart(&path[0], &end_word) { longer.push(vec![path[0].clone(), a.clone(), end_word.clone()]); } } } } paths = longer;")], Wrong(4)),
    ("lists backwards", "layered_bfs", &[(".rev()", "")], Wrong(3)),
    ("lists a ladder twice", "layered_bfs", &[("ladders }", "[ladders.clone(), ladders].concat() }")], Wrong(3)),
    ("stops at 10,000 ladders", "layered_bfs", &[("if word == begin {", "if word == begin && ladders.len() < 10_000 {")], FoundBy("most ladders", WRONG)),
    ("lists without pruning", "bidirectional_bfs", &[("let mut stack = vec![end];", "let mut stack: Vec<_> = predecessors.keys().copied().collect();")], Limit),
    ("walks back into the end side's dead ends", "bidirectional_bfs", &[("predecessors.remove(word).unwrap_or_default() { successors.entry(previous).or_default().push(word);",
        "predecessors.get(word).cloned().unwrap_or_default() { let known: &mut Vec<_> = successors.entry(previous).or_default(); if !known.contains(&word) { known.push(word); }")], Limit),
];

/// It goes in front of the shipped function, which then belongs to another type.
const ONE_WORD_A_TURN: &str = "
use std::collections::HashMap;
impl Solution {
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        if !list.contains(&end) { return 0; }
        let mut queues = [VecDeque::from([&begin]), VecDeque::from([&end])];
        let mut seen = [HashMap::from([(&begin, 1)]), HashMap::from([(&end, 1)])];
        for side in (0..2).cycle() {
            let Some(word) = queues[side].pop_front() else { break };
            let length = seen[side][word];
            for next in list.iter().filter(|next| next.bytes().zip(word.bytes()).filter(|(a, b)| a != b).count() == 1) {
                if let Some(other) = seen[1 - side].get(next) { return length + other; }
                if !seen[side].contains_key(next) { seen[side].insert(next, length + 1); queues[side].push_back(next); }
            }
        }
        0
    }
}
struct Unused;
impl Unused {";

#[rustfmt::skip]
pub const OPEN_THE_LOCK: &[Mistake] = &[
    ("starts from a dead end", "bfs", &[("return -1;", "")], Wrong(2)),
    ("uses a formula", "bfs", &[("return moves;", "return target.iter().map(|digit| i32::from(digit - b'0')).map(|digit| digit.min(10 - digit)).sum();")], Wrong(4)),
    ("never turns down", "bfs", &[("[1, 9]", "[1]")], Wrong(3)),
    ("stops after 127 moves", "bfs", &[("while !queue.is_empty()", "while moves <= 127 && !queue.is_empty()")], Wrong(501)),
    ("a dead end that is listed twice comes alive", "bfs", &[("deadends.into_iter()", "deadends.iter().filter(|code| deadends.iter().filter(|other| other == code).count() % 2 == 1).cloned()")], Wrong(3)),
    ("keeps 256 dead ends", "bfs", &[("deadends.into_iter()", "deadends.into_iter().take(256)")], Wrong(260)),
    ("blocks a few codes too many in a list of middle size", "bfs", &[("closed.insert(next.clone())", "!((200..=256).contains(&count) && next.ends_with(b\"31\") && next != target) && closed.insert(next.clone())"),
        ("-> i32 {", "-> i32 { let count = deadends.len();")], Wrong(257)),
    ("marks on leaving", "bfs", &[("closed.insert(next.clone())", "!closed.contains(&next)"), ("if code == target", "closed.insert(code.clone()); if code == target")], Limit),
];
