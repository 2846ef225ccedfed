//! Puzzles to test on, and a brute-force oracle for their ladders.

use std::collections::HashSet;

use super::rng::Rng;
use super::words::{self, Puzzle};

pub fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

pub fn puzzle(begin: &str, end: &str, list: &str) -> Puzzle {
    Puzzle { begin: begin.to_owned(), end: end.to_owned(), words: words(list) }
}

pub fn call<T>(solve: fn(String, String, Vec<String>) -> T, puzzle: &Puzzle) -> T {
    solve(puzzle.begin.clone(), puzzle.end.clone(), puzzle.words.clone())
}

/// Word lengths on both sides of the 12 letters that a packed key holds, and far past them.
/// Some lists get a repeat, a word of another length, or equal ends.
pub fn random() -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::new(3);
    [1, 2, 2, 3, 3, 4, 5, 6, 10, 11, 12, 13, 14, 25, 26, 65].repeat(200).into_iter().map(
        move |length| {
            let most = *rng.pick(&[6, 12, 30, 90]);
            let mut puzzle = words::random(length, rng.between(2, most), &mut rng);
            let listed = rng.pick(&puzzle.words).clone();
            match rng.below(12) {
                0 => puzzle.words.extend(puzzle.words.clone()),
                1 => puzzle.words.insert(0, listed + "a"),
                2 => puzzle.words.push(listed[1..].to_owned()),
                3 => puzzle.begin = puzzle.end.clone(),
                _ => {}
            }
            puzzle
        },
    )
}

fn is_step(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1
}

/// All shortest ladders, sorted. No queue and no visited set: `within[k]` is simply every listed
/// word that is at most `k` steps from the end.
pub fn shortest_ladders(puzzle: &Puzzle) -> Vec<Vec<String>> {
    let mut listed = puzzle.words.clone();
    listed.sort();
    listed.dedup();
    if !listed.contains(&puzzle.end) {
        return Vec::new();
    }
    let mut within = Vec::new();
    let mut reach = vec![puzzle.end.clone()];
    while !reach.contains(&puzzle.begin) {
        let candidates = listed.iter().chain([&puzzle.begin]);
        let wider: Vec<_> = candidates
            .filter(|word| reach.iter().any(|near| near == *word || is_step(near, word)))
            .cloned()
            .collect();
        if wider.len() == reach.len() {
            return Vec::new();
        }
        within.push(std::mem::replace(&mut reach, wider));
    }
    within.iter().rev().fold(vec![vec![puzzle.begin.clone()]], |paths, nearer| {
        let longer = |path: &Vec<String>| {
            let steps = nearer.iter().filter(|word| is_step(&path[path.len() - 1], word));
            steps.map(|word| [&path[..], std::slice::from_ref(word)].concat()).collect::<Vec<_>>()
        };
        paths.iter().flat_map(longer).collect()
    })
}

/// Whether `ladder` leads from one end of `puzzle` to the other, a letter at a time, by listed
/// words.
pub fn is_ladder(ladder: &[String], puzzle: &Puzzle) -> bool {
    let has_ends = ladder.first() == Some(&puzzle.begin) && ladder.last() == Some(&puzzle.end);
    let listed: HashSet<_> = puzzle.words.iter().collect();
    has_ends
        && ladder[1..].iter().all(|word| listed.contains(word))
        && ladder.windows(2).all(|pair| is_step(&pair[0], &pair[1]))
}
