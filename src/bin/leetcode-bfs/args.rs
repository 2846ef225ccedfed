//! The command line's grammar, and its help.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::output::text::{quoted, table};
use crate::problems;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List,
    Run,
    Paste,
    Start,
    Judge,
    Trace,
    Bench,
}

struct Spec {
    command: Command,
    name: &'static str,
    /// Those in brackets are optional.
    operands: &'static [&'static str],
    /// Each as it is written, with its value if it takes one, and what it does.
    options: &'static [(&'static str, &'static str)],
    summary: &'static str,
    details: &'static str,
}

const CLASSIC: (&str, &str) =
    ("--classic", "use the 2014 rule for ladders: the end word need not be listed");
const READS_INPUT: &str =
    "Reads FILE, or standard input without one or with `-`. Paste a case as you find it:\n\
    LeetCode's testcase box, a statement, source code, or bare rows or words.";

const SPECS: [Spec; 7] = [
    Spec { command: Command::List, name: "list", operands: &[], options: &[], summary: "List the problems and their approaches", details: "" },
    Spec {
        command: Command::Run,
        name: "run",
        operands: &["PROBLEM", "[FILE]"],
        options: &[("--approach NAME", "solve with this approach instead of the fastest"), CLASSIC],
        summary: "Solve an input, and print one line for each case",
        details: READS_INPUT,
    },
    Spec {
        command: Command::Paste,
        name: "paste",
        operands: &["PROBLEM"],
        options: &[("--approach NAME", "print this approach instead of the interview answer")],
        summary: "Print a solution, ready for LeetCode's editor",
        details: "",
    },
    Spec {
        command: Command::Start,
        name: "start",
        operands: &["PROBLEM", "[FILE]"],
        options: &[],
        summary: "Write a blank attempt",
        details: "FILE defaults to attempts/<module>.rs, and is never overwritten.",
    },
    Spec {
        command: Command::Judge,
        name: "judge",
        operands: &["PROBLEM", "[FILE]"],
        options: &[
            ("--approach NAME", "judge this approach instead of a file"),
            ("--input FILE", "judge on this input alone, and show the attempt's prints"),
            ("--seed N", "make other random tests"),
        ],
        summary: "Judge an attempt, and shrink the input that breaks it",
        details: "FILE defaults to attempts/<module>.rs. A failing input is saved beside it as\n\
            <stem>.failed.txt. The attempt runs with your own rights: this is no sandbox.",
    },
    Spec {
        command: Command::Trace,
        name: "trace",
        operands: &["PROBLEM", "[FILE]"],
        options: &[CLASSIC, ("--svg FILE", "also write the picture; replaces FILE only if it is an SVG")],
        summary: "Draw the search on an input",
        details: READS_INPUT,
    },
    Spec {
        command: Command::Bench,
        name: "bench",
        operands: &["[PROBLEM]"],
        options: &[],
        summary: "Time the approaches on the judge's large tests",
        details: "They are compiled with rustc at LeetCode's optimisation level, however this program was built.",
    },
];

pub enum Request {
    /// Help, or the version.
    Print(String),
    Do(Command, Args),
}

#[derive(Default)]
pub struct Args {
    pub problem: Option<String>,
    pub file: Option<PathBuf>,
    pub approach: Option<String>,
    pub classic: bool,
    pub input: Option<PathBuf>,
    pub seed: Option<u64>,
    pub svg: Option<PathBuf>,
}

pub fn parse(words: &[OsString]) -> Result<Request> {
    let Some((first, rest)) = words.split_first() else {
        return Err(Error::new(format!("a command is missing\n\n{}", overview().trim_end())));
    };
    let asks = |flags: [&str; 2]| {
        words
            .iter()
            .take_while(|word| *word != "--")
            .any(|word| flags.iter().any(|flag| word == flag))
    };
    if asks(["--version", "-V"]) {
        return Ok(Request::Print(format!("leetcode-bfs {}\n", env!("CARGO_PKG_VERSION"))));
    }
    if ["help", "--help", "-h"].iter().any(|help| first == help) {
        return Ok(Request::Print(
            rest.first().and_then(|name| spec(name).ok()).map_or_else(overview, Spec::help),
        ));
    }
    let spec = spec(first)?;
    if asks(["--help", "-h"]) {
        return Ok(Request::Print(spec.help()));
    }
    let args = spec
        .parse(rest)
        .map_err(|cause| Error::new(format!("{cause}\nUsage: {}", spec.usage())))?;
    Ok(Request::Do(spec.command, args))
}

