//! What a trace needs from a way of drawing places, and what those ways share.

use crate::output::svg::Svg;
use crate::output::text::fit;
use crate::search::Search;

pub trait Figure {
    /// A place as it is written in the queue.
    fn name(&self, place: usize) -> String;

    fn most_steps(&self) -> usize;

    /// Any lines that explain the symbols of `at_step`.
    fn key_to_steps(&self) -> String;

    /// The marks while this level is in the queue.
    fn at_step(&self, search: &Search, level: usize) -> String;

    fn finished(&self, search: &Search) -> String;

    /// Draws the finished search, and over it a frame for each of these levels.
    fn draw(&self, svg: &mut Svg, search: &Search, frames: &[usize]);

    /// As many of the places as fit `width`, and a count of the rest.
    fn names(&self, places: &[usize], width: usize) -> String {
        fit(places.iter().map(|&place| self.name(place)), places.len(), width)
    }
}

/// A cell that stands for several places shows the greatest of their states.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Unmarked,
    Done,
    Added,
    Queued,
}

impl State {
    /// The state of a place while the level `step` is in the queue.
    pub fn of(search: &Search, step: usize, place: usize) -> Self {
        match search.level_of(place) {
            Some(level) if level < step => Self::Done,
            Some(level) if level == step => Self::Queued,
            Some(level) if level == step + 1 && !search.starts_a_flood(level) => Self::Added,
            _ => Self::Unmarked,
        }
    }
}

pub enum Shown {
    Level(usize),
    /// It stands for this many levels.
    LeftOut(usize),
}

impl Shown {
    pub fn level(&self) -> Option<usize> {
        match *self {
            Self::Level(level) => Some(level),
            Self::LeftOut(_) => None,
        }
    }
}

/// All of `count` levels if they fit, or else the first and the last of them.
pub fn shown_levels(count: usize, most: usize) -> Vec<Shown> {
    if count <= most {
        return (0..count).map(Shown::Level).collect();
    }
    let at_the_end = most / 4;
    let at_the_start = most - 1 - at_the_end;
    let mut shown: Vec<_> = (0..at_the_start).map(Shown::Level).collect();
    shown.push(Shown::LeftOut(count - at_the_start - at_the_end));
    shown.extend((count - at_the_end..count).map(Shown::Level));
    shown
}
