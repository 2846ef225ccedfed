//! `run`: solve an input.

use std::thread;

use super::cases;
use crate::args::Args;
use crate::error::{Error, Result};
use crate::judge::threads::result_of;
use crate::output::shell::suggestion;
use crate::output::terminal::{note_cases, print};
use crate::output::text::commas;
use crate::problems::Problem;

/// Above the largest frame of any recursive approach, even unoptimised.
const BYTES_PER_CALL: usize = 512;
const BASE_STACK: usize = 8 << 20;
/// A system may promise more stack than it has memory, and then kill us for using it.
const MAX_STACK: usize = 1 << 30;

pub fn run(problem: &Problem, args: &Args) -> Result<()> {
    let approach = problem.approach(args.approach.as_deref().unwrap_or("fastest"))?;
    if let Some(reason) = approach.why_too_slow() {
        let judge = suggestion(&format!("judge {} --approach {}", problem.number, approach.name));
        return Err(Error::new(format!(
            "{} is too slow to run without limits: {reason}\nTo watch it fail: {judge}",
            approach.name
        )));
    }
    let cases = cases::load("run", problem, args)?;
    let answer_sizes = cases::check_answer_sizes(problem, &cases)?;

    let depth_on =
        |case| problem.extras.recursion_depth.map_or(0, |depth| depth(case, approach.role));
    let depth = cases.iter().map(depth_on).max().unwrap_or(0);
    let stack = depth.saturating_mul(BYTES_PER_CALL).saturating_add(BASE_STACK);
    let solve_all = || {
        let sized = cases.iter().zip(answer_sizes);
        note_cases(sized.map(|(case, size)| cases::oddities(problem, case, size)));
        for case in cases {
            print(
                &((approach.solve)(case).in_order(problem.extras.is_in_any_order).to_string()
                    + "\n"),
            )?;
        }
        Ok(())
    };
    let refusal = || {
        let name = approach.name;
        let depth = commas(depth);
        let mebibytes = commas(stack >> 20);
        Error::new(format!(
            "{name} may recurse {depth} calls deep on this input, and cannot be given \
            {mebibytes} MiB of stack. Use --approach fastest"
        ))
    };
    if stack > MAX_STACK {
        return Err(refusal());
    }
    thread::scope(|scope| {
        let solver = thread::Builder::new().stack_size(stack).spawn_scoped(scope, solve_all);
        result_of(solver.map_err(|_| refusal())?)
    })
}
