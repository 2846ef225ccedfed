//! The code on `problems/rust.md` does what the page says, and each error shows its cure.

use std::process::Command;

use pretty_assertions::assert_eq;

use crate::docs::anchor;
use crate::paste::declarations;
use crate::user::{said_by, Said, User};

const PAGE: &str = include_str!("../../problems/rust.md");

struct Example {
    section: &'static str,
    /// The whole block that it stands in.
    cure: &'static str,
    text: &'static str,
}

impl Example {
    fn all() -> Vec<Self> {
        let mut examples = Vec::new();
        for part in PAGE.split("\n## ") {
            let section = part.lines().next().unwrap();
            for cure in blocks(part, "diff") {
                examples.extend(cure.split("\n\n").map(|text| Self { section, cure, text }));
            }
        }
        assert!(examples.len() > 200);
        examples
    }

    fn without(&self, sign: char) -> String {
        let kept = self.text.lines().filter(|line| !line.starts_with(sign));
        kept.map(|line| &line[1..]).collect::<Vec<_>>().join("\n")
    }

    fn is_a_panic(&self) -> bool {
        self.section == "Panics"
    }

    /// Whether a report has the whole cure and its command on its first screen.
    fn is_on_screen(&self, said: &Said) -> bool {
        let screen: Vec<_> = said.out.lines().take(24).collect();
        let lines: Vec<_> = self.cure.lines().filter(|line| !line.is_empty()).collect();
        let command = format!("show rust {}", anchor(self.section));
        screen.join("\n").contains(&format!("(+):\n  {}\nFor more: ", lines.join("\n  ")))
            && screen.iter().any(|line| line.ends_with(&command))
    }
}

fn blocks<'t>(text: &'t str, language: &str) -> Vec<&'t str> {
    let fence = format!("```{language}\n");
    text.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

/// A function with the page's variables and then `code`.
fn function(number: usize, code: &str) -> String {
    let variables = blocks(PAGE, "rust")[1].replace('\n', " ");
    format!("fn f{number}() -> i32 {{ struct Solution; {variables} {{\n{code}\n(); }} 0 }}\n")
}

fn functions(codes: &[String]) -> String {
    codes.iter().enumerate().map(|(i, code)| function(i, code)).collect()
}

fn edition(user: &User) -> &'static str {
    if user.has_edition_2024() {
        "--edition=2024"
    } else {
        "--edition=2021"
    }
}

#[track_caller]
fn assert_runs(program: &str, warnings: &str) {
    let user = User::new();
    user.write("page.rs", program);
    let mut rustc = Command::new("rustc");
    said_by(rustc.args([edition(&user), warnings, "page.rs"]).current_dir(&user.folder)).ok();
    said_by(&mut Command::new(user.folder.join("page"))).ok();
}

#[test]
#[ignore = "slow"]
fn the_whole_search_runs() {
    assert_runs(&format!("fn main() {{ {} }}", blocks(PAGE, "rust")[0]), "-Dwarnings");
}

#[test]
#[ignore = "slow"]
fn every_right_line_and_the_table_from_python_compile() {
    let mut codes: Vec<_> = Example::all().iter().map(|example| example.without('-')).collect();
    let table = PAGE.split("\n## ").find(|part| part.starts_with("From Python")).unwrap();
    for row in table.lines().filter(|row| row.starts_with("| `")) {
        let (_, rust) = row.split_once(" | ").unwrap();
        codes.extend(rust.split('`').skip(1).step_by(2).map(|it| it.replace("\\|", "|") + ";"));
    }
    codes.retain(|code| code != "Option;");
    let user = User::new();
    let file = declarations() + &functions(&codes);
    assert_eq!(user.complaints(&file, &[edition(&user), "-Awarnings"]), "");
}

#[test]
fn the_code_fits_the_screen() {
    let mut lines = PAGE.split("```").skip(1).step_by(2).flat_map(str::lines);
    assert_eq!(lines.find(|line| line.chars().count() > 78), None);
}

