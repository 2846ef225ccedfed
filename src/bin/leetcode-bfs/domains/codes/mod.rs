//! A list of codes of four digits, and a target.

pub mod lock;
mod test_groups;

use super::cuts::{each, removing_items, Cut};
use super::domain::{refuse, AddGroup, Domain, Quantity};
use crate::input::{Form, Refusal};
use crate::output::text::{counted, quoted};
use crate::rng::Rng;
use crate::value::Case;
use lock::{distance, moves, Lock};
pub use test_groups::{tunnel, wall_with_gap, with_noise};

pub struct Codes {
    pub max_dead_ends: usize,
}

impl Domain for Codes {
    fn arguments(&self) -> Vec<(Form, &'static [&'static str])> {
        vec![(Form::Codes, &["dead", "deads"]), (Form::Code, &["goal"])]
    }

    fn check(&self, case: &Case) -> Result<(), Refusal> {
        for (index, code) in case[0].strings().into_iter().enumerate() {
            check_digits(code, &[0, index])?;
        }
        check_digits(case[1].as_str(), &[1])
    }

    fn quantities(&self, case: &Case) -> Vec<Quantity> {
        vec![Quantity::new("the number of dead ends", self.size(case), 1..=self.max_dead_ends)]
    }

    fn oddities(&self, case: &Case) -> Vec<String> {
        if case[0].items().contains(&case[1]) {
            return vec!["the target is a dead end, which LeetCode rules out".to_owned()];
        }
        Vec::new()
    }

    fn size(&self, case: &Case) -> usize {
        case[0].len()
    }

    fn unit(&self) -> &'static str {
        "dead ends"
    }

    /// Every lock has 10,000 codes.
    fn is_tiny(&self, _: &Case) -> bool {
        false
    }

    fn describe(&self, case: &Case) -> String {
        counted(self.size(case), "dead end")
    }

    fn test_groups(&self, rng: &mut Rng, add: AddGroup) {
        test_groups::of(self.max_dead_ends, rng, add);
    }

    fn changed(&self, case: &Case, route: &[usize], rng: &mut Rng) -> Case {
        let mut lock = Lock::of(case);
        let on_route = if route.is_empty() { 0 } else { *rng.pick(route) };
        if rng.chance(50) {
            lock.dead_ends.swap_remove(rng.below(lock.dead_ends.len()));
        }
        match rng.below(8) {
            0..=1 => lock.target = *rng.pick(&moves(lock.target)),
            2 => lock.dead_ends.push(*rng.pick(&moves(on_route))),
            _ => lock.dead_ends.push(on_route),
        }
        lock.into()
    }

    fn disguised(&self, case: &Case, rng: &mut Rng) -> Case {
        Lock::of(case).disguised(self.max_dead_ends, rng).into()
    }

    /// They drop dead ends, or move the target towards `0000`.
    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        let lock = Lock::of(case);
        let mut nearer = moves(lock.target).to_vec();
        nearer.retain(|&code| distance(code) < distance(lock.target));
        let mut cuts = removing_items(case, 0);
        cuts.extend(each(nearer, move |target| Lock { target, ..lock.clone() }.into()));
        cuts
    }
}

fn check_digits(code: &str, path: &[usize]) -> Result<(), Refusal> {
    if code.len() == 4 && code.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(());
    }
    refuse(path, format!("the code {} is not four digits", quoted(code)))
}
