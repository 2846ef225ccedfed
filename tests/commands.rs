//! One pass through each command, as a learner makes it. `cli/` has the full tests.

#[allow(dead_code)]
#[path = "cli/user.rs"]
mod user;

use pretty_assertions::assert_eq;
use user::User;

#[test]
fn a_problem_goes_from_its_statement_to_accepted() {
    let user = User::new();
    user.run("show 994").shows("pub fn oranges_rotting");
    user.run("start 994").shows("rotting_oranges.rs");
    user.run("hint 994").says("Hint 1");
    user.run("judge 994").has_verdict("Runtime Error").says("todo!()");

    user.write("attempts/rotting_oranges.rs", user.run("paste 994").ok());
    user.run("judge 994").has_verdict("Accepted");
    user.run("list 994").shows("accepted\n");
}

#[test]
fn an_input_is_solved_and_traced() {
    let user = User::new();
    let ladder = "hit cog hot dot dog lot log cog";
    assert_eq!(user.pipe(ladder, "run 127").ok(), "5\n");
    user.pipe(ladder, "trace 127 --steps").shows("  queue:  hot\n").shows("Answer: 5\n");
}

#[test]
fn the_approaches_are_timed() {
    User::new().run("bench 994").shows("minute_by_minute").shows("×");
}
