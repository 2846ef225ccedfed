//! The code on `problems/rust.md` does what the page says.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::docs::anchor;
use crate::shipped::{islands_with, root};
use crate::user::{said_by, User};

fn page() -> String {
    fs::read_to_string(root().join("problems/rust.md")).unwrap()
}

fn blocks<'t>(text: &'t str, language: &str) -> Vec<&'t str> {
    let fence = format!("```{language}\n");
    text.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

#[test]
fn every_working_form_compiles_and_runs() {
    let page = page();
    let blocks = blocks(&page, "rust");
    assert!(blocks.len() >= 8 && blocks.iter().all(|block| block.contains("assert")));
    let user = User::new();
    user.write("page.rs", format!("fn main() {{ {{ {} }} }}", blocks.join("} {")));
    let mut rustc = Command::new("rustc");
    said_by(rustc.args(["--edition=2021", "-Dwarnings", "page.rs"]).current_dir(&user.folder)).ok();
    said_by(&mut Command::new(user.folder.join("page"))).ok();
}

#[test]
fn every_failing_form_gives_the_error_that_is_named_and_leads_to_its_section() {
    let user = User::new();
    let page = page();
    // The first two are the page's opening, and the whole search.
    let snags: Vec<_> = page.split("\n## ").skip(2).collect();
    assert!(snags.len() >= 7);
    for section in snags {
        let heading = section.lines().next().unwrap();
        let (_, after) = section.split_once("fails with ").unwrap();
        let code = after.split(':').next().unwrap();
        let [failing] = blocks(section, "rust,compile_fail")[..] else { panic!("{heading}") };

        let errors = user.complaints(&format!("fn f() {{ {failing} }}"), &["--edition=2021"]);
        let mut codes: Vec<_> = errors.split("error[").skip(1).map(|rest| &rest[..5]).collect();
        codes.dedup();
        assert_eq!(codes, [code], "{errors}");

        // `paste` gives the judge's advice too, and is quicker.
        user.write("mine.rs", islands_with(&format!("{{\n{failing}}}\n")));
        let said = user.run("paste 200 mine.rs");
        let link = format!("problems/rust.md#{}\n", anchor(heading));
        assert!(said.err.contains(&link), "{}", said.err);
    }
}
