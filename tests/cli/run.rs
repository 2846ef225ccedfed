//! `run`: its output, its notes and its limits. The reader's own tests cover the forms of input.

use pretty_assertions::assert_eq;

use crate::inputs::rng::Rng;
use crate::inputs::{bare, diamonds, words};
use crate::shipped::{examples, problems, shipped};
use crate::user::User;

#[test]
fn every_quick_approach_reads_its_statement_and_prints_its_outputs() {
    let user = User::new();
    for approach in shipped().iter().filter(|approach| !approach.is_too_slow()) {
        let (statement, outputs) = examples(approach.problem);
        let line = format!("run {} - --approach {}", approach.problem, approach.name);
        assert_eq!(user.pipe(&statement, &line).ok(), outputs, "{line}");
    }
}

#[test]
fn a_statement_is_read_without_a_note() {
    let user = User::new();
    for problem in problems() {
        let (statement, _) = examples(problem);
        let said = user.pipe(&statement, &format!("run {problem}"));
        // Only the reader's notes start with a place.
        assert!(!said.err.contains("note: line "), "{said:?}");
        said.ok();
    }
}

#[test]
fn ladders_are_sorted_and_a_plain_input_gets_no_note() {
    let said = User::new().pipe("aa bb ba ab bb", "run 126");
    assert_eq!(said.err, "");
    assert_eq!(said.ok().trim_end(), r#"[["aa","ab","bb"],["aa","ba","bb"]]"#);
}

#[test]
fn the_two_rules_differ_and_run_says_so() {
    let user = User::new();
    let input = "hit cog hot dot dog lot log";
    let both = r#"[["hit","hot","dot","dog","cog"],["hit","hot","lot","log","cog"]]"#;
    for (problem, today, classic) in [(127, "0", "5"), (126, "[]", both)] {
        let said = user.pipe(input, &format!("run {problem}"));
        assert!(said.out.trim_end() == today && said.err.contains("--classic"), "{said:?}");
        let said = user.pipe(input, &format!("run {problem} --classic"));
        assert_eq!((said.out.trim_end(), said.err.as_str()), (classic, ""));
    }
    assert_eq!(user.pipe("hit cog hot", "run 127").err, "");
}

#[test]
fn input_outside_the_constraints_is_solved_with_a_note() {
    let user = User::new();
    for (problem, input, output, note) in [
        (200, "10".repeat(151), "151", "columns is 302, outside LeetCode's limit of 1 to 300"),
        (130, "[]".to_owned(), "[]", "rows is 0"),
        (127, "a b b bb".to_owned(), "2", "skipped 1 word"),
        (127, "a b b b".to_owned(), "2", "more than once"),
        (127, "a a a".to_owned(), "1", "same word"),
        (127, "a b []".to_owned(), "0", "words is 0"),
        (126, "aaaaaa bbbbbb bbbbbb".to_owned(), "[]", "a word is 6"),
        (1091, "00".to_owned(), "2", "LeetCode's are square"),
        (207, "2, [[1,0],[1,0]]".to_owned(), "true", "[1,0] is listed more than once"),
        (752, "[], 0001".to_owned(), "1", "dead ends is 0"),
        (752, "[0001], 0001".to_owned(), "-1", "the target is a dead end"),
        (1293, "[[0,1,0]], 0".to_owned(), "-1", "the budget is 0"),
        (1293, "[[0,1,0]], 2000000000".to_owned(), "2", "the budget is 2,000,000,000"),
        (199, "[-101]".to_owned(), "[-101]", "outside LeetCode's limit of -100 to 100"),
    ] {
        let said = user.pipe(&input, &format!("run {problem}"));
        assert!(said.err.contains(note), "`{note}` is not in: {}", said.err);
        assert_eq!(said.ok().trim_end(), output);
    }
}

#[test]
fn input_on_which_the_task_makes_no_sense_is_refused_at_its_place() {
    let user = User::new();
    let wide = format!("k = 300, grid = {}", vec!["0".repeat(300); 300].join("/"));
    for (problem, input, cause) in [
        (994, "21\n13", "line 2, column 2: row 1, column 1 is `3`, but cells are 0 or 1 or 2"),
        (994, "[]", "line 1, column 1: the grid has no cells"),
        (994, &"1".repeat(40_001), "over 40,000 cells"),
        (542, "11/11", "line 1, column 1: the grid has no 0"),
        (207, "2000000000, []", "line 1, column 1: there are 2000000000 courses"),
        (1293, "[[0,0]], -1", "line 1, column 10: the budget is -1"),
        (1293, "[[0,1]], 1", "line 1, column 5: the top left and the bottom right must"),
        (1293, &wide, "line 1, column 5: this grid and budget make 27,090,000 states"),
    ] {
        user.pipe(input, &format!("run {problem}")).is_refused(cause);
    }
}

#[test]
#[ignore = "slow"]
fn the_longest_chain_that_is_read_overflows_no_stack() {
    let user = User::new();
    let chain = format!("[1{}]", ",null,1".repeat(499_999));
    for approach in shipped().iter().filter(|approach| [102, 199].contains(&approach.problem)) {
        let line = format!("run {} --approach {}", approach.problem, approach.name);
        assert_eq!(user.pipe(&chain, &line).ok().matches('1').count(), 500_000);
    }
    user.pipe(&chain, "trace 199 --steps --svg chain.svg").shows("in 500,000 levels");
}

#[test]
fn a_bad_case_leaves_standard_output_empty() {
    User::new()
        .pipe("[[1]]\n[[1,0],[1]]", "run 200")
        .is_refused("line 2, column 8: row 1 has 1 cell where row 0 has 2");
}

#[test]
fn an_astronomic_answer_is_counted_and_refused() {
    let user = User::new();
    let said = user.pipe(&format!("Input: a b b\nInput: {}", diamonds(150)), "run 126");
    said.is_refused("case 2: the answer would be about 1.4 × 10^45 ladders of 301 words");
    said.is_refused("Problem 127 gives the length");
    user.pipe(&diamonds(19), "run 126").is_refused("20,447,232 words in all");
    assert_eq!(user.pipe(&diamonds(150), "run 127").ok(), "301\n");
}

#[test]
fn too_much_input_is_refused() {
    let user = User::new();
    std::fs::File::create(user.folder.join("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    user.run("run 200 huge.txt").is_refused("64 MiB");
    user.pipe(&" ".repeat((64 << 20) + 1), "run 200").is_refused("64 MiB");
    user.pipe(&"[".repeat(1_000_000), "run 200").is_refused("nested");
}

#[test]
#[ignore = "slow"]
fn too_many_rows_words_or_brackets_are_refused() {
    let user = User::new();
    user.pipe(&"1\n".repeat(30 << 20), "run 200").is_refused("over 34 million");
    user.pipe(&"10 ".repeat(17_000_001), "run 200").is_refused("over 17,000,000 rows");
    user.pipe(&"a ".repeat(17_000_003), "run 127").is_refused("17,000,000 rows or words");
    user.pipe(&"[[1]]".repeat(4_000_000), "run 200").is_refused("over 34 million");
}

#[test]
fn a_doubtful_reading_is_noted_on_standard_error() {
    let said = User::new().pipe("dst = 'b', src = 'a', words = ['a']", "run 127");
    assert!(said.err.contains("by position it is `begin_word`"), "{}", said.err);
    assert_eq!(said.ok(), "2\n");
}

#[test]
fn code_that_may_change_the_data_is_refused() {
    let said = User::new().pipe("[[1]]\nsorted([[1],[0]])", "run 200");
    said.is_refused("line 2, column 1: `sorted` is not data");
}

#[test]
fn recursion_is_given_its_stack_or_refused() {
    let user = User::new();
    let land = |side: usize| ("1".repeat(side) + "\n").repeat(side);
    assert_eq!(user.pipe(&land(700), "run 200 --approach recursive_dfs").ok(), "1\n");
    user.pipe(&land(1500), "run 200 --approach recursive_dfs").is_refused("2,250,000 calls deep");

    let input = bare(&words::chain(10, 50_000, &mut Rng::new(7)));
    assert_eq!(user.pipe(&input, "run 126 --approach layered_bfs").ok().split(',').count(), 50_001);
}
