//! A problem, and its approaches as the commands see them.

use leetcode_bfs::{Approach, Role};

use crate::answer::Answer;
use crate::error::{Error, Result};
use crate::families::Family;
use crate::output::text::quoted;

pub struct Problem<F: Family> {
    pub number: u32,
    pub module: &'static str,
    /// The Markdown statement, which is the one source of the title, task, signature and examples.
    pub statement: &'static str,
    pub family: F,
    pub approaches: Vec<Entry<F::Case>>,
    /// The parameter, result and body of a function that calls `Solution`, for the judge's driver.
    pub call: &'static str,
}

/// An approach whose signature is hidden behind its family's case.
pub struct Entry<Case> {
    pub name: &'static str,
    pub role: Role,
    pub source: &'static str,
    pub solve: Box<dyn Fn(Case) -> Answer + Sync>,
}

pub fn entries<S: Copy + Sync + 'static, Case: 'static>(
    approaches: &[Approach<S>],
    call: fn(S, Case) -> Answer,
) -> Vec<Entry<Case>> {
    let entry = |&Approach { name, role, source, solve, .. }| Entry {
        name,
        role,
        source,
        solve: Box::new(move |case| call(solve, case)),
    };
    approaches.iter().map(entry).collect()
}

impl<F: Family> Problem<F> {
    /// Such as "130. Surrounded Regions".
    pub fn title(&self) -> &'static str {
        paragraph(self.statement, 0).trim_start_matches("# ")
    }

    pub fn task(&self) -> &'static str {
        paragraph(self.statement, 1)
    }

    pub fn slug(&self) -> String {
        self.module.replace('_', "-")
    }

    pub fn signature(&self) -> &'static str {
        self.statement.lines().find(|line| line.starts_with("pub fn ")).unwrap_or_default()
    }

    pub fn examples(&self) -> Vec<F::Case> {
        crate::families::parse(&self.family, self.statement.as_bytes())
            .expect("every statement is valid input")
    }

    /// Whether `name` is its number, slug, module, folder or URL.
    pub fn answers_to(&self, name: &str) -> bool {
        let name = name.to_lowercase().replace('_', "-");
        let name = name.split_once("problems/").map_or(name.as_str(), |(_, path)| path);
        let name = name.split(['/', '?', '#']).next().unwrap_or_default().trim_start_matches('0');
        [self.number.to_string(), self.slug(), format!("{}-{}", self.number, self.slug())]
            .iter()
            .any(|known| known == name)
    }

    /// By its name, or by the alias `interview` or `fastest`.
    pub fn approach(&self, name: &str) -> Result<&Entry<F::Case>> {
        let wanted = name.replace('-', "_");
        let has_alias = |entry: &Entry<_>| {
            matches!(entry.role, Role::Interview | Role::Fastest) && entry.role_name() == wanted
        };
        self.approaches.iter().find(|entry| entry.name == wanted || has_alias(entry)).ok_or_else(|| {
            let names: Vec<_> = self.approaches.iter().map(|entry| entry.name).collect();
            let (number, name, names) = (self.number, quoted(name), names.join(", "));
            Error::new(format!("{number} has no approach {name}. Choose from: {names}, or interview or fastest"))
        })
    }
}

impl<Case> Entry<Case> {
    pub fn role_name(&self) -> &'static str {
        match self.role {
            Role::Interview => "interview",
            Role::Fastest => "fastest",
            Role::DeepStack => "deep stack",
            Role::TooSlow => "too slow",
            _ => "accepted",
        }
    }

    /// The first line of the file's header.
    pub fn idea(&self) -> &'static str {
        self.source.lines().next().unwrap_or_default().trim_start_matches("//! ")
    }

    /// The reason in the header's paragraph "Too slow: …", if the approach is.
    pub fn why_too_slow(&self) -> Option<String> {
        let (_, rest) =
            self.source.split_once("//! Too slow: ").filter(|_| self.role == Role::TooSlow)?;
        Some(rest.split("\n//!\n").next()?.replace("\n//!", ""))
    }
}

fn paragraph(text: &str, index: usize) -> &str {
    text.split("\n\n").nth(index).unwrap_or_default()
}