fn spec(name: &OsStr) -> Result<&'static Spec> {
    SPECS.iter().find(|spec| name == spec.name).ok_or_else(|| {
        Error::new(format!(
            "there is no command {}. Choose from: {}",
            quoted(&name.to_string_lossy()),
            SPECS.map(|spec| spec.name).join(", ")
        ))
    })
}

impl Spec {
    fn parse(&self, words: &[OsString]) -> std::result::Result<Args, String> {
        let (mut args, mut operands, mut seen) = (Args::default(), Vec::new(), Vec::new());
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let text = word.to_str().unwrap_or_default();
            if text == "--" {
                operands.extend(words.by_ref());
            } else if text.starts_with('-') && text != "-" {
                let (flag, attached) = text
                    .split_once('=')
                    .map_or((text, None), |(flag, value)| (flag, Some(OsStr::new(value))));
                let known =
                    self.options.iter().find(|(option, _)| option.split(' ').next() == Some(flag));
                let (option, _) = known
                    .ok_or_else(|| format!("`{}` has no option {}", self.name, quoted(flag)))?;
                if seen.contains(&flag) {
                    return Err(format!("{flag} is given twice"));
                }
                seen.push(flag);
                let next = || {
                    words
                        .next()
                        .map(OsString::as_os_str)
                        .filter(|value| !value.to_string_lossy().starts_with("--"))
                };
                match (option.contains(' '), attached) {
                    (true, _) => args.set(
                        flag,
                        attached
                            .or_else(next)
                            .ok_or_else(|| format!("{flag} needs a value: {option}"))?,
                    )?,
                    (false, None) => args.classic = true,
                    (false, Some(_)) => return Err(format!("{flag} takes no value")),
                }
            } else {
                operands.push(word);
            }
        }
        if let Some(extra) = operands.get(self.operands.len()) {
            return Err(format!("{} is one argument too many", quoted(&extra.to_string_lossy())));
        }
        if operands.is_empty() && self.operands.first() == Some(&"PROBLEM") {
            return Err(format!("PROBLEM is missing. Choose from:\n{}", problems::choices()));
        }
        args.problem = operands.first().map(|name| name.to_string_lossy().into_owned());
        args.file = operands.get(1).map(PathBuf::from);
        Ok(args)
    }

    fn usage(&self) -> String {
        let options = self.options.iter().map(|(option, _)| format!(" [{option}]"));
        let operands = self.operands.iter().map(|operand| format!(" {operand}"));
        format!("leetcode-bfs {}{}", self.name, operands.chain(options).collect::<String>())
    }

    fn help(&self) -> String {
        let options = indented(self.options.iter().copied());
        let parts = [
            &format!("{}.", self.summary),
            &format!("Usage: {}", self.usage()),
            options.trim_end(),
            self.details,
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
    }
}

impl Args {
    fn set(&mut self, flag: &str, value: &OsStr) -> std::result::Result<(), String> {
        let text = value.to_string_lossy();
        match flag {
            "--approach" => self.approach = Some(text.into_owned()),
            "--seed" => {
                self.seed = Some(text.parse().map_err(|_| {
                    format!("--seed takes a whole number from 0, not {}", quoted(&text))
                })?)
            }
            "--input" => self.input = Some(value.into()),
            _ => self.svg = Some(value.into()),
        }
        Ok(())
    }
}

fn overview() -> String {
    format!(
        "Solve, paste and practise LeetCode's breadth-first search problems.\n\n\
        Usage: leetcode-bfs COMMAND [PROBLEM] …\n\n{}\n\
        PROBLEM is a number, a slug, a module name or the problem's URL:\n{}\n\n\
        `leetcode-bfs COMMAND --help` shows a command's options, and `--version` the version.\n\
        Exit status: 0 done or Accepted, 1 any other verdict, 2 bad usage or bad input.\n",
        indented(SPECS.iter().map(|spec| (spec.name, spec.summary))),
        problems::choices()
    )
}

fn indented<'a>(rows: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    table(
        &rows
            .map(|(term, meaning)| vec![String::new(), term.to_owned(), meaning.to_owned()])
            .collect::<Vec<_>>(),
        3,
    )
}

/// A command line to suggest, written the way that this one was started.
pub fn suggestion(words: &str) -> String {
    let under_cargo =
        std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    format!("{} {words}", if under_cargo { "cargo run -q --" } else { "leetcode-bfs" })
}

/// A path as a shell would need it.
pub fn shell_word(path: &Path) -> String {
    let text = path.display().to_string();
    if text.chars().all(|c| c.is_alphanumeric() || "/\\._-:".contains(c)) {
        text
    } else {
        format!("\"{text}\"")
    }
}
