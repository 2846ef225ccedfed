//! `show`: a statement, an editorial, or a part of the Rust page.

use crate::args::Args;
use crate::error::{Error, Result};
use crate::output::markdown::render;
use crate::output::shell::suggestion;
use crate::output::terminal::print;
use crate::output::text::{quoted, WIDTH};
use crate::problems::rust_page::{self, anchor, PAGE};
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
    render(problem.statement.editorial) + &format!("\nTo read any approach:\n  {paste}\n")
}

pub fn rust(args: &Args) -> Result<()> {
    if args.editorial {
        return Err(Error::new("only a problem has an editorial, and `rust` is no problem"));
    }
    let sections = rust_page::sections();
    let names: String = sections.iter().map(|it| format!("\n  {}", anchor(it.heading))).collect();
    let Some(name) = &args.section else {
        let introduction = render(PAGE.split("\n## ").next().unwrap_or_default());
        let command = suggestion("show rust SECTION");
        return print(&format!("{introduction}\nSections:{names}\n\nTo read one:\n  {command}\n"));
    };
    let Some(section) = sections.iter().find(|it| anchor(it.heading) == anchor(name)) else {
        return Err(Error::new(format!("{} is no section. Choose from:{names}", quoted(name))));
    };
    print(&render(&format!("# {}\n{}", section.heading, section.body)))
}
