//! `list`: a problem's approaches.

use crate::error::Result;
use crate::families::Family;
use crate::output::terminal::print;
use crate::problem::Problem;

pub fn list<F: Family>(problem: &Problem<F>) -> Result<()> {
    print(&format!("{} ({})\n", problem.title(), problem.module))?;
    problem.approaches.iter().try_for_each(|entry| {
        print(&format!("  {:<20}{:<12}{}\n", entry.name, entry.role_name(), entry.idea()))
    })
}
