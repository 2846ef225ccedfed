//! What the families share in making a failing case smaller.

use std::ops::Range;

use crate::value::Case;

/// Makes a smaller case on demand, since most are never tried.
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
    spans.sort_by_key(|span| !is_at_an_end(span, count));
    spans
}

pub fn is_at_an_end(span: &Range<usize>, count: usize) -> bool {
    span.start == 0 || span.end == count
}
