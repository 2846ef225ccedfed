//! The judge: compiles an attempt, runs it on tests, and explains what it finds.
//!
//! [`judge`], in `judging.rs`, leads a file through steps 1 to 5. `commands/judge.rs` does the rest.
//!
//! 1. [`compile`] builds the file, and links it with the *driver*: a `main` that calls the solution
//!    and stops it at a limit. If the file has errors, `compile/advice/` says what to change, and
//!    the verdict is a Compile Error.
//! 2. [`suite`] makes the tests. The problem's record in `problems/` gives the large ones and the
//!    right answers. Its *domain* in `domains/`, such as grids or trees, gives all the others.
//! 3. [`suite_run`] runs the examples, and then all the tests, up to the first failure. [`run`]
//!    holds the driver's code and starts each process, and `run/outcome.rs` compares the answers.
//! 4. If all pass, [`review`] looks for what the Accepted hides: an overflow, a print, or a time
//!    that grows too fast.
//! 5. If a call fails, [`explain`] looks into it. A wrong answer or a panic is shrunk, by the
//!    domain's *cuts*. After a time or memory limit, [`measure`] counts the pushes, and finds the
//!    growth and the costly lines. A time-out that passes alone counts only if it comes again.
//! 6. The result is a [`Verdict`]. The command saves any failing input, and [`report`] puts the
//!    verdict into words. The domain draws the input and the two answers.
//!
//! Any call may fail, even one that is made only to time the attempt. So what calls the attempt
//! returns [`attempt::Checked`], whose `?` carries a failed call to step 5.
//!
//! Times are shown beside those of the *interview answer*, the solution that a learner should
//! write. Every file that the judge makes is in the temporary folder of [`scratch`], and
//! [`threads`] does two things at once.

mod attempt;
pub mod compile;
mod cure;
mod explain;
mod judging;
mod measure;
#[cfg(all(test, unix))]
#[path = "../../../../tests/mistakes/mod.rs"]
mod mistakes;
pub mod report;
mod review;
pub mod run;
pub mod scratch;
pub mod suite;
mod suite_run;
pub mod threads;

pub use explain::{FailedTest, Recurrence};
pub use judging::{judge, Inputs, Verdict};
pub use measure::median;
pub use measure::Watched;
