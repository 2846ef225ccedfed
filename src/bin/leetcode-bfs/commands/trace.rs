//! `trace`: draw the reference search.

use std::fs;
use std::path::Path;

use super::files;
use crate::args::Args;
use crate::error::{Error, Result};
use crate::families::Family;
use crate::output::svg::is_svg;
use crate::output::terminal::{note, print};
use crate::problem::Problem;

pub fn trace<F: Family>(problem: &Problem<F>, args: &Args) -> Result<()> {
    let family = &problem.family;
    let cases = super::cases(problem, args)?;
    if let Some(path) = &args.svg {
        write_picture(path, &family.picture(&cases[0]))?;
        note(&format!(
            "wrote {}{}",
            path.display(),
            if cases.len() > 1 { ", which shows the first case" } else { "" }
        ));
    }
    super::note_oddities(family, &cases);
    for (i, case) in cases.iter().enumerate() {
        let heading = if cases.len() > 1 {
            format!("{}Case {}: ", if i > 0 { "\n" } else { "" }, i + 1)
        } else {
            String::new()
        };
        print(&(heading + &family.trace(case)))?;
    }
    Ok(())
}

fn write_picture(path: &Path, picture: &str) -> Result<()> {
    if path.exists() && !(path.is_file() && is_svg(&files::read_text(path)?)) {
        return Err(Error::new(format!(
            "{} exists and is not an SVG, so it is left as it is; choose another name",
            path.display()
        )));
    }
    fs::write(path, picture).map_err(|error| Error::io(format!("write {}", path.display()), error))
}
