//! What the commands and the judge need from a kind of input.

use std::ops::RangeInclusive;

use super::compare;
use super::cuts::Cut;
use crate::input::{Form, Refusal};
use crate::rng::Rng;
use crate::value::{Case, Value};

/// A value of a type that implements this holds one problem's limits.
pub trait Domain: Sync {
    /// For each argument, its form and the names that it goes by besides the signature's.
    fn arguments(&self) -> Vec<(Form, &'static [&'static str])>;

    /// The characters that a bare row of a grid may hold.
    fn cells(&self) -> &'static str {
        ""
    }

    /// Refuses a case on which the task makes no sense, or that is too big to solve. All the other
    /// methods take only cases that pass this.
    fn check(&self, case: &Case) -> Result<(), Refusal>;

    /// The sizes of the case that LeetCode limits.
    fn quantities(&self, case: &Case) -> Vec<Quantity>;

    /// A sentence for each of LeetCode's other constraints that the case breaks.
    fn oddities(&self, _: &Case) -> Vec<String> {
        Vec::new()
    }

    /// The number that a solution's time grows with.
    fn size(&self, case: &Case) -> usize;

    /// What `size` counts, such as "cells".
    fn unit(&self) -> &'static str;

    /// Whether even trying every path through the case ends in a moment.
    fn is_tiny(&self, case: &Case) -> bool;

    /// Its size in words, such as "3×4" or "6 words of 3 letters".
    fn describe(&self, case: &Case) -> String;

    /// Tiny cases, and then random ones of every size. The suite drops any that is not allowed.
    fn test_groups(&self, rng: &mut Rng, add: AddGroup);

    /// The case with one small change, for the climb to harder cases. `route` holds the places of
    /// the right search's farthest route. The climb drops a case that is not allowed.
    fn changed(&self, case: &Case, route: &[usize], rng: &mut Rng) -> Case;

    /// A case that is just as hard, but is turned round, or has other names and another order.
    fn disguised(&self, case: &Case, rng: &mut Rng) -> Case;

    /// Ways to make the case smaller, the boldest first. The judge drops any that is not allowed.
    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>>;

    /// Any lines that show the shape of the case better than its arguments do.
    fn sketch(&self, _: &Case) -> String {
        String::new()
    }

    /// The case, its answer and what an attempt gave, within one screen. `names` are those of the
    /// arguments.
    fn compare(&self, names: &[&str], case: &Case, right: &Value, given: Option<&Value>) -> String {
        compare::with_sketch(names, case, &self.sketch(case), right, given)
    }
}

pub struct Quantity {
    /// Such as "the number of rows".
    pub name: &'static str,
    pub value: i64,
    pub allowed: RangeInclusive<i64>,
}

impl Quantity {
    pub fn new(name: &'static str, value: usize, allowed: RangeInclusive<usize>) -> Self {
        let (least, most) = allowed.into_inner();
        Self { name, value: value as i64, allowed: least as i64..=most as i64 }
    }
}

/// `path` is the index of the argument at fault, and then any indexes into it.
pub fn refuse(path: &[usize], cause: impl Into<String>) -> Result<(), Refusal> {
    Err(Refusal { path: path.to_vec(), cause: cause.into() })
}

/// It adds a group to the judge's tests. It takes a name, words that complete "It is …", and the
/// cases. The name of a group of random cases starts with "random".
pub type AddGroup<'a> = &'a mut dyn FnMut(&str, &str, Vec<Case>);

/// So many sizes from each doubling up to `largest`, and a few of `largest` itself. The smallest
/// come first. `count` is given the top of a doubling, since big cases cost more.
pub fn spread(largest: usize, count: impl Fn(usize) -> usize, rng: &mut Rng) -> Vec<usize> {
    const OF_THE_LARGEST: usize = 4;
    let mut sizes = vec![largest; OF_THE_LARGEST];
    let mut top = largest;
    while top > 0 {
        // There are few different cases of the least sizes.
        sizes.extend((0..count(top).min(4 * top * top)).map(|_| rng.between(top / 2 + 1, top)));
        top /= 2;
    }
    sizes.sort_unstable();
    sizes
}
