//! The commands, and what each takes.

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List,
    Show,
    Run,
    Paste,
    Start,
    Hint,
    Judge,
    Trace,
    Bench,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    Problem,
    /// Without it, the command takes every problem in turn.
    AnyProblem,
    File,
    Hint,
    Section,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Again,
    Approach,
    Classic,
    Editorial,
    Input,
    Seed,
    Steps,
    Svg,
}

impl Flag {
    /// Its name, and that of its value if it takes one.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Again => "--again",
            Self::Approach => "--approach NAME",
            Self::Classic => "--classic",
            Self::Editorial => "--editorial",
            Self::Input => "--input FILE",
            Self::Seed => "--seed N",
            Self::Steps => "--steps",
            Self::Svg => "--svg FILE",
        }
    }
}

pub struct Spec {
    pub command: Command,
    pub name: &'static str,
    pub operands: &'static [Operand],
    /// Each with what it does here.
    pub flags: &'static [(Flag, &'static str)],
    pub summary: &'static str,
    pub details: &'static str,
}

const CLASSIC: (Flag, &str) = (Flag::Classic, "use the 2014 rule: the end word need not be listed");
const READS_INPUT: &str =
    "Reads FILE, or standard input without one or with `-`. Paste a case as you find\n\
    it: LeetCode's testcase box, a statement, source code, or bare rows or words.";

pub const SPECS: [Spec; 9] = [
    Spec {
        command: Command::List,
        name: "list",
        operands: &[Operand::AnyProblem],
        flags: &[],
        summary: "List the problems and their approaches, and your progress",
        details: "A problem is `accepted` if your attempt is the very text that the judge last\n\
            Accepted on all its tests, and `started` if it is any other text.",
    },
    Spec {
        command: Command::Show,
        name: "show",
        operands: &[Operand::Problem, Operand::Section],
        flags: &[(Flag::Editorial, "print the editorial, which gives the answer away")],
        summary: "Print a problem's statement or editorial, or help with Rust",
        details: "With `rust` for PROBLEM, it lists the sections of the help with Rust.\n\
            `show rust SECTION` prints one of them.",
    },
    Spec {
        command: Command::Run,
        name: "run",
        operands: &[Operand::Problem, Operand::File],
        flags: &[(Flag::Approach, "solve with this approach instead of the fastest"), CLASSIC],
        summary: "Solve an input, and print one line for each case",
        details: READS_INPUT,
    },
    Spec {
        command: Command::Paste,
        name: "paste",
        operands: &[Operand::Problem, Operand::File],
        flags: &[(Flag::Approach, "print this approach instead of the interview answer")],
        summary: "Print a solution or your attempt, ready for LeetCode's editor",
        details: "FILE is printed without its `struct Solution`, its `main` and its tests.\n\
            Replace all the text in LeetCode's editor with what is printed.",
    },
    Spec {
        command: Command::Start,
        name: "start",
        operands: &[Operand::Problem, Operand::File],
        flags: &[(Flag::Again, "first move the attempt that is there aside, under a free name")],
        summary: "Write a blank attempt",
        details: "FILE defaults to attempts/<module>.rs, and is never overwritten. The folder\n\
            attempts is kept a Cargo package, with a test target for each file.",
    },
    Spec {
        command: Command::Hint,
        name: "hint",
        operands: &[Operand::Problem, Operand::Hint],
        flags: &[],
        summary: "Print one hint",
        details: "N is the hint's number, and defaults to 1.",
    },
    Spec {
        command: Command::Judge,
        name: "judge",
        operands: &[Operand::Problem, Operand::File],
        flags: &[
            (Flag::Approach, "judge this approach instead of a file"),
            (Flag::Input, "judge on this input alone, and show the attempt's prints"),
            (Flag::Steps, "with --input, also show the attempt's own queue step by step"),
            (Flag::Seed, "make other random tests"),
        ],
        summary: "Judge an attempt, and shrink the input that breaks it",
        details: "FILE defaults to attempts/<module>.rs, here or in a folder above. A failing\n\
            input is saved beside it as <stem>.failed.txt. The attempt runs with your own\n\
            rights: this is no sandbox.",
    },
    Spec {
        command: Command::Trace,
        name: "trace",
        operands: &[Operand::Problem, Operand::File],
        flags: &[
            CLASSIC,
            (Flag::Steps, "show the queue step by step, and make the picture move"),
            (Flag::Svg, "also write the picture; replaces FILE only if it is an SVG"),
        ],
        summary: "Draw the search on an input",
        details: READS_INPUT,
    },
    Spec {
        command: Command::Bench,
        name: "bench",
        operands: &[Operand::AnyProblem],
        flags: &[],
        summary: "Time the approaches on the judge's large tests",
        details: "They are compiled with rustc at LeetCode's optimisation level, however this\n\
            program was built.",
    },
];
