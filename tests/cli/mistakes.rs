//! Wrong solutions, each an edit or two away from a shipped one, and what the judge must say.

use crate::shipped::{edited, mutant, source};
use crate::user::User;

enum Expect {
    /// A Wrong Answer, whose saved input has at most this many cells or words.
    Wrong(usize),
    /// The same for a panic.
    Panic(usize),
    /// A verdict from the test of this name. The mistake needs a large input, so little shrinks.
    FoundBy(&'static str, &'static str),
    /// Out of time or out of memory, whichever comes first on this machine.
    Limit,
}
use Expect::{FoundBy, Limit, Panic, Wrong};

const WRONG: &str = "Wrong Answer";
const PANIC: &str = "Runtime Error";

/// The mistake, the approach, the edits that make it, and the verdict.
type Mistake = (&'static str, &'static str, &'static [(&'static str, &'static str)], Expect);

const DIAGONALS: (&str, &str) = ("(r, c + 1)]", "(r, c + 1), (r + 1, c + 1)]");

#[rustfmt::skip]
const SURROUNDED_REGIONS: &[Mistake] = &[
    ("misses the top", "border_bfs", &[("[(0, c), (rows - 1, c)]", "[(rows - 1, c)]")], Wrong(6)),
    ("misses the left", "border_bfs", &[("[(r, 0), (r, cols - 1)]", "[(r, cols - 1)]")], Wrong(6)),
    ("misses the right", "border_bfs", &[("[(r, 0), (r, cols - 1)]", "[(r, 0)]")], Wrong(6)),
    ("guards by the wrong cell", "border_bfs_mask", &[("on_border && board[r][c]", "on_border && board[r][0]")], Wrong(2)),
    ("looks along straight lines", "search_each_cell", &[("!reaches_border(board, (r, c))",
        "board[r][..c].contains(&'X') && board[r][c..].contains(&'X') && (0..r).any(|i| board[i][c] == 'X') && (r..rows).any(|i| board[i][c] == 'X')")], Wrong(16)),
    ("takes rows for columns", "border_bfs", &[("nc < cols", "nc < rows")], Panic(2)),
    ("the border is where columns would end", "border_bfs_mask", &[("c == cols - 1", "c == rows - 1")], Wrong(12)),
    ("joins diagonals", "border_bfs", &[DIAGONALS], Wrong(9)),
    ("leaves the mark", "border_bfs", &[("{ 'O' }", "{ SAFE }")], Wrong(1)),
    ("never goes up", "recursive_dfs", &[("mark_safe(board, r.wrapping_sub(1), c);", "")], Wrong(9)),
    ("stops after 40 levels", "border_bfs_levels", &[("while !queue.is_empty()", "for _ in 0..40")], Wrong(900)),
    ("keeps columns in seven bits", "border_bfs", &[("while let Some((r, c)) = queue.pop_front() {", "while let Some((r, c)) = queue.pop_front() { let c = c % 128;")], Wrong(400)),
    ("has a queue of 3,000", "border_bfs", &[("nc < cols &&", "nc < cols && queue.len() < 3000 &&")], FoundBy("H-tree", WRONG)),
    ("has a ring of 4,096", "border_bfs", &[("queue.push_back((nr, nc));", "assert!(queue.len() < 4096); queue.push_back((nr, nc));")], FoundBy("bushy H-tree", PANIC)),
    ("takes 700 border cells", "border_bfs", &[("if board[r][c] == 'O' {", "if board[r][c] == 'O' && queue.len() < 700 {")], FoundBy("fringe", WRONG)),
    ("drops a row", "border_bfs", &[("for row in board {", "board.truncate(6); for row in board {")], Wrong(7)),
];

#[rustfmt::skip]
const NUMBER_OF_ISLANDS: &[Mistake] = &[
    ("floods right and down only", "bfs", &[("(r.wrapping_sub(1), c), ", ""), ("(r, c.wrapping_sub(1)), ", "")], Wrong(4)),
    ("joins diagonals", "bfs", &[DIAGONALS], Wrong(4)),
    ("a merge relabels only one cell", "union_find", &[("let (a, b) = (self.root(a), self.root(b));", "let (a, b) = (self.parent[a], self.parent[b]);")], Wrong(16)),
    ("counts loops as merges", "union_find", &[("return false;", "return true;")], Wrong(4)),
    ("steps off the edge", "bfs", &[("nr < rows && ", "")], Panic(1)),
    ("counts in a byte", "bfs", &[("let mut islands = 0;", "let mut islands = 0_u8;"), ("islands }", "islands as i32 }")], Wrong(1500)),
    ("counts in 15 bits", "bfs", &[("islands }", "islands as i16 as i32 }")], Wrong(70_000)),
    ("has a queue of 8,000", "bfs", &[("nc < cols &&", "nc < cols && queue.len() < 8000 &&")], FoundBy("H-tree", WRONG)),
    ("has a stack of 16,384", "bfs", &[("pop_front", "pop_back"), ("nc < cols &&", "nc < cols && queue.len() < 16_384 &&")], Wrong(70_000)),
    ("keeps an island's size in 16 bits", "bfs", &[("islands += 1; sink(&mut grid, r, c);", "islands += i32::from(sink(&mut grid, r, c) != 0);"),
        ("usize) {", "usize) -> u16 { let mut size = 0_u16;"), ("pop_front() {", "pop_front() { size += 1;"), ("nc)); } } }", "nc)); } } } size")], FoundBy("powers of two", WRONG)),
    ("has 40,000 labels", "bit_runs", &[("if (runs & (runs - 1)) != 0 {", "if false {"), ("= self.parent.len() as u32;", "= self.parent.len().min(40_000) as u32;")], FoundBy("checkerboard on a base", WRONG)),
    ("caps the depth", "recursive_dfs", &[("if r >= grid.len() ||", "if r > 255 || r >= grid.len() ||")], Wrong(260)),
];

#[rustfmt::skip]
const WORD_LADDER: &[Mistake] = &[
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
    ("packs letters in four bits", "packed_words", &[("letter % 32", "letter % 16")], Wrong(5)),
];

#[rustfmt::skip]
const WORD_LADDER_II: &[Mistake] = &[
    ("keeps one parent", "layered_bfs", &[("predecessors.entry(next).or_default().push(word);", "predecessors.insert(next, vec![word]);")], Wrong(7)),
    ("keeps two parents", "layered_bfs", &[(".into_iter().flatten()", ".into_iter().flatten().take(2)")], Wrong(12)),
    ("keeps 100 parents", "layered_bfs", &[(".into_iter().flatten()", ".into_iter().flatten().take(100)")], Wrong(300)),
    ("has levels of 256", "layered_bfs", &[("for word in level {", "for word in { let mut some = Vec::from_iter(level); some.sort(); some.truncate(256); some } {")], Wrong(320)),
    ("fails on neighbouring ends", "layered_bfs", &[("if word == begin {", "if word == begin && path.len() > 2 {")], Wrong(3)),
    ("lists longer ladders too", "path_queue", &[("paths = longer;", "for path in &paths { if path.len() == 1 { for a in &unseen { if *a != end_word && one_letter_apart(a, &path[0]) && one_letter_apart(a, &end_word) && one_letter_apart(&path[0], &end_word) { longer.push(vec![path[0].clone(), a.clone(), end_word.clone()]); } } } } paths = longer;")], Wrong(4)),
    ("lists backwards", "layered_bfs", &[(".rev()", "")], Wrong(3)),
    ("lists a ladder twice", "layered_bfs", &[("ladders }", "[ladders.clone(), ladders].concat() }")], Wrong(3)),
    ("stops at 10,000 ladders", "layered_bfs", &[("if word == begin {", "if word == begin && ladders.len() < 10_000 {")], FoundBy("most ladders", WRONG)),
    ("lists without pruning", "bidirectional_bfs", &[("let mut stack = vec![end];", "let mut stack: Vec<_> = predecessors.keys().copied().collect();")], Limit),
    ("walks back into the end side's dead ends", "bidirectional_bfs", &[("predecessors.remove(word).unwrap_or_default() { successors.entry(previous).or_default().push(word);",
        "predecessors.get(word).cloned().unwrap_or_default() { let known: &mut Vec<_> = successors.entry(previous).or_default(); if !known.contains(&word) { known.push(word); }")], Limit),
];

/// Seen in published solutions, and wrong on under 1% of small random inputs.
const ONE_WORD_A_TURN: &str = "
use std::collections::{HashMap, VecDeque};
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
}";

