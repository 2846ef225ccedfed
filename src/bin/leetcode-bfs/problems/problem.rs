//! What the commands and the judge know of a problem.

use leetcode_bfs::Role;

use super::shipped_approach::ShippedApproach;
use super::statement::Statement;
use crate::domains::hardness::Hardness;
use crate::domains::{Domain, Probe, Quantity, Shape};
use crate::error::{Error, Result};
use crate::output::text::{quoted, signed};
use crate::rng::Rng;
use crate::search::Search;
use crate::trace::View;
use crate::value::{written, Case, Value};

pub struct Problem {
    pub number: u32,
    pub module: &'static str,
    /// The signature, the examples and the hints all come from this page.
    pub statement: Statement,
    /// Its kind of input, with LeetCode's limits.
    pub domain: &'static dyn Domain,
    pub approaches: Vec<ShippedApproach>,
    /// The reference search on a case.
    pub search: fn(&Case) -> Search,
    /// What its places are called, such as "cells".
    pub places: &'static str,
    /// It gives the right answer, from that search.
    pub reference: fn(&Case) -> Value,
    /// It tells of that same search.
    pub trace: fn(&Case, View) -> String,
    /// The judge's large tests. `bench` times them too, so some must let a search end early.
    pub shapes: fn(&mut Rng) -> Vec<Shape>,
    /// The ways in which a case can be hard. The judge has tests for each.
    pub hardness: &'static [Hardness],
    /// What the climb found for each of those. A slow test writes this file.
    pub hard_cases: &'static str,
    /// The shapes on which growth is measured.
    pub probes: Vec<Probe>,
    pub extras: Extras,
}

/// What only some problems have.
#[derive(Default)]
pub struct Extras {
    /// Whether the items of an answer may come in any order.
    pub is_in_any_order: bool,
    /// If any approach recurses, this says how deep one in a given role may go.
    pub recursion_depth: Option<fn(&Case, Role) -> usize>,
    /// If an answer can be huge, this measures it without building it.
    pub answer_size: Option<fn(&Case) -> AnswerSize>,
    /// The older rule that `--classic` selects, if there is one.
    pub classic: Option<Classic>,
}

pub enum AnswerSize {
    Allowed,
    /// It holds a sentence that says so.
    PastLeetCodesLimit(String),
    /// It holds the reason for refusing the case.
    TooBigToBuild(String),
}

pub struct Classic {
    /// It rewrites a case so that today's rule gives the older rule's answer.
    pub adapt: fn(&mut Case),
    /// It gives a note if the two rules differ on a case.
    pub remark: fn(&Case) -> Option<String>,
}

impl Problem {
    pub fn slug(&self) -> String {
        let (_, name) = self.statement.title.split_once(". ").expect("a title has a number");
        name.to_lowercase().replace(' ', "-")
    }

    /// The name of its folder in `problems/`.
    pub fn folder(&self) -> String {
        format!("{:04}-{}", self.number, self.slug())
    }

    /// Whether `name` is its number, slug, module, folder or URL.
    pub fn answers_to(&self, name: &str) -> bool {
        let plain = |name: &str| name.trim_start_matches('0').to_lowercase().replace('_', "-");
        let name = name.to_lowercase();
        let name = name.split_once("problems/").map_or(name.as_str(), |(_, path)| path);
        let name = name.split(['/', '?', '#']).next().unwrap_or_default();
        let known = [self.number.to_string(), self.slug(), self.module.to_owned(), self.folder()];
        known.iter().any(|known| plain(known) == plain(name))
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

    /// The names of its arguments.
    pub fn names(&self) -> Vec<&'static str> {
        self.statement.signature.parameters.iter().map(|parameter| parameter.name).collect()
    }

    pub fn examples(&self) -> Vec<Case> {
        self.statement.examples.iter().map(|example| example.case.clone()).collect()
    }

    /// The shortest of its examples.
    pub fn simplest_case(&self) -> Case {
        let shortest = self.examples().into_iter().min_by_key(|case| written(case).len());
        shortest.expect("a statement has an example")
    }

    pub fn expected(&self, case: &Case) -> Value {
        (self.reference)(case).in_order(self.extras.is_in_any_order)
    }

    /// The case, its answer and what an attempt gave, within one screen.
    pub fn compare(&self, case: &Case, expected: &Value, actual: Option<&Value>) -> String {
        self.domain.compare(&self.names(), case, expected, actual)
    }

    /// Whether LeetCode could test this case. Every generated test and every cut must pass here.
    pub fn allows(&self, case: &Case) -> bool {
        self.domain.check(case).is_ok()
            && self.broken_constraints(case).is_empty()
            && matches!(self.size_of_answer(case), AnswerSize::Allowed)
    }

    /// One sentence for each of LeetCode's constraints on the input that the case breaks.
    pub fn broken_constraints(&self, case: &Case) -> Vec<String> {
        let mut broken = Vec::new();
        for Quantity { name, value, allowed } in self.domain.quantities(case) {
            if !allowed.contains(&value) {
                let [value, least, most] = [value, *allowed.start(), *allowed.end()].map(signed);
                broken.push(format!(
                    "{name} is {value}, outside LeetCode's limit of {least} to {most}"
                ));
            }
        }
        broken.extend(self.domain.oddities(case));
        broken
    }

    pub fn size_of_answer(&self, case: &Case) -> AnswerSize {
        self.extras.answer_size.map_or(AnswerSize::Allowed, |measure| measure(case))
    }
}
