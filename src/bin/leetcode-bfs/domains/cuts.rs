//! What the domains share in making a failing case smaller.

use std::ops::Range;
use std::rc::Rc;

use crate::value::{Case, Value};

/// It makes a smaller case on demand, since most are never tried.
pub type Cut<'c> = Box<dyn Fn() -> Case + 'c>;

/// The halves of `0..count`, its quarters, and so on down to single items.
///
/// Those at either end come first, at every size: they find a size threshold as a binary search
/// would.
pub fn spans(count: usize) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut length = count;
    loop {
        length = length.div_ceil(2).max(1);
        spans.extend((0..count).step_by(length).map(|start| start..count.min(start + length)));
        if length == 1 {
            break;
        }
    }
    spans.sort_by_cached_key(|span| usize::from(!is_at_an_end(span, count)));
    spans
}

pub fn is_at_an_end(span: &Range<usize>, count: usize) -> bool {
    span.start == 0 || span.end == count
}

/// One cut for each of the choices.
pub fn each<'c, Choice: Clone + 'c>(
    choices: impl IntoIterator<Item = Choice>,
    make: impl Fn(Choice) -> Case + 'c,
) -> Vec<Cut<'c>> {
    let make = Rc::new(make);
    let mut cuts: Vec<Cut> = Vec::new();
    for choice in choices {
        let make = Rc::clone(&make);
        cuts.push(Box::new(move || make(choice.clone())));
    }
    cuts
}

/// One from each list in turn, so that a kind of cut that never works does not hold up the others.
pub fn in_turns(lists: Vec<Vec<Cut>>) -> Vec<Cut> {
    let mut numbered: Vec<_> =
        lists.into_iter().flat_map(|it| it.into_iter().enumerate()).collect();
    numbered.sort_by_cached_key(|(turn, _)| *turn);
    numbered.into_iter().map(|(_, cut)| cut).collect()
}

/// The cuts that take items out of the list that is this argument.
pub fn removing_items(case: &Case, argument: usize) -> Vec<Cut<'_>> {
    each(spans(case[argument].len()), move |span| {
        let mut smaller = case.clone();
        let mut items = std::mem::replace(&mut smaller[argument], Value::Null).into_items();
        items.drain(span);
        smaller[argument] = Value::list(items);
        smaller
    })
}
