//! An attempt that is ready to run.

use super::compile::{Compiler, Source};
use super::run::Program;
use crate::problems::Problem;

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub program: &'a Program,
    /// Builds it again with overflow checks, and builds the interview answer to time beside it.
    pub compiler: &'a Compiler<'a>,
}
