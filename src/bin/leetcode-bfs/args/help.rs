//! The help.

use super::grammar::{Operand, Spec, SPECS};
use crate::output::text::{table, WIDTH};
use crate::problems;

pub fn overview() -> String {
    format!(
        "Solve, paste and practise LeetCode's breadth-first search problems.\n\n\
        Usage: leetcode-bfs COMMAND [PROBLEM] …\n\n{}\n\
        PROBLEM is a number, a slug, a module name or the problem's URL:\n{}\n\n\
        `COMMAND --help` shows a command's options, and `--version` the version.\n\
        Exit status: 0 done or Accepted, 1 any other verdict, 2 bad usage or bad input.\n",
        glossary(SPECS.iter().map(|spec| (spec.name, spec.summary))),
        problems::choices()
    )
}

pub fn usage(spec: &Spec) -> String {
    let mut text = format!("Usage: leetcode-bfs {}", spec.name);
    text.extend(spec.operands.iter().map(|operand| match operand {
        Operand::Problem => " PROBLEM",
        Operand::AnyProblem => " [PROBLEM]",
        Operand::Hint => " [N]",
        Operand::Section => " [SECTION]",
        Operand::File => " [FILE]",
    }));
    for (flag, _) in spec.flags {
        let flag = format!(" [{}]", flag.spelling());
        let last_line = text.lines().last().unwrap_or_default();
        if last_line.len() + flag.len() > WIDTH {
            text += "\n      ";
        }
        text += &flag;
    }
    text
}

pub fn page(spec: &Spec) -> String {
    let flags = glossary(spec.flags.iter().map(|&(flag, meaning)| (flag.spelling(), meaning)));
    let mut text = format!("{}.\n\n{}\n", spec.summary, usage(spec));
    for part in [flags.trim_end(), spec.details].iter().filter(|part| !part.is_empty()) {
        text += &format!("\n{part}\n");
    }
    text
}

fn glossary<'a>(entries: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let indented = |(term, meaning)| ["", term, meaning].map(String::from).to_vec();
    let left_aligned_columns = 3;
    table(&entries.map(indented).collect::<Vec<_>>(), left_aligned_columns)
}
