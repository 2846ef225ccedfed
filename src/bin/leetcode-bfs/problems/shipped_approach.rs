//! An approach as the commands see it, with its signature hidden behind a case and an answer.

use crate::value::convert::{tree, FromValue, Function, Link};
use leetcode_bfs::{Approach, Role, TreeNode};

use crate::value::Case;
use crate::value::Value;

pub struct ShippedApproach {
    pub name: &'static str,
    pub role: Role,
    pub source: &'static str,
    pub solve: Box<dyn Fn(Case) -> Value + Send + Sync>,
}

pub fn shipped(
    approaches: &[Approach<impl Function + Send + Sync + 'static>],
) -> Vec<ShippedApproach> {
    let mut shipped = Vec::new();
    for &Approach { name, role, source, solve, .. } in approaches {
        let solve = Box::new(move |case| solve.call(case, &mut || ()));
        shipped.push(ShippedApproach { name, role, source, solve });
    }
    shipped
}

impl FromValue for Link<TreeNode> {
    fn from_value(values: Value) -> Self {
        tree(values, |val, left, right| TreeNode { val, left, right })
    }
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
