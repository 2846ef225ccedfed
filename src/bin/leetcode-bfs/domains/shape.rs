//! Inputs that can be made at many sizes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::rng::Rng;
use crate::value::Case;

type Make = dyn Fn(usize, &mut Rng) -> Case + Send + Sync;
type MakeAll = dyn Fn(&mut Rng) -> Vec<Case> + Send + Sync;

/// At its largest size it is one of the judge's large tests. It is tried at smaller sizes too.
pub struct Shape {
    pub name: String,
    /// It completes "It is …", for the largest size.
    pub description: String,
    /// What `make` takes, such as the side of a board.
    pub sizes: RangeInclusive<usize>,
    pub make: Arc<Make>,
    /// It is given if a right search takes a time on this shape that is in proportion to its size.
    pub probe: Option<Probe>,
}

impl Shape {
    pub fn new<Made: Into<Case>>(
        name: &str,
        description: &str,
        sizes: RangeInclusive<usize>,
        make: impl Fn(usize, &mut Rng) -> Made + Send + Sync + 'static,
    ) -> Self {
        let make = Arc::new(move |size, rng: &mut Rng| make(size, rng).into());
        Self {
            name: name.to_owned(),
            description: description.to_owned(),
            sizes,
            make,
            probe: None,
        }
    }

    /// Each is half of the one before. The first is random, so that all the shapes together cover
    /// the whole range.
    pub fn middle_sizes(&self, rng: &mut Rng) -> Vec<usize> {
        let largest = *self.sizes.end();
        let first = rng.between(largest / 2, largest - 1) >> rng.below(3);
        let halves = std::iter::successors(Some(first), |&size| (size > 0).then_some(size / 2));
        halves.take_while(|size| self.sizes.contains(size)).collect()
    }
}

/// One shape at growing sizes, on which the judge measures how an attempt's time grows.
#[derive(Clone)]
pub struct Probe {
    /// Such as "in a corridor".
    pub place: &'static str,
    pub cases: Arc<MakeAll>,
    /// A shape that stays small is only there to show an exponential time.
    pub reaches_full_size: bool,
}

impl Probe {
    pub fn new<Made: Into<Case>>(
        place: &'static str,
        sizes: RangeInclusive<usize>,
        make: impl Fn(usize, &mut Rng) -> Made + Send + Sync + 'static,
    ) -> Self {
        let sizes = growing(sizes);
        let cases = move |rng: &mut Rng| sizes.iter().map(|&size| make(size, rng).into()).collect();
        Self { place, cases: Arc::new(cases), reaches_full_size: true }
    }
}

/// The steps are small at first, since an exponential time is soon out of reach. Later, two of them
/// make a doubling.
fn growing(range: RangeInclusive<usize>) -> Vec<usize> {
    const SMALL_STEPS_UP_TO: usize = 45;
    let mut sizes = Vec::new();
    let mut size = *range.end();
    while range.contains(&size) && size > 0 {
        sizes.insert(0, size);
        size = if size > SMALL_STEPS_UP_TO { size * 5 / 7 } else { size * 6 / 7 };
    }
    sizes
}
