//! The problems and approaches, as `list` gives them, so that no test keeps a catalog of its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use crate::user::User;

pub struct Shipped {
    pub problem: u32,
    pub module: String,
    pub name: String,
    pub role: String,
    pub source: String,
}

impl Shipped {
    pub fn is_too_slow(&self) -> bool {
        self.role == "too slow"
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn shipped() -> &'static [Shipped] {
    static ALL: OnceLock<Vec<Shipped>> = OnceLock::new();
    ALL.get_or_init(|| {
        let list = User::new().run("list").ok();
        let (problems, _progress) = list.rsplit_once("\n\n").unwrap();
        problems.split("\n\n").flat_map(approaches).collect()
    })
}

/// From one problem's part of `list`.
fn approaches(listing: &str) -> Vec<Shipped> {
    let (heading, rows) = listing.split_once('\n').unwrap();
    let problem = heading.split('.').next().unwrap().parse().unwrap();
    let module = heading.split(['(', ')']).nth(1).unwrap();
    let approach = |row: &str| {
        let mut cells = row.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        let [name, role] = [(); 2].map(|()| cells.next().unwrap().to_owned());
        let source = fs::read_to_string(root().join(format!("src/{module}/{name}.rs"))).unwrap();
        Shipped { problem, module: module.to_owned(), name, role, source }
    };
    rows.lines().map(approach).collect()
}

pub fn problems() -> BTreeSet<u32> {
    shipped().iter().map(|approach| approach.problem).collect()
}

pub fn source(problem: u32, name: &str) -> &'static str {
    let is_it = |approach: &&Shipped| approach.problem == problem && approach.name == name;
    &shipped().iter().find(is_it).unwrap().source
}

/// The problem's `README.md` or `editorial.md`.
pub fn page(problem: u32, name: &str) -> std::path::PathBuf {
    let mut entries = fs::read_dir(root().join("problems")).unwrap().flatten();
    let start = format!("{problem:04}-");
    let folder = entries.find(|entry| entry.file_name().to_string_lossy().starts_with(&start));
    folder.unwrap().path().join(name)
}

/// A statement, and its outputs as `run` prints them.
pub fn examples(problem: u32) -> (String, String) {
    let statement = fs::read_to_string(page(problem, "README.md")).unwrap();
    let output = |rest: &str| rest.split("```").next().unwrap().replace([' ', '\n'], "") + "\n";
    let outputs = statement.split("Output:").skip(1).map(output).collect();
    (statement, outputs)
}

/// `source` with the first `from` replaced, which must be there.
#[track_caller]
pub fn edited(source: &str, from: &str, to: &str) -> String {
    assert!(source.contains(from), "`{from}` is no longer in the source");
    source.replacen(from, to, 1)
}

/// The interview answer to 200, with `code` as the first line of its function.
pub fn islands_with(code: &str) -> String {
    edited(source(200, "bfs"), "let mut islands = 0;", &format!("{code} let mut islands = 0;"))
}

/// Edits match the code alone, with one space for every stretch of white space.
#[track_caller]
pub fn mutant(problem: u32, approach: &str, edits: &[(&str, &str)]) -> String {
    let code = source(problem, approach).lines().map(|line| line.split("//").next().unwrap());
    let code = code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    edits.iter().fold(code, |code, (from, to)| edited(&code, from, to))
}
