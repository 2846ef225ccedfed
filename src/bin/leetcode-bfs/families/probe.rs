//! One shape at growing sizes, on which the judge measures how an attempt's time grows.

use std::sync::Arc;

use crate::generate::Rng;
use crate::value::Case;

type MakeCases = dyn Fn(&mut Rng) -> Vec<Case> + Send + Sync;

#[derive(Clone)]
pub struct Probe {
    /// Such as "in a corridor".
    pub place: &'static str,
    pub cases: Arc<MakeCases>,
    /// The likely cause, if the time is exponential on this probe and on none before it.
    pub if_exponential: &'static str,
    /// A shape that stays small is only there to show an exponential time.
    pub reaches_full_size: bool,
}
