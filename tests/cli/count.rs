//! What the judge counts of an attempt's queue. Each expected count is worked out by hand.

use crate::shipped::{edited, mutant};
use crate::user::{Said, User};

pub const ISLANDS_MARKED_LATE: &[(&str, &str)] =
    &[("grid[nr][nc] = '0';", ""), ("pop_front() {", "pop_front() { grid[r][c] = '0';")];

/// It takes too much memory as the call returns. So a small input fails at once, after a whole search.
const HOG: &str = "struct Hog;
    impl Drop for Hog { fn drop(&mut self) { std::hint::black_box(vec![0_u8; 800 << 20]); } }
    let _hog = Hog;";

const TREE_IMPORTS: &str = "use std::{cell::RefCell, collections::VecDeque, rc::Rc};";

fn judge_on(problem: u32, attempt: &str, input: &str) -> Said {
    let user = User::new();
    user.write("mine.rs", attempt);
    user.write("case.txt", input);
    user.run(&format!("judge {problem} mine.rs --input case.txt"))
}

/// The first screen of the report, on an attempt that is made to fail.
fn counted(problem: u32, attempt: &str, input: &str) -> Said {
    let (_, function) = attempt.split_once("pub fn").unwrap();
    let (signature, _) = function.split_once('{').unwrap();
    let opening = format!("{signature}{{");
    let mut said = judge_on(problem, &edited(attempt, &opening, &format!("{opening}{HOG}")), input);
    said.has_verdict("Memory Limit Exceeded");
    said.out = said.out.lines().take(24).collect::<Vec<_>>().join("\n");
    said
}

#[track_caller]
fn assert_count(said: &Said, pushes: &str, queues: &str, right: &str) {
    said.says(&format!(
        "Count: on that test, it pushed {pushes} items into {queues} before the count was stopped. \
        The judge's own search pushes {right}."
    ));
}

fn square(side: usize, cell: impl Fn(usize, usize) -> char) -> String {
    (0..side).map(|r| (0..side).map(|c| cell(r, c)).chain(['\n']).collect::<String>()).collect()
}

/// A chain of left children, all of the value 7.
fn chain(nodes: usize) -> String {
    format!("[7{}]", ",7,null".repeat(nodes - 1))
}

/// All 32 words of five letters over `a` and `b`. From end to end, 1, 5, 20, 60, 120 and 120 routes
/// reach the six levels, which is 326 in all.
fn cube_of_words() -> String {
    let word = |bits| format!("\"{bits:05b}\"").replace('0', "a").replace('1', "b");
    let list: Vec<_> = (1..32).map(word).collect();
    format!("\"aaaaa\"\n\"bbbbb\"\n[{}]", list.join(","))
}

// From a corner of an open square of side n, C(2n, n) - 1 shortest routes reach its cells: 251 for a
// side of 5, and 923 for 6. Of those, 70 and 252 reach the far corner.

#[test]
#[ignore = "slow"]
fn islands_that_are_marked_late() {
    let said = counted(200, &mutant(200, "bfs", ISLANDS_MARKED_LATE), &square(6, |_, _| '1'));
    assert_count(&said, "923", "1 queue", "36");
    said.says("more than there are cells (36). The same item, `(5, 5)`, was pushed 252 times.");
    said.says("has not checked: - A place is marked when it leaves the queue");
}

#[test]
#[ignore = "slow"]
fn a_lake_that_is_marked_late() {
    let edits =
        [("board[nr][nc] = SAFE;", ""), ("pop_front() {", "pop_front() { board[r][c] = SAFE;")];
    let is_open = |r, c| (r, c) == (0, 1) || (r % 6 != 0 && c % 6 != 0);
    let lake = square(7, |r, c| if is_open(r, c) { 'O' } else { 'X' });
    let said = counted(130, &mutant(130, "border_bfs", &edits), &lake);
    assert_count(&said, "252", "1 queue", "26");
    said.says("more than there are cells (49). The same item, `(5, 5)`, was pushed 70 times.");
}

#[test]
#[ignore = "slow"]
fn a_path_search_that_never_marks_is_counted_up_to_a_bound() {
    let attempt = mutant(1091, "bfs", &[("grid[nr][nc] = 1;", "")]);
    let said = judge_on(1091, &attempt, "000\n011\n010");
    said.has_verdict("Memory Limit Exceeded").says("Even this tiny input runs out of memory.");
    assert_count(&said, "1,000,000", "1 queue", "5");
}

