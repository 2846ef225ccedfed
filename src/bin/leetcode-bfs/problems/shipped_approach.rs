//! An approach as the commands see it, with its signature hidden behind a case and an answer.

use leetcode_bfs::{Approach, Role};

use crate::answer::Answer;
use crate::case::Case;

pub struct ShippedApproach {
    pub name: &'static str,
    pub role: Role,
    pub source: &'static str,
    pub solve: Box<dyn Fn(Case) -> Answer + Send + Sync>,
}

pub fn shipped<Signature: Copy + Send + Sync + 'static>(
    approaches: &[Approach<Signature>],
    call: fn(Signature, Case) -> Answer,
) -> Vec<ShippedApproach> {
    let approach = |&Approach { name, role, source, solve, .. }| ShippedApproach {
        name,
        role,
        source,
        solve: Box::new(move |case| call(solve, case)),
    };
    approaches.iter().map(approach).collect()
}

impl ShippedApproach {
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
        let (first_line, _) = self.source.split_once('\n').expect("a solution has a header");
        first_line.trim_start_matches("//! ")
    }

    /// The reason in the header's paragraph "Too slow: …", if the approach is.
    pub fn why_too_slow(&self) -> Option<String> {
        let (_, rest) = self.source.split_once("//! Too slow: ")?;
        Some(rest.split("\n//!\n").next()?.replace("\n//!", ""))
    }
}
