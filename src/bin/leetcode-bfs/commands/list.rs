//! `list`: a problem's approaches.

use crate::error::Result;
use crate::output::terminal::print;
use crate::problems::Problem;

pub fn list(problem: &Problem) -> Result<()> {
    print(&format!("{} ({})\n", problem.statement.title, problem.module))?;
    problem.approaches.iter().try_for_each(|entry| {
        print(&format!("  {:<20}{:<12}{}\n", entry.name, entry.role_name(), entry.idea()))
    })
}
