//! `trace`: its pictures, and that its answers are the solutions'.

use pretty_assertions::assert_eq;

use crate::inputs::diamonds;
use crate::inputs::generate::{shapes, words, Rng};
use crate::user::User;

#[test]
fn its_answers_agree_with_the_solutions() {
    let (user, rng) = (User::new(), &mut Rng::new(8));
    let mut boards = |open, closed| {
        let board = |_| {
            format!(
                "{:?}\n",
                shapes::spell(
                    &shapes::random(rng.between(1, 12), rng.between(2, 12), rng),
                    open,
                    closed
                )
            )
        };
        (0..300).map(board).collect::<String>()
    };
    let (regions, islands) = (boards('O', 'X'), boards('1', '0'));
    let puzzles = (0..300).map(|_| words::random(rng.between(1, 5), rng.between(2, 14), rng));
    let puzzles: String = puzzles
        .map(|puzzle| format!("{:?} {:?} {:?}\n", puzzle.begin, puzzle.end, puzzle.words))
        .collect();
    for (problem, input) in [
        ("130", &regions),
        ("200", &islands),
        ("127", &puzzles),
        ("126", &puzzles),
        ("126 --classic", &puzzles),
    ] {
        let traced = user.pipe(input, &format!("trace {problem}")).ok();
        let answers: Vec<_> =
            traced.lines().filter_map(|line| line.strip_prefix("Answer: ")).collect();
        assert_eq!(answers.len(), 300);
        assert_eq!(
            answers,
            user.pipe(input, &format!("run {problem} --approach interview"))
                .ok()
                .lines()
                .collect::<Vec<_>>()
        );
    }
}

#[test]
fn it_shows_waves_islands_and_dead_ends() {
    let user = User::new();
    user.pipe("XXXXXX/OOOXOX/XXOXXX/XXXXXX", "trace 130")
        .shows("  . . . . . .\n  0 1 2 . * .\n  . . 3 . . .\n");
    user.pipe("1101/0011", "trace 200").shows("  A A . B\n  . . B B\n");
    user.pipe("hit dot hot hip dot", "trace 127").shows("      2  hot                   hip\n");
    user.pipe("hit cog hot dot cog", "trace 127")
        .shows("stopped at level 3")
        .shows("differs in 2 letters");
    user.pipe("hit hot hip", "trace 126").shows("`hot` is not in the list");
}

#[test]
fn large_inputs_are_cropped_and_say_so() {
    let user = User::new();
    let checkerboard = |open, closed| {
        shapes::spell(&shapes::draw(400, 400, |r, c| (r + c) % 2 == 0), open, closed).join("\n")
    };
    for (problem, input, admission) in [
        (130, checkerboard('O', 'X'), "Cropped to"),
        (200, checkerboard('1', '0'), "Cropped to"),
        (126, diamonds(150), "levels left out"),
    ] {
        let said = user.pipe(&input, &format!("trace {problem} --svg big.svg"));
        assert!(
            said.shows(admission).out.lines().count() < 60
                && said.out.lines().all(|line| line.chars().count() <= 100),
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
    user.write("old.svg", "<?xml version=\"1.0\"?>\n<!-- mine -->\n<svg></svg>");
    user.pipe("1", "trace 200 --svg old.svg").ok();
    assert!(user.read("old.svg").unwrap().contains("1 island"));
    for precious in ["notes", "<html><svg></svg></html>", ""] {
        user.write("notes.svg", precious);
        user.pipe("1", "trace 200 --svg notes.svg").is_refused("not an SVG");
        assert_eq!(user.read("notes.svg").unwrap(), precious);
    }
}