#[test]
#[ignore = "slow"]
fn oranges_that_rot_late() {
    let edits = [
        ("while fresh > 0", "while !queue.is_empty()"),
        ("grid[nr][nc] = 2;", ""),
        ("pop_front().unwrap();", "pop_front().unwrap(); grid[r][c] = 2;"),
    ];
    let full_box = square(5, |r, c| if r + c == 0 { '2' } else { '1' });
    let said = counted(994, &mutant(994, "multi_source_bfs", &edits), &full_box);
    assert_count(&said, "251", "1 queue", "25");
}

/// Cell i of 21 pushes itself, the i cells to its left, and as many to its right if they are there.
#[test]
#[ignore = "slow"]
fn a_search_for_the_nearest_zero_from_each_cell() {
    let attempt = "impl Solution { pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let nearest = |start: usize| {
            let mut seen = std::collections::HashSet::from([start]);
            let mut queue = std::collections::VecDeque::from([start]);
            loop {
                let cell = queue.pop_front().unwrap_or(0);
                if cell == 0 { return start as i32; }
                for next in [cell - 1, cell + 1] {
                    if next < mat[0].len() && seen.insert(next) { queue.push_back(next); }
                }
            }
        };
        vec![(0..mat[0].len()).map(nearest).collect()]
    } }";
    let said = counted(542, attempt, &format!("[[0{}]]", ",1".repeat(20)));
    assert_count(&said, "331", "21 queues", "21");
    said.says("has not checked: - A new search starts for each place");
}

/// Level d of 0 to 8 holds 2^d items, and only 8 of them are nodes.
#[test]
#[ignore = "slow"]
fn levels_that_keep_their_missing_children() {
    let attempt = "impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut queue = VecDeque::from(vec![root]);
        while queue.iter().any(Option::is_some) {
            for _ in 0..queue.len() {
                match queue.pop_front().unwrap() {
                    Some(it) => queue.extend([it.borrow().left.clone(), it.borrow().right.clone()]),
                    None => queue.extend([None, None]),
                }
            }
        }
        vec![]
    } }";
    let said = counted(102, &format!("{TREE_IMPORTS}{attempt}"), &chain(8));
    assert_count(&said, "511", "1 queue", "8");
    // The hog takes two lines, and each of the 8 nodes pushes two items.
    said.shows("\n  494 at mine.rs:10\n    None => queue.extend([None, None]),\nThat is more than");
    said.says("nodes (8). The same item, `None`, was pushed 503 times.").says("A missing child");
}

/// The search for depth d of 0 to 23 pushes d + 1 nodes, and the last one pushes all 24.
#[test]
#[ignore = "slow"]
fn a_search_for_each_depth_among_nodes_of_one_value() {
    let attempt = "impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = vec![];
        loop {
            let mut queue: VecDeque<_> = root.iter().cloned().collect();
            for _ in 0..view.len() {
                for node in queue.drain(..).collect::<Vec<_>>() {
                    queue.extend(node.borrow().left.clone());
                }
            }
            let Some(last) = queue.back() else { return view };
            view.push(last.borrow().val);
        }
    } }";
    let said = counted(199, &format!("{TREE_IMPORTS}{attempt}"), &chain(24));
    assert_count(&said, "324", "25 queues", "24");
    said.says("The same item, `7`, was pushed 25 times.");
}

/// Each round takes only the last course that is left: 20 + 19 + … + 1 pushes.
#[test]
#[ignore = "slow"]
fn courses_that_are_put_back_until_they_can_be_taken() {
    let attempt = "use std::collections::VecDeque as Line;
    impl Solution { pub fn can_finish(n: i32, pairs: Vec<Vec<i32>>) -> bool {
        let mut line = Line::from_iter(0..n);
        while let Some(course) = line.pop_front() {
            if pairs.iter().any(|it| it[0] == course && line.contains(&it[1])) {
                line.push_back(course);
            }
        }
        true
    } }";
    let pairs: Vec<_> = (0..19).map(|course| [course, course + 1]).collect();
    let said = counted(207, attempt, &format!("20\n{pairs:?}"));
    assert_count(&said, "210", "1 queue", "20");
    said.says("courses (20). The same item, `0`, was pushed 20 times.");
}

