//! Seeded inputs. They need only `case.rs`, so that the library's tests can use them too.

pub mod extremes;
mod rng;
pub mod shapes;
pub mod traps;
mod word_maze;
pub mod words;

use super::case::Puzzle;
pub use rng::Rng;
