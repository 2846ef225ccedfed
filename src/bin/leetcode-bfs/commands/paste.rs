//! `paste`: a solution file, as LeetCode's editor takes it.

use crate::args::Args;
use crate::error::Result;
use crate::output::terminal::{print, remark};
use crate::problems::Problem;

pub fn paste(problem: &Problem, args: &Args) -> Result<()> {
    let entry = problem.approach(args.approach.as_deref().unwrap_or("interview"))?;
    if let Some(reason) = entry.why_too_slow() {
        remark(&format!("warning: {} is too slow to be accepted: {reason}\n", entry.name));
    }
    // LeetCode declares `Solution` itself, and puts the code mid-file, where `//!` is an error.
    let lines = entry.source.lines().filter(|&line| line != "pub struct Solution;");
    print(
        &lines
            .flat_map(|line| {
                line.strip_prefix("//!").map_or(["", line, "\n"], |text| ["//", text, "\n"])
            })
            .collect::<String>(),
    )
}
