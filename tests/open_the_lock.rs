//! 752. Open the Lock

mod common;

use common::rng::Rng;
use common::Failures;
use leetcode_bfs::open_the_lock::{Solution, APPROACHES};
use pretty_assertions::assert_eq;

#[rustfmt::skip]
const CASES: &[(&str, &str, &str, i32)] = &[
    // name                        dead ends                                  target  moves
    ("example 1: a detour",        "0201 0101 0102 1212 2002",                "0202", 6),
    ("example 2: 0 turns to 9",    "8888",                                    "0009", 1),
    ("example 3",                  "8887 8889 8878 8898 8788 8988 7888 9888", "8888", -1),
    ("a dead start",               "0000",                                    "8888", -1),
    ("the start is walled in",     "1000 9000 0100 0900 0010 0090 0001 0009", "5555", -1),
    ("the start is the target",    "8888",                                    "0000", 0),
    ("a wheel does not carry",     "8888",                                    "9999", 4),
    ("the farthest code",          "8888",                                    "5555", 20),
    ("few direct routes are open", "0001 0110 1100 0101 0011",                "1111", 4),
    ("5 is as near both ways",     "0004",                                    "0005", 5),
    ("no dead ends",               "",                                        "1928", 6),
    ("a repeated dead end",        "0001 0001",                               "0002", 4),
    ("a dead target",              "0001",                                    "0001", -1),
    ("a dead start is the target", "0000",                                    "0000", -1),
];

const CODES: usize = 10_000;
const PLACES: [usize; 4] = [1, 10, 100, 1_000];

/// Lists every move, and shortens distances along them until nothing changes (Bellman-Ford).
fn oracle(dead: &[usize]) -> Vec<i32> {
    let mut alive = vec![true; CODES];
    for &code in dead {
        alive[code] = false;
    }
    let mut moves = Vec::new();
    for code in 0..CODES {
        for place in PLACES {
            let up = if code / place % 10 == 9 { code - 9 * place } else { code + place };
            if alive[code] && alive[up] {
                moves.extend([(code, up), (up, code)]);
            }
        }
    }
    let mut distances = vec![-1; CODES];
    if alive[0] {
        distances[0] = 0;
    }
    loop {
        let before = distances.clone();
        for &(from, to) in &moves {
            let is_shorter = distances[to] == -1 || distances[from] + 1 < distances[to];
            if distances[from] != -1 && is_shorter {
                distances[to] = distances[from] + 1;
            }
        }
        if distances == before {
            return distances;
        }
    }
}

fn assert_moves(case: &str, dead: &[usize], target: usize, moves: i32) {
    let spell = |code: &usize| format!("{code:04}");
    for approach in APPROACHES {
        let actual = (approach.solve)(dead.iter().map(spell).collect(), spell(&target));
        assert_eq!(actual, moves, "{} on `{case}` to {target:04}", approach.name);
    }
}

#[test]
fn table() {
    let mut failures = Failures::default();
    for &(case, dead, target, moves) in CASES {
        let dead = || dead.split_whitespace().map(String::from).collect();
        failures.check("Solution", case, moves, || Solution::open_lock(dead(), target.into()));
        for approach in APPROACHES {
            failures.check(approach.name, case, moves, || (approach.solve)(dead(), target.into()));
        }
    }
    failures.assert_none();
}

#[test]
fn agrees_with_the_oracle_at_the_limits_and_past_them() {
    let mut rng = Rng::new(752);
    let mut longest = 0;
    // Near 8,000 dead ends, the codes that are left form a maze with long detours.
    for count in [1, 500, 500, 3_000, 6_000, 7_000, 7_500, 7_500, 7_800, 7_800, 8_000, 8_000] {
        let mut codes: Vec<usize> = (1..CODES).collect();
        rng.shuffle(&mut codes);
        let (dead, alive) = codes.split_at(count);
        let distances = oracle(dead);
        let farthest = (0..CODES).max_by_key(|&code| distances[code]).unwrap();
        longest = longest.max(distances[farthest]);
        for &target in alive[..6].iter().chain([&farthest]) {
            assert_moves(&format!("{count} dead ends"), dead, target, distances[target]);
        }
    }
    assert!(longest > 30, "no route has a long detour: the longest is {longest}");
}

#[test]
fn each_wheel_goes_the_long_way_round_in_both_directions() {
    for place in PLACES {
        for (blocked, target) in [(1, 2), (9, 8)] {
            let alive: Vec<usize> =
                (0..10).filter(|&digit| digit != blocked).map(|digit| digit * place).collect();
            let dead: Vec<usize> = (0..CODES).filter(|code| !alive.contains(code)).collect();
            assert_moves("one wheel is free", &dead, target * place, 8);
        }
    }
}
