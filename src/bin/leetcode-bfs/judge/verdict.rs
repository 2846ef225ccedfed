//! What the judge has found, before it is put into words.

use super::explain::FailedTest;
use super::review::Review;
use super::suite_run::SuiteRun;

pub enum Verdict {
    Accepted {
        run: SuiteRun,
        review: Review,
    },
    /// The advice says what to change, and is empty if the judge does not know.
    CompileError {
        advice: String,
    },
    Failed(Box<FailedTest>),
}
