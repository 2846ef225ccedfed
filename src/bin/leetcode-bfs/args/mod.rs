//! Reads the command line.

mod grammar;
mod help;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::output::text::quoted;
use crate::problems;
pub use grammar::Command;
use grammar::{Flag, Operand, Spec, SPECS};

pub enum Request {
    /// Help, or the version.
    Print(String),
    Do(Command, Args),
}

#[derive(Default)]
pub struct Args {
    pub problem: Option<String>,
    pub file: Option<PathBuf>,
    pub hint: Option<usize>,
    pub section: Option<String>,
    pub again: bool,
    pub approach: Option<String>,
    pub classic: bool,
    pub editorial: bool,
    pub input: Option<PathBuf>,
    pub seed: Option<u64>,
    pub steps: bool,
    pub svg: Option<PathBuf>,
}

pub fn parse(words: &[OsString]) -> Result<Request> {
    let Some((first, rest)) = words.split_first() else {
        return Err(Error::new(format!("a command is missing\n\n{}", help::overview().trim_end())));
    };
    let asks = |long: &str, short: &str| {
        words.iter().take_while(|word| *word != "--").any(|word| word == long || word == short)
    };
    if asks("--version", "-V") {
        return Ok(Request::Print(format!("leetcode-bfs {}\n", env!("CARGO_PKG_VERSION"))));
    }
    if ["help", "--help", "-h"].iter().any(|help| first == help) {
        let topic = rest.first().and_then(|name| spec(name).ok());
        return Ok(Request::Print(topic.map_or_else(help::overview, help::page)));
    }
    let spec = spec(first)?;
    if asks("--help", "-h") {
        return Ok(Request::Print(help::page(spec)));
    }
    match Args::parse(spec, rest) {
        Ok(args) => Ok(Request::Do(spec.command, args)),
        Err(cause) => Err(Error::new(format!("{cause}\n{}", help::usage(spec)))),
    }
}

fn spec(name: &OsStr) -> Result<&'static Spec> {
    SPECS.iter().find(|spec| name == spec.name).ok_or_else(|| {
        let name = quoted(&name.to_string_lossy());
        let names = SPECS.map(|spec| spec.name);
        Error::new(format!("there is no command {name}. Choose from: {}", names.join(", ")))
    })
}

/// An error is the cause alone, without the usage.
type Parsed<T> = std::result::Result<T, String>;

impl Args {
    fn parse(spec: &Spec, words: &[OsString]) -> Parsed<Self> {
        let mut args = Self::default();
        let mut operands = Vec::new();
        let mut seen = Vec::new();
        let mut words = words.iter().map(OsString::as_os_str);
        while let Some(word) = words.next() {
            match word.to_str().unwrap_or_default() {
                "--" => operands.extend(words.by_ref()),
                text if text.starts_with('-') && text != "-" => {
                    let (name, attached) = match text.split_once('=') {
                        Some((name, value)) => (name, Some(OsStr::new(value))),
                        None => (text, None),
                    };
                    if seen.contains(&name) {
                        return Err(format!("{name} is given twice"));
                    }
                    seen.push(name);
                    args.set_flag(spec, name, attached, &mut words)?;
                }
                _ => operands.push(word),
            }
        }
        if let Some(extra) = operands.get(spec.operands.len()) {
            return Err(format!("{} is one argument too many", quoted(&extra.to_string_lossy())));
        }
        if operands.is_empty() && spec.operands.contains(&Operand::Problem) {
            return Err(format!("PROBLEM is missing. Choose from:\n{}", problems::choices()));
        }
        for (operand, word) in spec.operands.iter().zip(operands) {
            match operand {
                Operand::Problem | Operand::AnyProblem => args.problem = Some(text_of(word)),
                Operand::Hint => args.hint = Some(number("N", word)?),
                Operand::Section => args.section = Some(text_of(word)),
                Operand::File => args.file = Some(word.into()),
            }
        }
        if args.file.is_some() && args.approach.is_some() && spec.command != Command::Run {
            return Err("give either a FILE or --approach, not both".to_owned());
        }
        Ok(args)
    }

    fn set_flag<'w>(
        &mut self,
        spec: &Spec,
        name: &str,
        mut attached: Option<&'w OsStr>,
        words: &mut impl Iterator<Item = &'w OsStr>,
    ) -> Parsed<()> {
        let mut flags = spec.flags.iter().map(|&(flag, _)| flag);
        let Some(flag) = flags.find(|flag| flag.spelling().split(' ').next() == Some(name)) else {
            return Err(format!("`{}` has no option {}", spec.name, quoted(name)));
        };
        let mut value = || {
            let next = || words.next().filter(|word| !text_of(word).starts_with("--"));
            let missing = || format!("{name} needs a value: {}", flag.spelling());
            attached.take().or_else(next).ok_or_else(missing)
        };
        match flag {
            Flag::Again => self.again = true,
            Flag::Approach => self.approach = Some(text_of(value()?)),
            Flag::Classic => self.classic = true,
            Flag::Editorial => self.editorial = true,
            Flag::Input => self.input = Some(value()?.into()),
            Flag::Seed => self.seed = Some(number(name, value()?)?),
            Flag::Steps => self.steps = true,
            Flag::Svg => self.svg = Some(value()?.into()),
        }
        match attached {
            Some(_) => Err(format!("{name} takes no value")),
            None => Ok(()),
        }
    }
}

fn text_of(word: &OsStr) -> String {
    word.to_string_lossy().into_owned()
}

fn number<Number: FromStr>(name: &str, word: &OsStr) -> Parsed<Number> {
    let text = text_of(word);
    text.parse().map_err(|_| format!("{name} takes a whole number, not {}", quoted(&text)))
}
