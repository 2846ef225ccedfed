//! Compiles solutions with a driver, and runs them on tests in a child process.

mod build;
// Never part of this program: `build` compiles it from its text. This line gets it linted.
#[cfg(test)]
#[allow(dead_code)]
mod driver;
mod process;
pub mod report;
pub mod scratch;
mod shrink;
mod suite;
mod timing;
mod verdict;
mod wire;

pub use build::{compile, Entrant};
pub use suite::{Suite, DEFAULT_SEED};
pub use timing::race;
pub use verdict::{judge, Verdict};
