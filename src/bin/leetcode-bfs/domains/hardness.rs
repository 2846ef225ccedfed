//! What makes a case hard. Each measure looks at the right search, and never at an attempt.

use std::collections::HashSet;

use crate::search::Search;
use crate::value::Case;

pub struct Hardness {
    /// The name of the tests that are hard in this way.
    pub name: &'static str,
    /// It completes "The right search …".
    pub description: &'static str,
    pub of: fn(&Case, &Search) -> usize,
}

pub const DEPTH: Hardness = Hardness {
    name: "deep searches",
    description: "goes deep",
    of: |_, search| search.farthest_route().len(),
};

/// The starts do not count, since it takes no search to have many of them.
pub const WIDTH: Hardness = Hardness {
    name: "wide levels",
    description: "meets a wide level",
    of: |_, search| (1..search.levels()).map(|it| search.level(it).len()).max().unwrap_or(0),
};

/// A solution that sweeps over the places in order needs a sweep for each such turn.
pub const TURNS: Hardness = Hardness {
    name: "winding routes",
    description: "often turns back",
    of: |_, search| {
        let turns_back = |places: &&[usize]| (places[0] < places[1]) != (places[1] < places[2]);
        search.farthest_route().windows(3).filter(turns_back).count()
    },
};

/// Steps are of one kind if they add the same number to a place. A solution may leave out one kind,
/// or never take it after another. So single steps count most, then pairs, and then threes.
pub const VARIETY: Hardness = Hardness {
    name: "varied routes",
    description: "takes many kinds of step",
    of: |_, search| {
        let route = search.farthest_route();
        let steps: Vec<_> = route.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
        let kinds = |length| HashSet::<_>::from_iter(steps.windows(length)).len();
        64 * kinds(1) + 8 * kinds(2) + kinds(3)
    },
};

/// In a tree, such a level does not end below the end of the level above it.
pub const CROSSINGS: Hardness = Hardness {
    name: "uneven levels",
    description: "often finds nothing new from the last place of a level",
    of: |_, search| {
        let last: Vec<_> = (0..search.levels()).filter_map(|it| search.level(it).pop()).collect();
        last.windows(2).filter(|pair| search.found_by(pair[1]) != Some(pair[0])).count()
    },
};
