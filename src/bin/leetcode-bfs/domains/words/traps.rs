//! Word lists with at most one ladder, beside very many shortest paths that are on no ladder.

use super::puzzle::Puzzle;
use super::shapes::DIAMONDS;
use super::word_maze::WordMaze;
use crate::domains::shape::Shape;
use crate::rng::Rng;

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
fn longer_ladders(steps: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = WordMaze::new(LETTERS, rng);
    let begin = maze.root.clone();
    let end = maze.corridor(&begin, steps);
    let near_tip = maze.diamonds(&begin, count);
    let far_tip = maze.diamonds(&end, count);
    maze.bridge(&near_tip, &far_tip);
    maze.finish(&end)
}

/// Chains of diamonds hang off two ends that have nothing between them.
fn no_ladder(count: usize, rng: &mut Rng) -> Puzzle {
    let mut maze = WordMaze::new(LETTERS, rng);
    let begin = maze.root.clone();
    let gap = maze.corridor(&begin, 1);
    let end = maze.corridor(&gap, 1);
    maze.diamonds(&begin, count);
    maze.diamonds(&end, count);
    maze.finish_without(&gap, &end)
}

/// Each has at most one ladder, beside 2⁴⁰ or more shortest paths that are on no ladder.
pub fn shapes(max_words: usize) -> Vec<Shape> {
    const SPOTS: [(&str, &[Spot]); 4] = [
        ("the start", &[Spot::Begin]),
        ("the end", &[Spot::End]),
        ("the middle", &[Spot::Middle]),
        ("both ends", &[Spot::Begin, Spot::End]),
    ];
    const FANS: [(&str, Option<Spot>); 3] =
        [("", None), (", wide start", Some(Spot::Begin)), (", wide end", Some(Spot::End))];
    let routes = format!("routes that part and meet again {DIAMONDS} times");
    let mut shapes = Vec::new();
    for (place, diamonds) in SPOTS {
        for (wide, fan) in FANS {
            let mut what = format!("one ladder, with dead ends at {place}: {routes}");
            if fan.is_some() {
                what += ". One end has many neighbours, so a search from both ends grows the other";
            }
            let make = move |count, rng: &mut Rng| trap(count, diamonds, fan, rng);
            shapes.push(Shape::new(
                &format!("dead ends at {place}{wide}"),
                &what,
                2..=DIAMONDS,
                make,
            ));
        }
    }
    // A search gets through a chain, of two steps a diamond, before it finds the ladder.
    let make = |count, rng: &mut Rng| longer_ladders(count * 15 / 4, count, rng);
    let what = format!("one shortest ladder, beside longer ones with {routes}");
    shapes.push(Shape::new("longer ladders", &what, 2..=DIAMONDS, make));
    let what = format!("two ends with no ladder between them, each with {routes}");
    shapes.push(Shape::new("no ladder", &what, 2..=DIAMONDS, no_ladder));
    // A diamond takes three words.
    let what = "routes that part and meet again many times, and stop short of the end word";
    shapes.push(Shape::new("most dead ends", what, 2..=max_words / 3, diamonds_to_nowhere));
    shapes
}
