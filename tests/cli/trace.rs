//! `trace`: its pictures, and that its answers are the solutions'.

use pretty_assertions::assert_eq;

use crate::inputs::rng::Rng;
use crate::inputs::{bare, diamonds, shapes, words};
use crate::shipped::{examples, problems};
use crate::user::User;

/// A small input in LeetCode's syntax.
fn random_case(problem: u32, rng: &mut Rng) -> String {
    let (rows, cols) = (rng.between(1, 9), rng.between(2, 9));
    let mut numbers = |count, most| Vec::from_iter((0..count).map(|_| rng.between(0, most)));
    let mut grid = |most| Vec::from_iter((0..rows).map(|_| numbers(cols, most)));
    match problem {
        130 => format!("{:?}", shapes::to_rows(&shapes::random(rows, cols, rng), 'O', 'X')),
        200 => format!("{:?}", shapes::to_rows(&shapes::random(rows, cols, rng), '1', '0')),
        994 => format!("{:?}", grid(2)),
        542 | 1091 | 1293 => {
            let mut grid = grid(1);
            (grid[0][0], grid[rows - 1][cols - 1]) = (0, 0);
            let budget =
                if problem == 1293 { rng.between(1, 3).to_string() } else { String::new() };
            format!("{grid:?}\n{budget}")
        }
        102 | 199 => {
            let mut items = vec!["-1".to_owned()];
            let mut free_slots = 2;
            for value in numbers(rows * cols, 150) {
                let is_null = value % 3 == 0 && free_slots > 1;
                free_slots += if is_null { -1 } else { 1 };
                items.push(if is_null { "null".to_owned() } else { value.to_string() });
            }
            format!("[{}]", items.join(","))
        }
        207 => format!("{cols}\n{:?}", Vec::from_iter((1..rows).map(|_| numbers(2, cols - 1)))),
        752 => {
            let mut code = || String::from_iter(numbers(4, 1).iter().map(usize::to_string));
            format!("{:?}\n{:?}", Vec::from_iter((0..rows).map(|_| code())), code())
        }
        126 | 127 => {
            let puzzle = words::random(rng.between(1, 5), rng.between(2, 14), rng);
            format!("{:?} {:?} {:?}", puzzle.begin, puzzle.end, puzzle.words)
        }
        _ => panic!("{problem} needs random cases here"),
    }
}

#[test]
#[ignore = "slow"]
fn its_answers_agree_with_the_solutions_and_its_steps_fit_80_columns() {
    let (user, rng) = (User::new(), &mut Rng::new(8));
    let plain = problems().into_iter().map(|problem| (problem, ""));
    for (problem, flag) in plain.chain([(126, "--classic")]) {
        let input: String = (0..300).map(|_| random_case(problem, rng) + "\n").collect();
        let traced = user.pipe(&input, &format!("trace {problem} {flag} --steps")).ok();
        let answers: Vec<_> =
            traced.lines().filter_map(|line| line.strip_prefix("Answer: ")).collect();
        assert_eq!(answers.len(), 300, "{problem}");
        let solved = user.pipe(&input, &format!("run {problem} {flag} --approach interview")).ok();
        assert_eq!(answers, Vec::from_iter(solved.lines()), "{problem}");
        let is_too_wide = |line: &&str| !line.starts_with("Answer: ") && line.chars().count() > 80;
        assert_eq!(traced.lines().find(is_too_wide), None);
    }
}

#[test]
fn a_tree_is_drawn_with_left_and_right_apart() {
    let user = User::new();
    user.pipe("[1,2,3,4]", "trace 199").shows("     ┌─ 1 ─┐\n  ┌─ 2     3\n  4\n\n");
    user.pipe("[1,2,3,null,null,4]", "trace 102")
        .shows("  ┌─ 1 ────┐\n  2     ┌─ 3\n        4\n\n");
    let chain = format!("[0{}]", ",null,0".repeat(29));
    user.pipe(&chain, "trace 199").shows("Cropped to the first 10 of 30 nodes.");
}

