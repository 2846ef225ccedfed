//! The laws that an attempt's time can follow.

/// Caches and noise bend a straight line up to this power.
const HIGHEST_LINEAR: f64 = 1.25;
/// Just under 1.5, the power of a search that scans its queue at each step on open land.
const LOWEST_QUADRATIC: f64 = 1.42;
/// Caches bend a square up to this power.
const LOWEST_CUBIC: f64 = 2.6;

/// From the mildest to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Growth {
    Linear,
    Quadratic,
    Cubic,
    Exponential,
}

impl Growth {
    /// For a time that follows this power of the size, unless the power lies between two laws.
    pub fn of_power(power: f64) -> Option<Self> {
        if power < HIGHEST_LINEAR {
            Some(Self::Linear)
        } else if power > LOWEST_CUBIC {
            Some(Self::Cubic)
        } else if power > LOWEST_QUADRATIC {
            Some(Self::Quadratic)
        } else {
            None
        }
    }
}
