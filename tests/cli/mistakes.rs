//! A few wrong solutions, through the real command. `tests/mistakes/` tries many more on the tests.

use crate::shipped::{edited, mutant, source};
use crate::user::User;

#[test]
#[ignore = "slow"]
fn a_rare_mistake_is_shrunk_and_saved_as_an_input_that_runs() {
    let user = User::new();
    for (problem, approach, edit, most_bytes) in [
        (1091, "bfs", ("if nr < rows", "if (nr >= r || nc >= c) && nr < rows"), 150),
        (199, "bfs", ("queue.push_back(Rc::clone(left));", ""), 10),
        (207, "dfs_colours", ("!(0..n)", "!(0..n.min(1000))"), 40),
        (752, "bfs", ("[1, 9]", "[1]"), 30),
    ] {
        user.judge(problem, mutant(problem, approach, &[edit])).has_verdict("Wrong Answer");
        let saved = user.read("mine.failed.txt").unwrap();
        assert!(saved.len() <= most_bytes, "{problem}: {saved}");
        let replay = user.run(&format!("run {problem} mine.failed.txt"));
        assert!(replay.status == 0 && replay.err.is_empty(), "{replay:?}");
    }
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
