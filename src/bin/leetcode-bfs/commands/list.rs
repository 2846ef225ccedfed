//! `list`: a problem's approaches.

use crate::error::Result;
use crate::family::Family;
use crate::problem::Problem;
use crate::terminal::print;

pub fn list<F: Family>(problem: &Problem<F>) -> Result<()> {
    print(&format!("{} ({})\n", problem.title(), problem.module))?;
    problem.approaches.iter().try_for_each(|entry| {
        print(&format!("  {:<20}{:<12}{}\n", entry.name, entry.role_name(), entry.idea()))
    })
}