/// All codes are reached but the target and its eight neighbours. The rest of a million are markers.
#[test]
#[ignore = "slow"]
fn a_lock_whose_level_marker_is_queued_for_ever() {
    let marker = "moves += 1;\nif queue.is_empty() { queue.push_back(vec![]); }\n";
    let input = r#"["8887","8889","8878","8898","8788","8988","7888","9888"] "8888""#;
    let said = judge_on(752, &mutant(752, "bfs", &[("moves += 1;", marker)]), input);
    said.has_verdict("Time Limit Exceeded").lacks("Growth");
    assert_count(&said, "1,000,000", "1 queue", "9,991");
    said.shows("\n  990,009 at mine.rs:2\n    if queue.is_empty() { queue.push_back(vec![]); }\n");
    said.says("codes (10,000). The same item, `[]`, was pushed 990,009 times.");
    said.says("has not checked: - An item always goes back into the queue");
}

#[test]
#[ignore = "slow"]
fn words_that_are_marked_late() {
    let edits = [
        ("words.remove(&word) {", "words.contains(&word) {"),
        ("if word == end {", "words.remove(&word); if word == end {"),
    ];
    let said = counted(127, &mutant(127, "bfs_one_set", &edits), &cube_of_words());
    assert_count(&said, "326", "1 queue", "32");
    said.says("more than there are words (32).").says("was pushed 120 times.");
}

#[test]
#[ignore = "slow"]
fn a_queue_of_whole_ladders_is_not_said_to_repeat_an_item() {
    let attempt = "use std::collections::*;
    impl Solution { pub fn find_ladders(begin: String, _: String, mut list: Vec<String>) -> Vec<Vec<String>> {
        let mut ladders = VecDeque::from([vec![begin]]);
        while let Some(ladder) = ladders.pop_back() {
            let last = &ladder[ladder.len() - 1];
            list.retain(|word| word != last);
            for word in &list {
                if word.bytes().zip(last.bytes()).filter(|(a, b)| a != b).count() == 1 {
                    ladders.push_front([ladder.clone(), vec![word.clone()]].concat());
                }
            }
        }
        vec![]
    } }";
    let said = counted(126, attempt, &cube_of_words());
    assert_count(&said, "326", "1 queue", "32");
    said.says("words (32), though no two of the items are the same.");
    said.says("has not checked: - Every path is followed");
}

/// With one removal, each of the 36 cells has two states.
#[test]
#[ignore = "slow"]
fn states_that_cannot_be_printed_are_counted_too() {
    let attempt = "struct State(usize, usize);
    impl Solution { pub fn shortest_path(grid: Vec<Vec<i32>>, _: i32) -> i32 {
        let mut queue = std::collections::VecDeque::<State>::new();
        queue.push_back(State(0, 0));
        while let Some(State(r, c)) = queue.pop_front() {
            if r + 1 < grid.len() { queue.push_back(State(r + 1, c)); }
            if c + 1 < grid[0].len() { queue.push_back(State(r, c + 1)); }
        }
        0
    } }";
    let said = counted(1293, attempt, &format!("{:?}\n1", [[0; 6]; 6]));
    assert_count(&said, "923", "1 queue", "36");
    said.says("states (72), so it pushes the same states again, or pushes other things.");
}

/// One push for each cell, in a queue for each island, is right.
#[test]
#[ignore = "slow"]
fn a_right_count_is_not_blamed() {
    let board = square(6, |r, c| if (r + c) % 2 == 0 { '1' } else { '0' });
    let said = counted(200, &mutant(200, "bfs", &[]), &board);
    said.says("it pushed 18 items before").says("pushes 18. So it had not pushed too often");
    said.lacks("That is more").lacks("18 queues").says("A table is far bigger");
}

#[test]
#[ignore = "slow"]
fn an_accepted_that_visits_every_state_gets_its_count() {
    // It is some 800 times slower than the interview answer, and a count needs 50.
    let every_state = "let mut seen = std::collections::HashSet::new(); let mut queue";
    let edits = [
        ("let mut queue", every_state),
        ("left > most_left[nr][nc]", "left >= 0 && seen.insert((nr, nc, left))"),
    ];
    let said = User::new().judge(1293, mutant(1293, "bfs", &edits));
    said.has_verdict("Accepted")
        .says("pushes far more often than it needs to. Count: on that test")
        .says("The interview answer pushes");
}
