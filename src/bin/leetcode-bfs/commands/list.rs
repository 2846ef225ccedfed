//! `list`: a problem's approaches.

use crate::error::Result;
use crate::output::terminal::print;
use crate::output::text::{clip, WIDTH};
use crate::problems::Problem;

pub fn list(problem: &Problem) -> Result<()> {
    print(&format!("{} ({})\n", problem.statement.title, problem.module))?;
    for approach in &problem.approaches {
        let row =
            format!("  {:<18}  {:<12}{}", approach.name, approach.role_name(), approach.idea());
        print(&(clip(&row, WIDTH) + "\n"))?;
    }
    Ok(())
}
