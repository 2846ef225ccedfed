//! `judge --steps`: an attempt's own queue, after its verdict.

use pretty_assertions::assert_eq;

use crate::shipped::{islands_with, source};
use crate::user::{Said, User};

fn with_steps(problem: u32, attempt: &str, input: &str) -> Said {
    let user = User::new();
    user.write("mine.rs", attempt);
    user.write("case.txt", input);
    user.run(&format!("judge {problem} mine.rs --input case.txt --steps"))
}

#[track_caller]
fn table(said: &Said) -> &str {
    said.out.split_once("   step  line").expect(&said.out).1
}

#[test]
fn steps_need_an_input() {
    User::new().run("judge 200 --approach bfs --steps").is_refused("needs --input");
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_offers_a_command_that_shows_its_steps() {
    let attempt = "use std::collections::VecDeque;
    impl Solution { pub fn oranges_rotting(grid: Vec<Vec<i32>>) -> i32 {
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((r, c)) = queue.pop_front() {
            if r == 0 { queue.extend([(1, c), (1, c + 1)]); }
        }
        grid.len() as i32 + 100
    } }";
    let user = User::new();
    let offer = "judge 994 mine.rs --input mine.failed.txt --steps";
    user.judge(994, attempt).has_verdict("Wrong Answer").shows(&format!(" {offer}\n"));
    let said = user.run(offer);
    said.has_verdict("Wrong Answer").lacks("--steps");
    let expected = "
            3  joins:  (0, 0)
      1     4  leaves: (0, 0)
            5  joins:  (1, 0) (1, 1)
      2     4  leaves: (1, 0)
      3     4  leaves: (1, 1)
Then it returns.
";
    assert_eq!(table(&said), expected);
}

#[test]
#[ignore = "slow"]
fn every_usual_way_to_write_a_queue_is_followed() {
    let attempt = "mod inner { pub use ::std::collections::vec_deque::VecDeque as Line; }
    use std::collections::*;
    #[derive(Default, Clone, Debug)] struct Search { todo: VecDeque<char> }
    impl Solution { pub fn num_islands(_: Vec<Vec<char>>) -> i32 {
        let mut search = Search::default();
        let mut next: inner::Line<char> = ['a'].into_iter().collect();
        next.push_front('b');
        std::mem::swap(&mut search.todo, &mut next);
        for item in search.todo.drain(..) {
            next.extend(&[item.to_ascii_uppercase()]);
        }
        search.todo.append(&mut next);
        search.todo.retain(|&item| item != 'B');
        for item in search.clone().todo { assert!(item == search.todo[0] && next.is_empty()); }
        search.todo.pop_back();
        search.todo.pop_front().unwrap() as i32
    } }";
    let said = with_steps(200, attempt, "1");
    said.has_verdict("Runtime Error");
    let expected = "
               joins:  'a'
            7  joins:  'b'
      1     9  leaves: 'b'
           10  joins:  'B'
      2     9  leaves: 'a'
           10  joins:  'A'
      3    14  leaves: 'A'
      4    15  leaves: 'A'
Then it panics.
";
    assert_eq!(table(&said), expected);
}

#[test]
#[ignore = "slow"]
fn a_node_is_shown_as_its_value() {
    let said = with_steps(102, source(102, "bfs"), "[3,9,20,null,null,-15]\n[1]");
    said.has_verdict("Accepted").says("These are the steps of the first case.");
    let items: Vec<_> = table(&said).lines().filter_map(|row| row.split_once("leaves: ")).collect();
    assert_eq!(items.iter().map(|row| row.1).collect::<Vec<_>>(), ["3", "9", "20", "-15"]);
}

#[test]
#[ignore = "slow"]
fn an_item_without_debug_is_shown_by_its_number_and_a_long_search_is_cropped() {
    let attempt = "struct Cell;
    impl Solution { pub fn num_islands(_: Vec<Vec<char>>) -> i32 {
        let mut queue = std::collections::VecDeque::from([Cell, Cell]);
        queue.push_front(Cell);
        for _ in 0..5000 { let cell = queue.pop_front().unwrap(); queue.push_back(cell); }
        1
    } }";
    let said = with_steps(200, attempt, "1");
    said.has_verdict("Accepted").says("#[derive(Debug)]").says("… 9,952 rows left out");
    said.says("3 joins: #1 #2 4 joins: #3 1 5 leaves: #3 5 joins: #4 2 5 leaves: #1");
    said.says("5,000 5 leaves: #5000 5 joins: #5003 Then it returns.");
}

#[test]
#[ignore = "slow"]
fn one_line_says_why_there_are_no_steps() {
    let said = with_steps(200, source(200, "recursive_dfs"), "1");
    said.has_verdict("Accepted");
    assert!(said
        .out
        .ends_with("\nThere are no steps to show, since the attempt has no `VecDeque`.\n"));
    // The counting queue cannot be hashed.
    let hashed = islands_with("std::collections::HashSet::from([VecDeque::from([0])]);");
    let said = with_steps(200, &hashed, "1");
    said.has_verdict("Accepted").says("the judge cannot follow this queue").lacks("error");
    assert_eq!(said.err, "");
}
