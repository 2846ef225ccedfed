//! The judge: compiles an attempt, runs it on tests, and explains what it finds.

pub mod compile;
mod failure;
mod growth;
mod passes;
pub mod report;
mod review;
pub mod run;
pub mod scratch;
mod series;
mod shrink;
pub mod suite;
mod threads;
mod verdict;

pub use failure::Failed;
pub use verdict::{judge, Trial, Verdict};
