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
mod verdict;
mod wire;

pub use build::{compile, Entrant};
pub use process::{Prints, TIMING};
pub use suite::{Suite, DEFAULT_SEED};
pub use verdict::{Judge, Verdict};
pub use wire::Settings;
