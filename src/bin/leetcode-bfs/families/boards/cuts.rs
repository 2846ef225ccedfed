//! Ways to make a failing board smaller, and then emptier.

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use super::Boards;
use crate::case::Board;
use crate::families::cuts::{is_at_an_end, spans, Cut};

pub fn of<'c>(rules: &'c Boards, board: &'c Board) -> Vec<Cut<'c>> {
    let (rows, cols) = board.size();
    let without = move |gone_rows: Range<usize>, gone_cols: Range<usize>| -> Cut<'c> {
        Box::new(move || {
            let kept = board.0[..gone_rows.start].iter().chain(&board.0[gone_rows.end..]);
            let narrower = |row: &String| [&row[..gone_cols.start], &row[gone_cols.end..]].concat();
            Board(kept.map(narrower).collect()).into()
        })
    };
    // Rows and columns take turns, in the order that `spans` gives to each.
    let rank = |span: &Range<usize>, count| {
        (!is_at_an_end(span, count), Reverse(span.len() * rows * cols / count))
    };
    let row_cuts = spans(rows).into_iter().map(|span| (rank(&span, rows), without(span, 0..0)));
    let col_cuts = spans(cols).into_iter().map(|span| (rank(&span, cols), without(0..0, span)));
    let mut ranked: Vec<_> = row_cuts.chain(col_cuts).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut cuts: Vec<_> = ranked.into_iter().map(|(_, cut)| cut).collect();

    let cells = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
    let open: Rc<[_]> = cells.filter(|&(r, c)| board.0[r][c..].starts_with(rules.open)).collect();
    for span in spans(open.len()) {
        let open = Rc::clone(&open);
        cuts.push(Box::new(move || {
            let (mut emptier, closed) = (board.clone(), rules.closed.to_string());
            for &(r, c) in &open[span.clone()] {
                emptier.0[r].replace_range(c..=c, &closed);
            }
            emptier.into()
        }));
    }
    cuts
}