fn check(problem: u32, name: &str, attempt: &str, expect: &Expect) {
    println!("{problem}: {name}");
    let user = User::new();
    let said = user.judge(problem, attempt);
    let assert_shrunk_to = |most: usize| {
        let size = user.read("mine.failed.txt").unwrap().matches('"').count() / 2;
        assert!(size <= most, "the counterexample has {size} cells or words:\n{}", said.out);
    };
    let verdict = match *expect {
        Wrong(_) => WRONG,
        Panic(_) => PANIC,
        FoundBy(_, verdict) => verdict,
        Limit if said.out.starts_with("Memory") => "Memory Limit Exceeded",
        Limit => "Time Limit Exceeded",
    };
    said.has_verdict(verdict);
    match *expect {
        Wrong(most) | Panic(most) => assert_shrunk_to(most),
        FoundBy(test, _) => {
            said.says(&format!("`{test}`. It is"));
        }
        Limit => {}
    }
    let replay = user.run(&format!("run {problem} mine.failed.txt"));
    assert!(
        replay.status == 0 && (replay.err.is_empty() || replay.err.contains("--classic")),
        "{replay:?}"
    );
}

fn attempt(problem: u32, (_, approach, edits, _): &Mistake) -> String {
    mutant(problem, approach, edits)
}

