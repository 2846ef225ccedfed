//! `trace`: draw the reference search.

use std::path::Path;

use super::{cases, picture_file};
use crate::args::Args;
use crate::error::Result;
use crate::output::terminal::{note, note_cases, print};
use crate::problems::Problem;
use crate::trace::View;

pub fn trace(problem: &Problem, args: &Args) -> Result<()> {
    let cases = cases::load("trace", problem, args)?;
    let (text, picture) = if args.steps {
        (View::TextWithSteps, View::MovingPicture)
    } else {
        (View::Text, View::Picture)
    };
    let are_several = cases.len() > 1;
    let to_output = args.svg.as_deref() == Some(Path::new("-"));
    if let Some(path) = args.svg.as_ref().filter(|_| !to_output) {
        picture_file::write(path, &(problem.trace)(&cases[0], picture))?;
        let which = if are_several { ", which shows the first case" } else { "" };
        note(&format!("wrote {}{which}", path.display()));
    }
    // A trace does not build the answer, so none is too big for it.
    note_cases(
        cases.iter().map(|case| cases::oddities(problem, case, problem.size_of_answer(case))),
    );
    if to_output {
        if are_several {
            note("the picture shows the first case");
        }
        return print(&(problem.trace)(&cases[0], picture));
    }
    for (number, case) in (1..).zip(&cases) {
        if are_several {
            print(&format!("{}Case {number}\n", if number > 1 { "\n" } else { "" }))?;
        }
        print(&(problem.trace)(case, text))?;
    }
    Ok(())
}