#[test]
fn a_graph_shows_its_edges_and_one_cycle_if_it_has_any() {
    let user = User::new();
    let cycle = "4, [[1,0],[1,2],[2,1],[3,2]]";
    user.pipe(cycle, "trace 207")
        .shows("  0 → 1\n  1 → 2\n  2 → 1 3\nOne cycle is:\n  1 → 2 → 1\n");
    user.pipe(cycle, "trace 207 --svg -").shows("marker-end").shows(">3(1)<");
    let diamond = "4, [[1,0],[2,0],[3,1],[3,2]]";
    user.pipe(diamond, "trace 207").lacks("cycle");
    user.pipe(diamond, "trace 207 --svg -").shows(">3<").lacks("3(").lacks("brackets");
    assert_eq!(user.read("-"), None);
}

#[test]
fn a_lock_shows_the_dead_ends_that_it_meets_and_no_others() {
    let said = User::new().pipe("[0001,5555], 0002", "trace 752 --svg -");
    said.shows(">0001<").shows(">a dead end<").lacks("5555");
}

#[test]
fn a_legend_lists_only_what_is_drawn() {
    let user = User::new();
    for view in ["", "--svg -"] {
        let trace = |input, problem| user.pipe(input, &format!("trace {problem} {view}"));
        trace("grid = 00, k = 1", 1293).lacks("obstacle").lacks("empty");
        trace("grid = 00/10, k = 1", 1293).shows("an obstacle");
        trace("21", 994).shows("minute in which").lacks("stays fresh").lacks("empty");
        trace("1", 200).lacks("water").lacks("A B");
    }
}

#[test]
fn a_cell_joins_again_only_with_more_removals_left() {
    let said = User::new().pipe("grid = 01000/00011/11110, k = 1", "trace 1293 --steps");
    said.shows("(0,2,0)").shows("(0,2,1)").lacks("(0,0,0)").lacks("(1,1,0)");
}

#[test]
fn it_shows_levels_islands_and_dead_ends() {
    let user = User::new();
    user.pipe("XXXXXX/OOOXOX/XXOXXX/XXXXXX", "trace 130")
        .shows("     0 1 2 3 4 5\n    ------------\n  0| █ █ █ █ █ █\n  1| 0 1 2 █ * █\n  2| █ █ 3 █ █ █\n");
    user.pipe("00000000001", "trace 200 --steps").shows("1\n     0 1 2 3 4 5 6 7 8 9 0\n");
    user.pipe("1101/0011", "trace 200").shows("  A A . B\n  . . B B\n");
    user.pipe("hit dot hot hip dot", "trace 127")
        .shows("      2       2  hot                           hip\n");
    user.pipe("hit cog hot dot cog", "trace 127")
        .shows("stopped at level 3")
        .shows("differs in 2 letters");
    user.pipe("hit hot hip", "trace 126").shows("`hot` is not in the list");
}

#[test]
fn steps_show_the_marks_the_queue_and_what_joins_it() {
    let user = User::new();
    let said = user.pipe("1110/0101", "trace 200 --steps");
    said.shows("Step 2 of 4\n  # @ + .\n  . + . 1\n  queue:  (0,1)\n  adds:   (1,1) (0,2)\n");
    said.shows("Step 4 of 4: a search starts\n  # # # .\n  . # . @\n").shows("Answer: 2\n");
    user.pipe("XOX/OOX/XXX", "trace 130 --steps").shows("queue:  (0,1) (1,0)\n  adds:   (1,1)\n");
    let said = user.pipe("hit dot hot lit dot", "trace 127 --steps");
    said.shows("  marked: hit lit hot\n  queue:  lit hot\n  adds:   dot\n\n");
    let said = user.pipe("aaa bbb aab aba abb bbb", "trace 126 --steps");
    said.says("A level is marked whole").shows("  adds:   abb\n          abb ← aab aba\n");
}

