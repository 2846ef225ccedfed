//! A lock of four wheels. A code's place in the search is its own number.

use crate::rng::Rng;
use crate::value::{Case, Value};

pub const CODES: usize = 10_000;
pub const WHEELS: [usize; 4] = [1000, 100, 10, 1];

#[derive(Clone)]
pub struct Lock {
    pub dead_ends: Vec<usize>,
    pub target: usize,
}

impl Lock {
    pub fn of(case: &Case) -> Self {
        let number = |code: &str| code.parse().expect("a code has four digits");
        let dead_ends = case[0].strings().into_iter().map(number).collect();
        Self { dead_ends, target: number(case[1].as_str()) }
    }

    /// For each code, whether it is a dead end.
    pub fn dead(&self) -> Vec<bool> {
        let mut is_dead = vec![false; CODES];
        for &code in &self.dead_ends {
            is_dead[code] = true;
        }
        is_dead
    }

    /// Its wheels change places and directions, and its two ends may too. Dead ends may then be
    /// listed again, up to `most` in all.
    pub fn disguised(mut self, most: usize, rng: &mut Rng) -> Self {
        let mut wheels = WHEELS.map(|wheel| (wheel, *rng.pick(&[1, 9])));
        rng.shuffle(&mut wheels);
        let is_reversed = rng.chance(50) && !self.dead_ends.contains(&0);
        let (start, target) = if is_reversed { (self.target, 0) } else { (0, self.target) };
        let renamed = |code: usize| {
            let digit = |(wheel, turns)| (10 + code / wheel % 10 - start / wheel % 10) * turns % 10;
            wheels.into_iter().fold(0, |number, wheel| 10 * number + digit(wheel))
        };
        let count = self.dead_ends.len();
        for _ in 0..(most - count).min(count).min(*rng.pick(&[0, 0, 1, 3, count])) {
            self.dead_ends.push(*rng.pick(&self.dead_ends));
        }
        if rng.chance(50) {
            rng.shuffle(&mut self.dead_ends);
        }
        Self {
            dead_ends: self.dead_ends.into_iter().map(renamed).collect(),
            target: renamed(target),
        }
    }
}

impl From<Lock> for Case {
    fn from(Lock { dead_ends, target }: Lock) -> Self {
        let text = |code| Value::text(&name(code));
        vec![dead_ends.into_iter().map(text).collect(), text(target)]
    }
}

pub fn name(code: usize) -> String {
    format!("{code:04}")
}

/// The code with one wheel turned up so many times.
#[inline]
pub fn turned(code: usize, wheel: usize, turns: usize) -> usize {
    let digit = code / wheel % 10;
    code - digit * wheel + (digit + turns) % 10 * wheel
}

/// The codes that are one move away. Nine turns up are one turn down.
pub fn moves(code: usize) -> [usize; 8] {
    let mut moves = [0; 8];
    for (i, &wheel) in WHEELS.iter().enumerate() {
        moves[2 * i] = turned(code, wheel, 1);
        moves[2 * i + 1] = turned(code, wheel, 9);
    }
    moves
}

/// The moves from `0000` to a code, if no dead end is in the way.
pub fn distance(code: usize) -> usize {
    WHEELS.iter().map(|wheel| code / wheel % 10).map(|digit| digit.min(10 - digit)).sum()
}
