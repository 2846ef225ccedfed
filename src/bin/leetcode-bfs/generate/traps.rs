//! Word lists with at most one ladder, beside very many shortest paths that are on no ladder.

use super::word_maze::WordMaze;
use super::{Puzzle, Rng};

const LETTERS: usize = 5;
/// More neighbours than the other end of any trap has.
const FAN: usize = 12;

/// Where something hangs off a trap's ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Begin,
    Middle,
    End,
}

/// One plain ladder of `4·count + 11` five-letter words, with dead ends of `2^count` paths at each
/// of `diamonds`.
/// A fan of extra neighbours at one end makes a two-ended search grow from the other.
pub fn trap(count: usize, diamonds: &[Spot], fan: Option<Spot>, rng: &mut Rng) -> Puzzle {
    let mut maze = WordMaze::new(LETTERS, rng);
    let begin = maze.root.clone();
    // Each half is longer than a chain of diamonds, so that a search gets through them all.
    let half = 2 * count + 5;
    let middle = maze.corridor(&begin, half);
    let end = maze.corridor(&middle, half);
    let word_at = |spot: Spot| match spot {
        Spot::Begin => &begin,
        Spot::Middle => &middle,
        Spot::End => &end,
    };
    for &spot in diamonds {
        maze.diamonds(word_at(spot), count);
    }
    if let Some(spot) = fan {
        maze.fan(word_at(spot), FAN);
    }
    maze.finish(&end)
}

/// The end word is listed, and cut off.
pub fn diamonds_to_nowhere(count: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = WordMaze::new(LETTERS, rng);
    let tip = maze.diamonds(&maze.root.clone(), count);
    let gap = maze.corridor(&tip, 1);
    let end = maze.corridor(&gap, 1);
    maze.finish_without(&gap, &end)
}

/// One plain ladder of `steps` steps. Chains of diamonds link the ends too, but by more steps.
pub fn longer_ladders(steps: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = WordMaze::new(LETTERS, rng);
    let begin = maze.root.clone();
    let end = maze.corridor(&begin, steps);
    let near_tip = maze.diamonds(&begin, count);
    let far_tip = maze.diamonds(&end, count);
    maze.bridge(&near_tip, &far_tip);
    maze.finish(&end)
}

/// Chains of diamonds hang off two ends that have nothing between them.
pub fn no_ladder(count: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = WordMaze::new(LETTERS, rng);
    let begin = maze.root.clone();
    let gap = maze.corridor(&begin, 1);
    let end = maze.corridor(&gap, 1);
    maze.diamonds(&begin, count);
    maze.diamonds(&end, count);
    maze.finish_without(&gap, &end)
}