#[test]
fn each_problem_shows_the_idea_that_it_adds() {
    let user = User::new();
    for (problem, input, shown) in [
        (1091, "000/110/110", "  *1 *2  3\n   █  █ *3\n   █  █ *4\n"),
        (994, "211/011/101", "  0 1 2\n  . 2 3\n  * . 4\n"),
        (542, "000/010/111", "  0 0 0\n  0 1 0\n  1 2 1\n"),
        (102, "[3,9,20,null,null,15,7]", "      1       2  9 20\n      2       2  15 7\n"),
        (
            199,
            "[1,2,3,4]",
            "      1       2  3                             2\n      2       1  4\n",
        ),
        (207, "3, [[2,0],[2,1],[1,0]]", "  queue:  0\n  adds:   1\n  waits:  2(1)\n"),
        (207, "3, [[1,2],[2,1]]", "wait for one that is:\n  1 2\n"),
        (752, "[8888], 0009", "      1       8  0009                          1000 9000 0100"),
        (1293, "grid = 010, k = 1", "  queue:  (0,1,0)\n"),
        (1293, "grid = 010, k = 1", "   1 *0  0\n"),
    ] {
        user.pipe(input, &format!("trace {problem} --steps")).shows(shown);
    }
}

#[test]
fn every_statement_is_traced_to_its_outputs_within_80_columns() {
    let user = User::new();
    for problem in problems() {
        let (statement, outputs) = examples(problem);
        let traced = user.pipe(&statement, &format!("trace {problem} --steps")).ok();
        let (answers, others): (Vec<_>, Vec<_>) =
            traced.lines().partition(|line| line.starts_with("Answer: "));
        assert_eq!(answers.join("\n").replace("Answer: ", "") + "\n", outputs);
        assert_eq!(others.iter().find(|line| line.chars().count() > 80), None);
    }
}

#[test]
fn steps_are_bounded_and_move_without_a_script() {
    let user = User::new();
    let noise =
        shapes::to_rows(&shapes::noise(400, 400, 55, &mut Rng::new(1)), '1', '0').join("\n");
    for (problem, input) in [(200, noise), (126, diamonds(150))] {
        let said = user.pipe(&input, &format!("trace {problem} --steps --svg big.svg"));
        assert!(said.out.to_lowercase().contains("left out") && said.out.lines().count() < 500);
        assert_eq!(said.out.lines().find(|line| line.chars().count() > 80), None);
        let picture = user.read("big.svg").unwrap();
        assert!(picture.len() < 1_000_000 && !picture.contains("<script"), "{problem}");
        assert!(picture.contains("@media (prefers-reduced-motion: no-preference)"));
    }
}

#[test]
fn a_small_picture_draws_the_dead_ends_and_a_long_answer_is_not_written_out() {
    let user = User::new();
    user.pipe("hit dot hot hip dot", "trace 126 --svg small.svg").ok();
    assert!(user.read("small.svg").unwrap().contains(">hip<"));
    let chain = bare(&words::chain(5, 170, &mut Rng::new(1)));
    user.pipe(&chain, "trace 126").shows("Answer: 1 shortest ladder of 171 words;");
}

#[test]
fn large_inputs_are_cropped_and_say_so() {
    let user = User::new();
    let checkerboard = |open, closed| {
        shapes::to_rows(&shapes::draw(400, 400, |r, c| (r + c) % 2 == 0), open, closed).join("\n")
    };
    for (problem, input, admission) in [
        (130, checkerboard('O', 'X'), "Cropped to"),
        (200, checkerboard('1', '0'), "Cropped to"),
        (126, diamonds(150), "levels left out"),
    ] {
        let said = user.pipe(&input, &format!("trace {problem} --svg big.svg"));
        assert!(
            said.shows(admission).out.lines().count() < 60
                && said.out.lines().all(|line| line.chars().count() <= 80),
            "{}",
            said.out
        );
        let picture = user.read("big.svg").unwrap();
        assert!(picture.len() < 1_000_000 && picture.contains(admission), "{problem}");
    }
}

#[test]
fn a_picture_replaces_only_an_svg() {
    let user = User::new();
    user.write("old.svg", "<?xml version=\"1.0\"?>\n<!-- mine -->\n<svg><svg/><svg></svg></svg>\n");
    user.pipe("1", "trace 200 --svg old.svg").ok();
    assert!(user.read("old.svg").unwrap().contains("1 island"));
    for precious in [
        "notes",
        "<html><svg></svg></html>",
        "",
        "<svg></svg>\n# Notes",
        "<svg/>\nNotes\n<svg></svg>",
    ] {
        user.write("notes.svg", precious);
        user.pipe("1", "trace 200 --svg notes.svg").is_refused("not an SVG");
        assert_eq!(user.read("notes.svg").unwrap(), precious);
    }
}