fn check_all(problem: u32, mistakes: &[Mistake]) {
    for mistake in mistakes {
        check(problem, mistake.0, &attempt(problem, mistake), &mistake.3);
    }
}

/// Quick, so that a change to a solution shows at once which mistakes it has left behind.
#[test]
fn every_edit_still_applies_and_compiles() {
    let tables = [
        (130, SURROUNDED_REGIONS),
        (200, NUMBER_OF_ISLANDS),
        (127, WORD_LADDER),
        (126, WORD_LADDER_II),
    ];
    let mut file = String::new();
    for (problem, mistakes) in tables {
        for (i, mistake) in mistakes.iter().enumerate() {
            file += &format!("mod mistake_{problem}_{i} {{ {} }}\n", attempt(problem, mistake));
        }
    }
    assert_eq!(User::new().complaints(&file, &["--edition=2021", "-Awarnings"]), "");
}

#[test]
#[ignore = "slow"]
fn surrounded_regions() {
    check_all(130, SURROUNDED_REGIONS);
}

#[test]
#[ignore = "slow"]
fn number_of_islands() {
    check_all(200, NUMBER_OF_ISLANDS);
}

#[test]
#[ignore = "slow"]
fn word_ladder() {
    check_all(127, WORD_LADDER);
    check(127, "two ends, one word a turn", ONE_WORD_A_TURN, &Wrong(10));
}

#[test]
#[ignore = "slow"]
fn word_ladder_ii() {
    check_all(126, WORD_LADDER_II);
}

#[test]
#[ignore = "slow"]
fn missing_extra_and_repeated_ladders_are_told_apart() {
    let user = User::new();
    let answer = r#"["a b", "a b", "a c b"].map(|ladder| ladder.split(' ').map(String::from).collect()).to_vec()"#;
    user.write("mine.rs", edited(source(126, "layered_bfs"), "        ladders\n", answer));
    user.write("two.txt", "\"a\" \"b\" [\"b\",\"c\"]");
    user.write("other.txt", "\"a\" \"c\" [\"c\"]");
    user.run("judge 126 mine.rs --input two.txt")
        .shows("Extra: 1 ladder\n  a → c → b\n\nRepeated: 1 ladder\n  a → b\n");
    user.run("judge 126 mine.rs --input other.txt")
        .shows("Missing: 1 ladder\n  a → c\n\nExtra: 2 ladders");
}