#[test]
#[ignore = "slow"]
fn each_wrong_line_of_a_panic_shows_its_cure_and_each_right_line_runs() {
    let user = User::new();
    let examples: Vec<_> = Example::all().into_iter().filter(Example::is_a_panic).collect();
    let right: Vec<_> = examples.iter().map(|example| example.without('-')).collect();
    let calls: String = (0..right.len()).map(|i| format!("f{i}();")).collect();
    let main = format!("fn main() {{ {calls} }}");
    assert_runs(&(declarations() + &functions(&right) + &main), "-Awarnings");

    // One attempt holds them all and its input picks one, so that it is built only once.
    let wrong: Vec<_> = examples.iter().map(|example| example.without('+')).collect();
    let names: String = (0..wrong.len()).map(|i| format!("f{i},")).collect();
    let tree = "Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>";
    let call = format!("vec![[{names}][root.unwrap().borrow().val as usize]()]");
    let solution =
        format!("impl Solution {{ fn right_side_view(root: {tree}) -> Vec<i32> {{ {call} }} }}");
    user.write("mine.rs", format!("#![allow(warnings)]\n{}{solution}", functions(&wrong)));
    for (i, example) in examples.iter().enumerate() {
        user.write("case.txt", format!("[{i}]"));
        let said = user.run("judge 199 mine.rs --input case.txt");
        assert!(example.is_on_screen(said.has_verdict("Runtime Error")), "{}", said.out);
    }
}

/// The compiler's errors on each code, with the file that they are about. Some errors hide others,
/// so the codes that have shown none are compiled again.
#[cfg(unix)]
fn errors(user: &User, codes: &[String]) -> Vec<(String, String)> {
    let edition = edition(user);
    let mut found = vec![(String::new(), String::new()); codes.len()];
    let mut waiting: Vec<_> = (0..codes.len()).collect();
    while let Some(&first) = waiting.first() {
        // A file each, so that a message has the same lines as for that code alone.
        let mut root = declarations();
        for &i in &waiting {
            found[i].0 = function(i, &codes[i]);
            user.write(&format!("code_{i}.rs"), &found[i].0);
            root += &format!("include!(\"code_{i}.rs\");\n");
        }
        let complaints = "\n".to_owned() + &user.complaints(&root, &[edition, "-Awarnings"]);
        for error in complaints.split("\nerror").skip(1) {
            let Some((_, place)) = error.split_once("--> code_") else { continue };
            let i: usize = place.split('.').next().unwrap().parse().unwrap();
            found[i].1 += &format!("error{}\n", error.replace(&format!("code_{i}.rs"), "FILE"));
        }
        let before = waiting.len();
        waiting.retain(|&i| found[i].1.is_empty());
        assert!(waiting.len() < before, "this compiles: {}{complaints}", codes[first]);
    }
    found
}

/// The judge's report on each code. A run of the compiler for each would take minutes, so the
/// judge is given a script that repeats what the compiler has said of that code.
#[cfg(unix)]
fn reports(codes: &[String]) -> Vec<Said> {
    let user = User::new();
    let repeater = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/repeat_errors.sh");
    let report = |(file, errors): (String, String)| {
        user.write("mine.rs", file);
        user.write("errors.txt", errors);
        said_by(user.command("judge 200 mine.rs").env("RUSTC", repeater))
    };
    errors(&user, codes).into_iter().map(report).collect()
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn each_wrong_line_of_a_compile_error_shows_its_cure() {
    let examples: Vec<_> = Example::all().into_iter().filter(|it| !it.is_a_panic()).collect();
    let codes: Vec<_> = examples.iter().map(|example| example.without('+')).collect();
    let mut faults = String::new();
    for (example, said) in examples.iter().zip(reports(&codes)) {
        if !example.is_on_screen(said.has_verdict("Compile Error")) {
            faults += &format!("=== {}\n{}", example.text, said.out);
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn other_forms_of_an_error_show_their_cure_or_none() {
    let rows = include_str!("other_errors.txt").lines().filter(|line| line.contains(" ==> "));
    let rows: Vec<_> = rows.map(|row| row.split_once(" ==> ").unwrap()).collect();
    let codes: Vec<_> = rows.iter().map(|(code, _)| code.replace('⏎', "\n")).collect();
    let mut faults = String::new();
    for ((code, wanted), said) in rows.into_iter().zip(reports(&codes)) {
        let cure = said.out.split_once("For more: ").map_or("none", |(cure, _)| cure);
        let right_lines: String = cure.lines().filter(|line| line.starts_with("  +")).collect();
        if cure != wanted && !right_lines.contains(wanted) {
            faults += &format!("=== {code} ==> {wanted}\n{}", said.out);
        }
    }
    assert!(faults.is_empty(), "{faults}");
}
