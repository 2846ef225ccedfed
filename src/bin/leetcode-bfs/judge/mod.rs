//! The judge: compiles an attempt, runs it on tests, and explains what it finds.

mod attempt;
pub mod compile;
mod explain;
mod measure;
pub mod report;
mod review;
pub mod run;
pub mod scratch;
pub mod suite;
mod suite_run;
pub mod threads;
mod verdict;

pub use explain::{FailedTest, Recurrence};
pub use verdict::{judge, Inputs, Verdict};
