//! What the commands and the judge know of a problem.

use leetcode_bfs::Role;

use super::shipped_approach::ShippedApproach;
use super::statement::Statement;
use crate::error::{Error, Result};
use crate::families::{Family, Probe, TestGroup, View};
use crate::generate::Rng;
use crate::output::text::quoted;
use crate::value::Case;
use crate::value::Value;

pub struct Problem {
    pub number: u32,
    pub module: &'static str,
    pub statement: Statement,
    /// Its kind of input, with LeetCode's limits.
    pub domain: &'static dyn Family,
    pub approaches: Vec<ShippedApproach>,
    /// The body of the test that ends a blank attempt, with a line `ROWS` for the examples.
    pub example_test: &'static str,
    /// The answer of the reference search, which calls none of the solutions.
    pub reference: fn(&Case) -> Value,
    /// Whether the items of an answer may come in any order.
    pub is_in_any_order: bool,
    /// It is found without building the answer.
    pub answer_size: fn(&Case) -> AnswerSize,
    /// How deep an approach in this role may recurse on the case.
    pub recursion_depth: fn(&Case, Role) -> usize,
    /// One case each, at LeetCode's limits.
    pub large_tests: fn(&mut Rng) -> Vec<TestGroup>,
    /// The simplest shape first.
    pub probes: Vec<Probe>,
    pub trace: fn(&Case, View) -> String,
}

pub enum AnswerSize {
    Allowed,
    /// With a sentence that says so.
    PastLeetCodesLimit(String),
    /// With the reason for refusing the case.
    TooBigToBuild(String),
}

impl Problem {
    pub fn slug(&self) -> String {
        self.module.replace('_', "-")
    }

    pub fn expected(&self, case: &Case) -> Value {
        (self.reference)(case).in_order(self.is_in_any_order)
    }

    pub fn examples(&self) -> Vec<Case> {
        self.domain.cases_in(self.statement.text)
    }

    /// No solution should need any time or memory for this case.
    pub fn simplest_case(&self) -> Case {
        self.domain.cases_in(&self.domain.syntax().sample).remove(0)
    }

    pub fn allows(&self, case: &Case) -> bool {
        self.domain.broken_constraints(case).is_empty() && self.allows_answer(case)
    }

    pub fn allows_answer(&self, case: &Case) -> bool {
        matches!((self.answer_size)(case), AnswerSize::Allowed)
    }

    /// Whether `name` is its number, slug, module, folder or URL.
    pub fn answers_to(&self, name: &str) -> bool {
        let name = name.to_lowercase().replace('_', "-");
        let name = name.split_once("problems/").map_or(name.as_str(), |(_, path)| path);
        let name = name.split(['/', '?', '#']).next().unwrap_or_default().trim_start_matches('0');
        let folder = format!("{}-{}", self.number, self.slug());
        [self.number.to_string(), self.slug(), folder].iter().any(|known| known == name)
    }

    /// By its name, or by the alias `interview` or `fastest`.
    pub fn approach(&self, name: &str) -> Result<&ShippedApproach> {
        let in_role = |role| self.approaches.iter().find(|approach| approach.role == role);
        let found = match name {
            "interview" => in_role(Role::Interview),
            // A problem need not have a tuned approach.
            "fastest" => in_role(Role::Fastest).or(in_role(Role::Interview)),
            _ => self.approaches.iter().find(|approach| approach.name == name.replace('-', "_")),
        };
        found.ok_or_else(|| {
            let names: Vec<_> = self.approaches.iter().map(|approach| approach.name).collect();
            Error::new(format!(
                "{} has no approach {}. Choose from: {}, or interview or fastest",
                self.number,
                quoted(name),
                names.join(", ")
            ))
        })
    }
}
