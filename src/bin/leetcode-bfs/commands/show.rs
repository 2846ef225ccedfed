//! `show`: a statement, an editorial, or a part of the Rust page.

use crate::args::Args;
use crate::error::{Error, Result};
use crate::output::markdown::render;
use crate::output::shell::suggestion;
use crate::output::terminal::print;
use crate::output::text::{quoted, WIDTH};
use crate::problems::rust_page::{self, anchor};
use crate::problems::Problem;

pub fn show(problem: &Problem, args: &Args) -> Result<()> {
    if let Some(section) = &args.section {
        let cause = "is one argument too many: only `show rust` takes a SECTION";
        return Err(Error::new(format!("{} {cause}", quoted(section))));
    }
    print(&if args.editorial { editorial(problem) } else { statement(problem) })
}

fn statement(problem: &Problem) -> String {
    let signature = problem.statement.signature.text;
    let mut page = problem.statement.without_hints.to_owned();
    if signature.len() + 2 > WIDTH {
        let tall = signature.replace('(', "(\n    ").replace(", ", ",\n    ").replace(')', ",\n)");
        page = page.replace(signature, &tall);
    }
    let [start, hint] = ["start", "hint"].map(|it| suggestion(&format!("{it} {}", problem.number)));
    format!("{}\nTo solve it:\n  {start}\nIf you are stuck:\n  {hint}\n", render(&page))
}

fn editorial(problem: &Problem) -> String {
    let paste = suggestion(&format!("paste {} --approach NAME", problem.number));
    format!(
        "{}\nTo read the code of any approach:\n  {paste}\n",
        render(problem.statement.editorial)
    )
}

pub fn rust(args: &Args) -> Result<()> {
    if args.editorial {
        return Err(Error::new("only a problem has an editorial, and `rust` is no problem"));
    }
    let sections = rust_page::sections();
    let names: String = sections.iter().map(|it| format!("\n  {}", anchor(it.heading))).collect();
    let Some(name) = &args.section else {
        let introduction = render(rust_page::introduction());
        let command = suggestion("show rust SECTION");
        return print(&format!("{introduction}\nSections:{names}\n\nTo read one:\n  {command}\n"));
    };
    match sections.iter().find(|section| anchor(section.heading) == anchor(name)) {
        Some(section) => print(&render(&format!("# {}\n{}", section.heading, section.body))),
        None => {
            Err(Error::new(format!("there is no section {}. Choose from:{names}", quoted(name))))
        }
    }
}
